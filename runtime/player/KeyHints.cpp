#include "player/KeyHints.h"

#include "player/Gamepads.h"
#include "player/KeyMentions.h"

namespace tsumiki::player {
namespace {

std::vector<core::Key> walkingKeys()
{
    return core::KeySet{"KeyW", "KeyA", "KeyS", "KeyD"}.keys;
}

std::vector<core::Key> arrowKeys()
{
    return core::KeySet{"ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"}.keys;
}

bool isAmong(core::Key key, const std::vector<core::Key>& keys)
{
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

auto isWordFor(std::string_view code)
{
    return [code](const KeyMention& mention) { return !mention.isPlaceholder && mention.control == code; };
}

} // namespace

KeyHints::KeyHints(Translator tr, const Description& game, const KeyBindings& keys, InputDevice device)
    : m_tr(std::move(tr)), m_game(game), m_keys(keys), m_device(device)
{
}

Status KeyHints::appliedTo(Status status) const
{
    const auto rewrite = [this](std::string& text) { text = rewritten(text, text == m_game.help); };
    rewrite(status.resultText);
    for (Label& label : status.labels)
        rewrite(label.text);
    for (Counter& counter : status.eventOverlay.counters)
        rewrite(counter.text);
    if (std::optional<Speech>& speech = status.eventOverlay.speech) {
        rewrite(speech->text);
        rewrite(speech->name);
        std::for_each(speech->choices.begin(), speech->choices.end(), rewrite);
    }
    return status;
}

std::string KeyHints::talkKey() const
{
    const Translator english([](const std::string& text) { return text; });
    const core::Key talk = core::keyNamed("KeyE").value_or(0);
    return m_device == InputDevice::Gamepad ? "Gamepad" : readableName(english, m_keys.keyFor(talk));
}

std::string KeyHints::rewritten(const std::string& text, bool isHelp) const
{
    const bool hasDefaultKeys = m_device == InputDevice::Keyboard && m_keys == KeyBindings();
    if (hasDefaultKeys && text.find('{') == std::string::npos)
        return text;

    std::vector<KeyMention> mentions = keyMentionsIn(text, isHelp);
    // Gamepads and touch screens have an A button. It is a way to walk only beside D.
    if (m_device != InputDevice::Keyboard && std::none_of(mentions.begin(), mentions.end(), isWordFor("KeyD")))
        std::erase_if(mentions, isWordFor("KeyA"));

    std::string result;
    std::size_t copied = 0;
    for (const KeyMention& mention : mentions) {
        const std::vector<core::Key> meanings = keysOf(mention.control);
        const bool hasMoved = std::any_of(meanings.begin(), meanings.end(),
                                          [this](core::Key meaning) { return m_keys.keyFor(meaning) != meaning; });
        std::string name = buttonFor(mention.control);
        if (!name.empty())
            name = m_tr("“%1”", {name});
        else if (hasMoved || mention.isPlaceholder)
            name = mention.control == "look" ? m_tr("Mouse") : keyboardNameOf(meanings);
        if (name.empty())
            continue;
        result.append(text, copied, mention.at - copied).append(name);
        copied = mention.at + mention.length;
    }
    return result.append(text, copied);
}

std::vector<core::Key> KeyHints::keysOf(const std::string& control) const
{
    if (control == "move")
        return walkingKeys();
    if (control == "arrows")
        return arrowKeys();
    if (control == "pause")
        return {m_game.pauseKeys.empty() ? core::keyNamed("Escape").value_or(0) : m_game.pauseKeys.front()};
    if (const std::optional<core::Key> key = core::keyNamed(control))
        return {*key};
    for (const KeyAction& action : keyActions(m_tr)) {
        if (action.name == control)
            return {action.key};
    }
    return {};
}

std::string KeyHints::buttonFor(const std::string& control) const
{
    const bool isPad = m_device == InputDevice::Gamepad;
    if (m_device == InputDevice::Keyboard)
        return {};
    if (control == "look" && m_game.hasMouseLook)
        return isPad ? m_tr("Right stick") : m_tr("Drag");
    const std::vector<core::Key> meanings = keysOf(control);
    if (meanings.empty())
        return {};
    if (control == "pause" || isAmong(meanings.front(), m_game.pauseKeys))
        return isPad ? nameOfPadButton(m_tr, PadButton::Start) : "Ⅱ";
    if (!isPad)
        return touchButtonFor(meanings.front());
    const std::optional<PadButton> button = padButtonFor(meanings.front(), padLayoutOf(m_game));
    return button ? nameOfPadButton(m_tr, *button) : std::string();
}

std::string KeyHints::touchButtonFor(core::Key meaning) const
{
    for (const PadKey& button : padKeysOf(m_tr, m_game, m_game.hasMouseLook)) {
        if (core::keyNamed(button.code) == meaning)
            return button.label;
    }
    if (m_game.hasTouchControls && isWayToWalk(meaning))
        return m_tr("Stick");
    return meaning == core::keyNamed("Mouse0") && !m_game.hasMouseLook ? m_tr("Tap") : std::string();
}

std::string KeyHints::keyboardNameOf(const std::vector<core::Key>& meanings) const
{
    // As in "WASD", unless one of them has a longer name.
    std::string together;
    std::string apart;
    bool areAllShort = true;
    for (const core::Key meaning : meanings) {
        const std::string name = readableName(m_tr, m_keys.keyFor(meaning));
        areAllShort = areAllShort && shortened(name, 1) == name;
        together += name;
        apart += apart.empty() ? name : '/' + name;
    }
    return areAllShort ? together : apart;
}

} // namespace tsumiki::player
