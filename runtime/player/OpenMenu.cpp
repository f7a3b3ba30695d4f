#include "player/OpenMenu.h"

#include "player/Translator.h"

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

} // namespace

/// `action` is a copy, because it may open another screen in place of the one that it belongs to.
template<typename Action, typename... Values> void OpenMenu::use(Action action, const Values&... values)
{
    if (!action || m_screen.isResting)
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
    if (before.kind == m_screen.kind && find(before.focus))
        m_screen.focus = before.focus;
    if (onChanged)
        onChanged(m_screen);
}

void OpenMenu::press(const std::string& id)
{
    if (const Control* control = find(id))
        use(control->onPress);
}

void OpenMenu::step(const std::string& id, int direction)
{
    if (const Control* control = find(id)) {
        m_screen.focus = id;
        use(control->onStep, direction);
    }
}

void OpenMenu::type(const std::string& id, const std::string& text)
{
    if (const Control* control = find(id))
        use(control->onType, shortened(text, control->room));
}

void OpenMenu::slide(const std::string& id, double value)
{
    if (const Control* control = find(id))
        use(control->onSlide, std::clamp(value, 0.0, 1.0));
}

void OpenMenu::focus(const std::string& id)
{
    if (!find(id) || m_screen.focus == id)
        return;
    m_screen.focus = id;
    refresh();
}

void OpenMenu::tap(double x, double y) const
{
    if (m_screen.onTap)
        m_screen.onTap(x, y);
}

void OpenMenu::cover(int height) const
{
    if (m_screen.onCover)
        m_screen.onCover(height);
}

bool OpenMenu::key(core::Key key, bool isRepeat)
{
    for (const auto& [name, intent] : kMenuKeys) {
        if (core::keyNamed(name) != key || !isOpen() || isTyping(intent))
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
    const Control* focused = find(m_screen.focus);
    const auto isOn = [&](ControlKind kind) { return focused && focused->kind == kind; };
    const int right = intent == Intent::Right ? 1 : intent == Intent::Left ? -1 : 0;
    const int down = intent == Intent::Down ? 1 : intent == Intent::Up ? -1 : 0;

    if (isArrow(intent) && m_screen.onArrow)
        use(m_screen.onArrow, right, down);
    else if (right != 0 && isOn(ControlKind::Stepper))
        use(focused->onStep, right);
    else if (right != 0 && isOn(ControlKind::Slider))
        use(focused->onSlide, std::clamp(focused->value + right * kSliderStride, 0.0, 1.0));
    else if (isArrow(intent))
        moveFocus(right, down);
    else if (intent != Intent::Back && isOn(ControlKind::Button))
        use(focused->onPress);
    else if (const Control* lit = litButton(); lit && intent == Intent::Accept)
        use(lit->onPress);
    else if (intent != Intent::Press)
        use(m_screen.onBack);
}

bool OpenMenu::isTyping(Intent intent) const
{
    const Control* focused = find(m_screen.focus);
    return focused && focused->kind == ControlKind::Field
        && (intent == Intent::Left || intent == Intent::Right || intent == Intent::Press);
}

const Control* OpenMenu::find(const std::string& id) const
{
    for (const Row& row : m_screen.rows) {
        for (const Control& control : row.controls) {
            if (control.id == id)
                return &control;
        }
    }
    return nullptr;
}

const Control* OpenMenu::litButton() const
{
    for (const Row& row : m_screen.rows) {
        for (const Control& control : row.controls) {
            if (row.kind == RowKind::Buttons && control.isLit)
                return &control;
        }
    }
    return nullptr;
}

std::vector<OpenMenu::Stop> OpenMenu::stops() const
{
    std::vector<Stop> all;
    for (const Row& row : m_screen.rows) {
        bool followsButton = false;
        for (const Control& control : row.controls) {
            const bool isButton = control.kind == ControlKind::Button;
            if (!std::exchange(followsButton, isButton) || !isButton)
                all.emplace_back();
            all.back().push_back(&control);
        }
    }
    return all;
}

void OpenMenu::moveFocus(int right, int down)
{
    const std::vector<Stop> all = stops();
    if (all.empty())
        return;
    // Until something has the focus, the lit button looks as if it had.
    const Control* from = find(m_screen.focus) ? find(m_screen.focus) : litButton();
    const Control* to = all.front().front();
    for (auto stop = all.begin(); stop != all.end(); ++stop) {
        const auto place = std::find(stop->begin(), stop->end(), from);
        if (place == stop->end())
            continue;
        const Stop& next = all[std::clamp<std::ptrdiff_t>(stop - all.begin() + down, 0, std::ssize(all) - 1)];
        const std::ptrdiff_t across = &next == &*stop ? place - stop->begin() + right : 0;
        to = next[std::clamp<std::ptrdiff_t>(across, 0, std::ssize(next) - 1)];
    }
    focus(to->id);
}

} // namespace tsumiki::player
