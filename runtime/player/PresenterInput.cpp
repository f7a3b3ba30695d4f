#include "player/Presenter.h"

#include <algorithm>
#include <array>

// Who each key, button and tap is for: a menu, the message box or the game.

namespace tsumiki::player {
namespace {

bool answersMessage(core::Key key)
{
    const std::string_view code = core::keys()[key].name;
    return code == "KeyE" || code == "Enter" || code == "Space";
}

/// A digit picks a choice.
bool closesMessage(core::Key key)
{
    return answersMessage(key) || core::keys()[key].name.starts_with("Digit");
}

bool writes(core::Key key)
{
    const std::string_view code = core::keys()[key].name;
    return code.starts_with("Key") || code.starts_with("Digit") || code == "Backspace";
}

std::optional<core::Key> menuKeyFor(core::Key meaning)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> standIns{
        {{"KeyW", "ArrowUp"}, {"KeyS", "ArrowDown"}, {"KeyA", "ArrowLeft"}, {"KeyD", "ArrowRight"}, {"KeyE", "Enter"}}};
    for (const auto& [own, menus] : standIns) {
        if (core::keys()[meaning].name == own)
            return core::keyNamed(menus);
    }
    return std::nullopt;
}

} // namespace

Taker Presenter::key(core::Key key, bool isDown, bool isRepeat)
{
    if (key == core::keyNamed("F3"))
        return Taker::Window;
    // Of two people, the second may be the one at the keyboard.
    if (isDown && !m_seating.isShared)
        setPadInHand(false);
    if (!isDown && isMouseButton(key) && !takesInput())
        m_devices.noteMenuClick();
    if (m_preferences.awaitsKey() && isDown && !isRepeat && !isMouseButton(key)) {
        m_preferences.takeKey(key);
        m_records.keep(m_lobby.choices());
        refreshHints();
        return Taker::Menu;
    }
    if (pausesWith(key) && !isInSubmenu()) {
        if (isDown && !isRepeat && m_state == State::Paused)
            setPaused(false);
        else if (isDown && !isRepeat)
            pauseWithMenu();
        return Taker::Menu;
    }
    if (!isRepeat && (isDown || key == m_keyHeldForGame))
        m_keyHeldForGame = isDown && takesInput() ? std::optional(key) : std::nullopt;
    if (!takesInput())
        return keyForMenu(key, isDown, isRepeat);
    // The core still runs with it, as replays need. People must not, since the other seat's W would close the tab.
    if (key == core::keyNamed("ControlRight") && !m_lobby.game().hasRules)
        return Taker::Window;
    key = m_lobby.keys().meaningOf(key);
    if (m_hud.box && isDown && opensLog(key)) {
        openLogOverMessage();
        return Taker::Menu;
    }
    if (m_hud.box && isDown && key == core::keyNamed("Mouse0")) {
        // A mouse that is free points at what it means, and the window tells of that.
        if (m_devices.mode() == Devices::Mode::Turns && !m_devices.turnsByDrag())
            confirmMessage(m_seating.seat);
    } else if (!isRepeat && !(isDown && offerToMessage(key))) {
        m_devices.setKey(key, isDown);
    }
    return Taker::Game;
}

Taker Presenter::keyForMenu(core::Key key, bool isDown, bool isRepeat)
{
    if (!isDown)
        return Taker::Window;
    if (awaitsText()) {
        // The key that brought up the question may still be down.
        if (key == m_keyHeldForGame)
            return Taker::Menu;
        if (writes(key))
            m_menu.focus(TextEntry::kField);
    }
    // Whoever walks and talks with the left hand shops with it too.
    const ScreenKind open = m_menu.screen().kind;
    if (open == ScreenKind::GameMenu || open == ScreenKind::Shop || open == ScreenKind::Credits)
        key = menuKeyFor(m_lobby.keys().meaningOf(key)).value_or(key);
    return m_menu.key(key, isRepeat) ? Taker::Menu : Taker::Window;
}

void Presenter::resumeWith(const std::string& code)
{
    setPaused(false);
    m_devices.setPadKey(code, true);
    m_devices.setPadKey(code, false);
}

void Presenter::notePads(const std::vector<PadState>& pads)
{
    for (const PadUse& pad : m_pads.read(pads, m_seating.isShared ? 2 : 1, m_window.seconds())) {
        if (pad.person == 0 && (pad.isUnplugged || pad.pressesAnything()))
            setPadInHand(!pad.isUnplugged);
        if (pad.isUnplugged || (pad.pressesStart && m_state == State::Playing)) {
            pauseWithMenu();
        } else if (pad.pressesStart && m_state == State::Paused) {
            setPaused(false);
        } else if (takesInput()) {
            playWith(pad);
        } else if (m_menu.isOpen()) {
            for (const Intent intent : pad.pressesStart ? std::vector{Intent::Accept} : pad.intents)
                m_menu.follow(intent);
        }
    }
}

