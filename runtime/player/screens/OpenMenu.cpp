#include "player/screens/OpenMenu.h"

#include "player/Translator.h"
#include "player/Wire.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tsumiki::player {
namespace {

constexpr double kSliderStride = 0.1;

constexpr std::array<std::pair<std::string_view, Intent>, 8> kMenuKeys{{{"ArrowUp", Intent::Up},
                                                                        {"ArrowDown", Intent::Down},
                                                                        {"ArrowLeft", Intent::Left},
                                                                        {"ArrowRight", Intent::Right},
                                                                        {"Space", Intent::Press},
                                                                        {"Enter", Intent::Accept},
                                                                        {"NumpadEnter", Intent::Accept},
                                                                        {"Escape", Intent::Back}}};

bool isArrow(Intent intent)
{
    return intent <= Intent::Right;
}

/// Lights the button that Enter would press.
void lightByFocus(Part& part, const std::string& focusedButton)
{
    if (part.isLitByFocus)
        part.isLit = focusedButton.empty() ? part.isDefault : part.id == focusedButton;
    for (Part& child : part.children)
        lightByFocus(child, focusedButton);
}

} // namespace

/// `action` is a copy, because it may open another screen in place of the one that it belongs to.
// NOLINTNEXTLINE(performance-unnecessary-value-param)
template<typename Action, typename... Values> void OpenMenu::use(Action action, const Values&... values)
{
    if (!action)
        return;
    action(values...);
    if (onUsed)
        onUsed();
    refresh();
}

void OpenMenu::open(std::function<Screen()> build)
{
    if (!build && !m_build)
        return;
    m_build = std::move(build);
    refresh();
}

void OpenMenu::refresh()
{
    const Screen before = std::exchange(m_screen, m_build ? m_build() : Screen());
    // With another id, no part of one screen is carried over to the next.
    m_screen.root.id = "screen" + toJson(m_screen.kind).get<std::string>();
    if (before.kind == m_screen.kind && !m_screen.onFocus && find(before.focus))
        m_screen.focus = before.focus;
    const Part* focused = find(m_screen.focus);
    lightByFocus(m_screen.root, focused && focused->onPress ? focused->id : std::string());
    if (onChanged)
        onChanged();
}

void OpenMenu::press(const std::string& id)
{
    const Part* part = usable(id);
    if (!part)
        return;
    // A stepper takes the focus when one of its arrows is pressed.
    const Part* owner = m_screen.root.findIf([&](const Part& each) { return each.onStep && each.find(id); });
    if (owner && part->onPress)
        m_screen.focus = owner->id;
    use(part->onPress);
}

void OpenMenu::type(const std::string& id, const std::string& text)
{
    if (const Part* part = usable(id))
        use(part->onType, shortened(text, part->maxLength));
}

void OpenMenu::slide(const std::string& id, double value)
{
    if (const Part* part = usable(id))
        use(part->onSlide, std::clamp(value, 0.0, 1.0));
}

void OpenMenu::focus(const std::string& id)
{
    if (const Part* part = find(id); !part || !part->takesFocus || m_screen.focus == id)
        return;
    if (m_screen.onFocus)
        m_screen.onFocus(id);
    m_screen.focus = id;
    refresh();
}

void OpenMenu::tap(const std::string& id, double x, double y) const
{
    if (const Part* part = usable(id); part && part->onTap)
        part->onTap(x, y);
}

void OpenMenu::noteHeight(const std::string& id, int height) const
{
    if (const Part* part = find(id); part && part->onResize)
        part->onResize(height);
}

bool OpenMenu::key(core::Key key, bool isRepeat)
{
    for (const auto& [name, intent] : kMenuKeys) {
        if (core::keyNamed(name) != key || !isOpen() || isForWindow(intent))
            continue;
        // A key that was held as a match ended must not press what comes up.
        if (!isRepeat || isArrow(intent))
            follow(intent);
        return true;
    }
    return false;
}

