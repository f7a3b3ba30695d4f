#include "player/screens/Overlay.h"

#include "player/screens/Colours.h"

#include <algorithm>
#include <utility>

namespace tsumiki::player {
namespace {

Gesture gestureFor(const Part& part)
{
    return part.onPress ? Gesture::Press : part.onTap ? Gesture::Tap : part.onHold ? Gesture::Hold : Gesture::None;
}

std::vector<const Part*> childrenOf(const Part& part)
{
    std::vector<const Part*> children;
    children.reserve(part.children.size());
    for (const Part& child : part.children)
        children.push_back(&child);
    return children;
}

/// Of several such children, the first takes the place of the first.
bool takesPlaceOf(const Part& part, const Part& earlier)
{
    return std::tie(part.id, part.kind, part.style) == std::tie(earlier.id, earlier.kind, earlier.style);
}

/// Such a screen scrolls rather than shrinks, and the HUD would only peep out around it.
bool fillsView(ScreenKind kind)
{
    return kind == ScreenKind::GameMenu || kind == ScreenKind::Shop || kind == ScreenKind::Credits;
}

/// Its tint, its fade and its pictures.
Part effectsOf(Part hud)
{
    std::erase_if(hud.children, [](const Part& layer) { return layer.style == StyleName::SafeArea; });
    return hud;
}

} // namespace

Overlay::Overlay()
{
    m_menu.onChanged = [this] {
        m_view.controlLines = fillsView(m_menu.screen().kind) ? 0 : m_menu.lineCount();
        publish();
    };
}

void Overlay::setListener(std::function<void(const OverlayChange&)> listener)
{
    m_listener = std::move(listener);
    m_root = Node();
    m_styles.clear();
    publish();
}

void Overlay::resize(double width, double height)
{
    m_view.width = width;
    m_view.height = height;
    // A screen may be laid out another way in another shape.
    m_menu.refresh();
}

void Overlay::setTouchScreen(bool isTouchScreen)
{
    m_view.isTouchScreen = isTouchScreen;
    publish();
}

void Overlay::setTheme(const Theme& theme)
{
    m_theme = themeWith(m_box, static_cast<int>(m_theme.tint), theme);
    publish();
}

void Overlay::showHud(Part hud, const BoxColours& box, int tint, int padKeys)
{
    m_hud = std::move(hud);
    m_box = box;
    m_theme = themeWith(box, tint, std::move(m_theme));
    m_view.padKeys = padKeys;
    publish();
}

void Overlay::press(const std::string& id)
{
    const Part* part = m_menu.isOpen() ? nullptr : m_hud.find(id);
    if (!part)
        return m_menu.press(id);
    // A copy, because it may change the HUD.
    if (const std::function<void()> action = part->onPress; action && part->isEnabled)
        action();
}

void Overlay::hold(const std::string& id, bool isDown)
{
    if (const Part* part = m_hud.find(id); part && part->onHold && (part->isEnabled || !isDown))
        std::function(part->onHold)(isDown);
}

void Overlay::publish()
{
    if (!m_listener)
        return;
    OverlayChange change{.hasMenu = m_menu.isOpen()};
    if (std::exchange(m_styledFor, {m_theme, m_view}) != std::pair(m_theme, m_view)) {
        for (auto& [name, told] : m_styles) {
            if (const Style style = styleOf(name, m_theme, m_view); std::exchange(told, style) != style)
                change.styles.push_back({name, style});
        }
    }
    const std::optional<Part> effects
        = fillsView(m_menu.screen().kind) ? std::optional(effectsOf(m_hud)) : std::nullopt;
    std::vector<const Part*> layers{effects ? &*effects : &m_hud};
    if (m_menu.isOpen())
        layers.push_back(&m_menu.screen().root);
    update(m_root, panelPart(StyleName::Plain), layers, change);
    if (!change.parts.empty() || !change.styles.empty())
        m_listener(change);
}

void Overlay::update(Node& node, const Part& part, const std::vector<const Part*>& children, OverlayChange& change)
{
    std::vector<int> keys;
    std::list<Node> earlier = std::exchange(node.children, {});
    for (const Part* child : children) {
        const auto same = std::find_if(earlier.begin(), earlier.end(),
                                       [&](const Node& each) { return takesPlaceOf(*child, each.shown.part); });
        if (same == earlier.end())
            node.children.emplace_back().shown.key = ++m_lastKey;
        else
            node.children.splice(node.children.end(), earlier, same);
        update(node.children.back(), *child, childrenOf(*child), change);
        keys.push_back(node.children.back().shown.key);
    }
    for (const Node& gone : earlier)
        remove(gone, change);

    ShownPart& shown = node.shown;
    const auto state = std::make_tuple(std::move(keys), gestureFor(part),
                                       part.takesFocus && part.id == m_menu.screen().focus, part.onResize != nullptr);
    auto shownState = std::tie(shown.children, shown.gesture, shown.hasFocus, shown.wantsHeight);
    if (!std::exchange(node.isNew, false) && shownState == state && std::as_const(shown).part.fields() == part.fields())
        return;
    shownState = state;
    shown.part.fields() = part.fields();
    change.parts.push_back(shown);
    const bool isInLog = part.style == StyleName::LogName || part.style == StyleName::LogText;
    for (TextRun& run : change.parts.back().part.runs) {
        if (run.hasNamedColour)
            run.colour = readableOn(isInLog ? m_theme.window : m_theme.messageFill, run.colour);
    }
    if (!m_styles.contains(part.style))
        change.styles.push_back({part.style, m_styles[part.style] = styleOf(part.style, m_theme, m_view)});
}

void Overlay::remove(const Node& node, OverlayChange& change)
{
    for (const Node& child : node.children)
        remove(child, change);
    change.removed.push_back(node.shown.key);
}

} // namespace tsumiki::player