void Presenter::playWith(const PadUse& pad)
{
    if (!pad.person)
        return;
    const int seat = m_seating.isShared ? *pad.person : m_seating.seat;
    for (const auto& [key, isDown] : pad.keys) {
        if (isDown && m_hud.box && answersMessage(key))
            confirmMessage(seat);
        else if (isDown && m_hud.box && key == core::keyNamed("ShiftLeft"))
            return openLogOverMessage();
        else
            m_devices.recorder().setKeyOf(seat, key, isDown);
    }
    m_devices.recorder().setStick(seat, pad.stick);
    m_devices.turnLook(pad.turn);
}

void Presenter::pressMessage(std::optional<int> choice)
{
    if (m_hud.box && choice == kPressOnLog)
        return openLogOverMessage();
    if (!m_hud.box || !takesInput() || readOn())
        return;
    if (choice)
        m_devices.recorder().command(m_seating.seat, core::Choose{*choice});
    else if (m_hud.box->choices.empty())
        m_devices.recorder().command(m_seating.seat, core::Close{});
}

void Presenter::loseFocus()
{
    m_devices.letGoOfAll();
    noteHold(Hold::Lost);
}

void Presenter::noteHold(Hold hold)
{
    if (hold != Hold::Lost)
        m_devices.setMouseRefused(hold == Hold::Refused);
    else if (m_devices.mode() == Devices::Mode::Turns)
        pauseWithMenu();
    updateHud();
}

KeyHints Presenter::hints() const
{
    const InputDevice own = m_surroundings.device == Device::Phone ? InputDevice::TouchScreen : InputDevice::Keyboard;
    return {m_tr, m_lobby.game(), m_lobby.choices().keys, m_devices.isPadInHand() ? InputDevice::Gamepad : own};
}

void Presenter::setPadInHand(bool isInHand)
{
    if (isInHand == m_devices.isPadInHand())
        return;
    m_devices.setPadInHand(isInHand);
    refreshHints();
}

void Presenter::refreshHints()
{
    m_menu.refresh();
    updateHud();
    redraw();
}

void Presenter::followMessage(const Status& shown)
{
    m_pager.setSpeed(m_preferences.messageSpeed());
    // A press that was made before a message came up is no answer to it.
    if (m_pager.follow(shown.eventOverlay, shown.step)) {
        m_devices.recorder().dropPresses(closesMessage);
        m_textEntry.begin();
        m_creditsHurriedAt.reset();
        m_creditsGain = 0;
        if (const std::optional<Speech>& speech = shown.eventOverlay.speech; speech && !speech->isCredits)
            m_messageLog.add(*speech, std::max(shown.step, 0) - std::max(speech->age, 0));
        // One question may follow another at once.
        if (m_menu.screen().kind == ScreenKind::TextEntry)
            m_menu.close();
    }
    if (m_window.isInThePast())
        m_pager.turnWhenRead();
}

bool Presenter::readOn()
{
    const bool hadMore = m_pager.readOn();
    if (hadMore)
        updateHud();
    return hadMore;
}

bool Presenter::offerToMessage(core::Key key)
{
    return answersMessage(key) ? readOn() : closesMessage(key) && m_pager.hasMorePages();
}

void Presenter::confirmMessage(int seat)
{
    if (readOn() || !m_hud.box)
        return;
    if (m_hud.box->choices.empty())
        m_devices.recorder().command(seat, core::Close{});
    else
        m_devices.recorder().command(seat, core::Choose{m_hud.box->chosen});
}

bool Presenter::pausesWith(core::Key key) const
{
    // A pause key may be a letter of a name.
    if (awaitsText())
        return key == core::keyNamed("Escape");
    // It closes a shop or the credits.
    if (awaitsScreen() && key == core::keyNamed("Escape"))
        return false;
    const std::vector<int>& keys = m_lobby.game().pauseKeys;
    // Escape always frees a held mouse and leaves the pause menu, whatever else the game pauses with.
    const bool escapes = m_devices.mode() == Devices::Mode::Turns || m_state == State::Paused;
    return (m_state == State::Playing || m_state == State::Paused)
        && (std::find(keys.begin(), keys.end(), key) != keys.end() || (escapes && key == core::keyNamed("Escape")));
}

} // namespace tsumiki::player
