#include "player/KeyBindings.h"

#include "player/Recorder.h"

#include <numeric>

namespace tsumiki::player {
namespace {

/// The keys that have the same name in every language, where that is not their code.
constexpr auto kKeyCaps = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"ArrowUp", "↑"},
    {"ArrowDown", "↓"},
    {"ArrowLeft", "←"},
    {"ArrowRight", "→"},
    {"Escape", "Esc"},
    {"Minus", "-"},
    {"Equal", "="},
    {"BracketLeft", "["},
    {"BracketRight", "]"},
    {"Semicolon", ";"},
    {"Quote", "'"},
    {"Backquote", "`"},
    {"Backslash", "\\"},
    {"Slash", "/"},
    {"IntlBackslash", "<"},
    {"IntlYen", "¥"},
    {"Add", "+"},
    {"Subtract", "-"},
    {"Multiply", "*"},
    {"Divide", "/"},
    {"Decimal", "."},
    {"Control", "Ctrl"},
    {"ContextMenu", "Menu"},
    {"PageUp", "Page Up"},
    {"PageDown", "Page Down"},
    {"PrintScreen", "Print Screen"},
});

std::string nameOfCode(const Translator& tr, std::string_view code)
{
    for (const auto& [listed, cap] : kKeyCaps) {
        if (listed == code)
            return std::string(cap);
    }
    const auto without = [&](std::string_view start) { return nameOfCode(tr, code.substr(start.size())); };
    const auto before = [&](std::string_view end) { return nameOfCode(tr, code.substr(0, code.size() - end.size())); };
    if (code.starts_with("Key"))
        return without("Key");
    if (code.starts_with("Digit"))
        return without("Digit");
    if (code.starts_with("Numpad"))
        return tr("Number pad %1", {without("Numpad")});
    if (code.ends_with("Left"))
        return tr("Left %1", {before("Left")});
    if (code.ends_with("Right"))
        return tr("Right %1", {before("Right")});
    if (code.ends_with("Lock"))
        return before("Lock") + " Lock";

    const std::array<std::pair<std::string_view, std::string>, 10> words{{{"Space", tr("Space")},
                                                                          {"Comma", tr("Comma")},
                                                                          {"Period", tr("Period")},
                                                                          {"IntlRo", tr("Ro")},
                                                                          {"Convert", tr("Henkan")},
                                                                          {"NonConvert", tr("Muhenkan")},
                                                                          {"KanaMode", tr("Kana")},
                                                                          {"Mouse0", tr("Left click")},
                                                                          {"Mouse1", tr("Middle click")},
                                                                          {"Mouse2", tr("Right click")}}};
    const auto word = std::find_if(words.begin(), words.end(), [&](const auto& each) { return each.first == code; });
    return word == words.end() ? std::string(code) : word->second;
}

} // namespace

std::vector<KeyAction> keyActions(const Translator& tr)
{
    const auto action = [](std::string_view name, std::string_view code, std::string label) {
        return KeyAction{name, core::keyNamed(code).value_or(0), std::move(label)};
    };
    return {action("up", "KeyW", tr("Up")),
            action("down", "KeyS", tr("Down")),
            action("left", "KeyA", tr("Left")),
            action("right", "KeyD", tr("Right")),
            action("jump", "Space", tr("Jump")),
            action("run", "ShiftLeft", tr("Run")),
            action("talk", "KeyE", tr("Talk")),
            action("attack", "KeyF", tr("Attack")),
            action("turnLeft", "KeyQ", tr("Turn left")),
            action("turnRight", "KeyR", tr("Turn right"))};
}

std::vector<KeyAction> keyActions(const Translator& tr, const Description& game)
{
    std::vector<KeyAction> actions = keyActions(tr);
    for (const core::Key key : game.eventKeys) {
        const auto isSame = [key](const KeyAction& action) { return action.key == key; };
        const bool pauses = std::find(game.pauseKeys.begin(), game.pauseKeys.end(), key) != game.pauseKeys.end();
        if (pauses || isMouseButton(key) || isShortcutKey(key) || std::any_of(actions.begin(), actions.end(), isSame))
            continue;
        const std::string label = ownLabelOf(game, key);
        actions.push_back({core::keys()[key].name, key, label.empty() ? tr("%1 key", {readableName(tr, key)}) : label});
    }
    return actions;
}

std::string ownLabelOf(const Description& game, core::Key key)
{
    const auto isForKey = [key](const PadKey& button) { return core::keyNamed(button.code) == key; };
    const auto found = std::find_if(game.buttons.begin(), game.buttons.end(), isForKey);
    return found == game.buttons.end() ? std::string() : found->label;
}

std::string readableName(const Translator& tr, core::Key key)
{
    return nameOfCode(tr, core::keys()[key].name);
}

bool isShortcutKey(core::Key key)
{
    const std::string_view code = core::keys()[key].name;
    const bool isFunctionKey = code.starts_with('F');
    return isFunctionKey || code.starts_with("Control") || code.starts_with("Alt") || code.starts_with("Meta");
}

KeyBindings::KeyBindings()
{
    std::iota(m_meanings.begin(), m_meanings.end(), 0);
}

KeyBindings KeyBindings::from(const Json& stored)
{
    const auto movable = [](const std::string& code) {
        const std::optional<core::Key> key = core::keyNamed(code);
        return key && !isMouseButton(*key) && !isShortcutKey(*key) ? key : std::nullopt;
    };
    KeyBindings bindings;
    for (const auto& member : stored.items()) {
        std::string code;
        fromJson(member.value(), code);
        const std::optional<core::Key> pressed = movable(code);
        const std::optional<core::Key> meaning = movable(member.key());
        if (pressed && meaning)
            bindings.bind(*pressed, *meaning);
    }
    return bindings;
}

Json KeyBindings::json() const
{
    Json moved = Json::object();
    for (core::Key key = 0; key < std::ssize(core::keys()); ++key) {
        if (meaningOf(key) != key)
            moved[std::string(core::keys()[meaningOf(key)].name)] = std::string(core::keys()[key].name);
    }
    return moved;
}

core::Key KeyBindings::keyFor(core::Key meaning) const
{
    return static_cast<core::Key>(std::find(m_meanings.begin(), m_meanings.end(), meaning) - m_meanings.begin());
}

void KeyBindings::bind(core::Key pressed, core::Key meaning)
{
    std::swap(m_meanings[pressed], m_meanings[keyFor(meaning)]);
}

} // namespace tsumiki::player
