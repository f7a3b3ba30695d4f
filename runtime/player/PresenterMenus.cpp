#include "player/Presenter.h"

#include "player/screens/CreditsScreen.h"
#include "player/screens/GameMenu.h"
#include "player/screens/MenuScreens.h"
#include "player/screens/ShopScreen.h"
#include "player/screens/VitalParts.h"

#include <algorithm>
#include <utility>

// The screens that follow the match: the game's menu, and those that an event opens in place of a message.

namespace tsumiki::player {
namespace {

/// How many ticks the credits gain in each while they are hurried.
constexpr int kCreditsHurry = 5;
/// A tap this soon after a shop has opened was meant for the Talk button, or for the message before it.
constexpr double kSecondsOfStrayTaps = 0.5;

/// The part with that id does nothing when it is pressed, unless `isMeant`.
void guardPress(Part& part, const std::string& id, const std::function<bool()>& isMeant)
{
    if (part.id == id && part.onPress) {
        part.onPress = [press = std::move(part.onPress), isMeant] {
            if (isMeant())
                press();
        };
    }
    for (Part& child : part.children)
        guardPress(child, id, isMeant);
}

bool isScreenOfMessage(ScreenKind kind)
{
    return kind == ScreenKind::TextEntry || kind == ScreenKind::Shop || kind == ScreenKind::Credits;
}

/// Whether an event has the players' attention, so that no item can be used.
bool isOccupied(const Status& status)
{
    const EventOverlay& events = status.eventOverlay;
    return events.speech || events.isInScene || events.fade > 0 || status.belongings.shop;
}

/// As it is shown in a replay, or while the studio stands still.
Screen onlyShown(Screen screen)
{
    return {screen.kind, disabled(std::move(screen.root), 1)};
}

} // namespace

ScreenKind Presenter::screenOfMessage() const
{
    if (!m_status || (m_state != State::Playing && m_state != State::Paused))
        return ScreenKind::None;
    if (m_status->belongings.shop)
        return ScreenKind::Shop;
    const std::optional<Speech>& speech = m_status->eventOverlay.speech;
    if (speech && speech->isCredits)
        return ScreenKind::Credits;
    return awaitsText() ? ScreenKind::TextEntry : ScreenKind::None;
}

void Presenter::followMessageScreen()
{
    const ScreenKind wanted = screenOfMessage();
    const ScreenKind open = m_menu.screen().kind;
    if (wanted != ScreenKind::Shop)
        m_shopCursor = {};
    // Any other lies over the message. A picture of the screen for typing is taken while nothing is played.
    const bool isPictured = open == ScreenKind::TextEntry && m_state != State::Playing;
    if (open == wanted || isPictured || (m_menu.isOpen() && !isScreenOfMessage(open)))
        return;
    if (wanted == ScreenKind::None)
        return m_menu.close();
    if (wanted == ScreenKind::TextEntry)
        return openTextEntry();
    m_menu.open([this, wanted, openedAt = m_window.seconds()] {
        // A frame that ends the message is noted before its screen is closed.
        if (screenOfMessage() != wanted)
            return Screen();
        Screen screen = wanted == ScreenKind::Shop ? shopScreen() : creditsScreen();
        guardPress(screen.root, "trade", [this, openedAt] {
            return m_shopCursor.quantity > 0 || m_window.seconds() >= openedAt + kSecondsOfStrayTaps;
        });
        return awaitsScreen() ? std::move(screen) : onlyShown(std::move(screen));
    });
}

bool Presenter::showsMessageBox() const
{
    return m_menu.screen().kind != ScreenKind::TextEntry && screenOfMessage() != ScreenKind::Credits;
}

bool Presenter::awaitsScreen() const
{
    return m_state == State::Playing && !m_window.isInThePast() && screenOfMessage() != ScreenKind::None;
}

bool Presenter::hasGameMenu() const
{
    const Description& game = m_lobby.game();
    const bool hasPages = !game.items.empty() || !game.quests.empty() || hasMapPage();
    return hasPages && m_status && !isOccupied(*m_status) && m_status->countLeft <= 0 && !m_status->isInBreak
        && !m_window.isInThePast();
}

Screen Presenter::gameMenuScreen()
{
    const auto command = [this](const core::ScreenCommand& each) {
        m_devices.recorder().command(m_seating.seat, each);
        m_awaitsMenuCommand = true;
        ++m_stepsOwed;
    };
    GivenPages given{.system = [this] {
        std::vector<Part> rows = pauseRows();
        rows.push_back(buttonRow(menuScreens().links(StyleName::Link)));
        return rows;
    }};
    if (hasMapPage())
        given.map = [this] { return mapPage(); };
    if (m_status && m_status->vitals.fullHealth > 0) {
        Hud health;
        health.vitals = {.health = m_hud.vitals.health, .fullHealth = m_hud.vitals.fullHealth};
        health.healthLook = m_hud.healthLook;
        given.health = vitalPartsOf(m_tr, health);
    }
    const Belongings none;
    return gameMenuOf({m_tr, m_lobby.game(), m_status ? m_status->belongings : none, m_overlay.view(), command,
                       [this] { setPaused(false); }},
                      m_gameMenuCursor, given);
}

Screen Presenter::shopScreen()
{
    if (!m_status || !m_status->belongings.shop)
        return {};
    const auto trade = [this](const core::ScreenCommand& command) {
        m_devices.recorder().command(m_seating.seat, command);
        m_window.playEffect("slot:collect");
    };
    const auto close = [this] { m_devices.recorder().command(m_seating.seat, core::Close()); };
    return shopScreenOf({m_tr, m_lobby.game(), m_status->belongings, m_overlay.view(), trade, close},
                        *m_status->belongings.shop, m_shopCursor);
}

Screen Presenter::creditsScreen()
{
    if (!m_status || !m_status->eventOverlay.speech)
        return {};
    const Speech& speech = *m_status->eventOverlay.speech;
    const std::string text = creditsTextOf(m_tr, m_lobby.game(), speech.text);
    const int age = std::clamp(speech.age, 0, ticksOfCredits(text));
    const double now = age + m_lastAlpha - 1;
    const double gain = m_creditsGain + kCreditsHurry * std::max(now - m_creditsHurriedAt.value_or(age), 0.0);
    const auto hurry = [this, age] {
        m_creditsGain += kCreditsHurry * std::max(age - m_creditsHurriedAt.value_or(age), 0);
        m_creditsHurriedAt = m_creditsHurriedAt ? std::nullopt : std::optional(age);
    };
    const auto close = [this] { m_devices.recorder().command(m_seating.seat, core::Close()); };
    const double rolled = speech.age > age ? 1 : (now + gain) / ticksOfCredits(text);
    return creditsScreenOf(m_tr, text, rolled, m_creditsHurriedAt.has_value(), {hurry, close});
}

void Presenter::followFrameInMenu(bool haveBelongingsChanged)
{
    const ScreenKind open = m_menu.screen().kind;
    const bool showsBelongings = open == ScreenKind::GameMenu || open == ScreenKind::Shop || open == ScreenKind::Pause;
    // An item may change nothing but the player's health.
    if (open == ScreenKind::Credits || (showsBelongings && (haveBelongingsChanged || m_awaitsMenuCommand)))
        m_menu.refresh();
    if (const Part* roll = m_menu.screen().root.find("roll"); roll && roll->value >= 1 && awaitsScreen())
        m_menu.press("close");
    if (m_stepsOwed == 0 && std::exchange(m_awaitsMenuCommand, false) && m_status && isOccupied(*m_status))
        setPaused(false);
}

} // namespace tsumiki::player