void OpenMenu::follow(Intent intent)
{
    const Part* focused = usable(m_screen.focus);
    const int right = intent == Intent::Right ? 1 : intent == Intent::Left ? -1 : 0;
    const int down = intent == Intent::Down ? 1 : intent == Intent::Up ? -1 : 0;

    if (isArrow(intent))
        followArrow(right, down);
    else if (intent != Intent::Back && m_screen.onAccept)
        use(m_screen.onAccept);
    else if (intent != Intent::Back && focused && focused->onPress)
        use(focused->onPress);
    else if (const Part* button = defaultButton(); button && intent == Intent::Accept)
        press(button->id);
    else if (intent != Intent::Press)
        use(m_screen.onBack);
}

void OpenMenu::followArrow(int right, int down)
{
    const Part* focused = usable(m_screen.focus);
    if (m_screen.onArrow)
        use(m_screen.onArrow, right, down);
    else if (right != 0 && focused && focused->onStep)
        use(focused->onStep, right);
    else if (right != 0 && focused && focused->kind == PartKind::Slider)
        use(focused->onSlide, std::clamp(focused->value + right * kSliderStride, 0.0, 1.0));
    else if (right != 0 && m_screen.onSideways)
        use(m_screen.onSideways, right);
    else
        moveFocus(right, down);
}

void OpenMenu::addLines(const Part& parent, std::vector<Line>& lines)
{
    bool followsButton = false;
    for (int index = 0; index < std::ssize(parent.children); ++index) {
        const Part& child = parent.children[index];
        const bool isButton = child.takesFocus && child.kind == PartKind::Button;
        const bool isBeside = parent.isSideways() || index % parent.columns != 0;
        const bool joinsLine = std::exchange(followsButton, isButton) && isButton && isBeside;
        if (!child.takesFocus)
            addLines(child, lines);
        else if (joinsLine)
            lines.back().push_back(&child);
        else
            lines.push_back({&child});
    }
}

/// A field moves its cursor and takes a space, and a list scrolls.
bool OpenMenu::isForWindow(Intent intent) const
{
    const Part* focused = find(m_screen.focus);
    if (focused && focused->kind == PartKind::Field)
        return intent == Intent::Left || intent == Intent::Right || intent == Intent::Press;
    return focused && focused->kind == PartKind::List && (intent == Intent::Up || intent == Intent::Down);
}

const Part* OpenMenu::usable(const std::string& id) const
{
    const Part* part = find(id);
    return part && part->isEnabled ? part : nullptr;
}

const Part* OpenMenu::defaultButton() const
{
    return m_screen.root.findIf([](const Part& part) { return part.isDefault; });
}

std::vector<OpenMenu::Line> OpenMenu::lines() const
{
    std::vector<Line> all;
    addLines(m_screen.root, all);
    return all;
}

void OpenMenu::moveFocus(int right, int down)
{
    const std::vector<Line> all = lines();
    if (all.empty())
        return;
    const auto within = [this](std::ptrdiff_t index, const auto& list) {
        const std::ptrdiff_t count = std::ssize(list);
        return m_screen.isKeypad ? (index + count) % count : std::clamp<std::ptrdiff_t>(index, 0, count - 1);
    };
    // Until something has the focus, the default button looks as if it had.
    const Part* from = find(m_screen.focus) ? find(m_screen.focus) : defaultButton();
    const Part* to = all.front().front();
    for (auto line = all.begin(); line != all.end(); ++line) {
        const auto place = std::find(line->begin(), line->end(), from);
        if (place == line->end())
            continue;
        const Line& next = all[within(line - all.begin() + down, all)];
        // The part of the next line that is under the middle of this one.
        const std::ptrdiff_t under = (2 * (place - line->begin()) + 1) * std::ssize(next) / (2 * std::ssize(*line));
        const std::ptrdiff_t across = &next == &*line ? place - line->begin() + right : m_screen.isKeypad ? under : 0;
        to = next[within(across, next)];
    }
    focus(to->id);
}

} // namespace tsumiki::player
