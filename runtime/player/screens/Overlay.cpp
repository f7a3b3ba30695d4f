#include "player/screens/Overlay.h"

#include "player/Wire.h"

#include <utility>

namespace tsumiki::player {
namespace {

Gesture gestureFor(const Part& part)
{
    return part.onPress ? Gesture::Press : part.onTap ? Gesture::Tap : part.onHold ? Gesture::Hold : Gesture::None;
}

bool looksTheSame(const ShownPart& one, const ShownPart& other)
{
    return one.part.fields() == other.part.fields()
        && std::tie(one.children, one.gesture, one.hasFocus, one.wantsHeight)
        == std::tie(other.children, other.gesture, other.hasFocus, other.wantsHeight);
}

/// Of several such children, the first takes the place of the first.
bool takesPlaceOf(const Part& part, const Part& earlier)
{
    return std::tie(part.id, part.kind, part.style) == std::tie(earlier.id, earlier.kind, earlier.style);
}

} // namespace

Overlay::Overlay()
{
    m_menu.onChanged = [this] {
        m_view.controlLines = m_menu.lineCount();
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
    publish();
}

void Overlay::setTouchScreen(bool isTouchScreen)
{
    m_view.isTouchScreen = isTouchScreen;
    publish();
}

void Overlay::showHud(Part hud, const Theme& theme, int padKeys)
{
    m_hud = std::move(hud);
    m_theme = theme;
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
    Part root = panelPart(StyleName::Plain);
    root.children.push_back(m_hud);
    if (m_menu.isOpen()) {
        root.children.push_back(m_menu.screen().root);
        // No part is carried over from one screen to another.
        root.children.back().id
            = "screen" + std::string(namesOf<ScreenKind>()[static_cast<std::size_t>(m_menu.screen().kind)]);
    }
    OverlayChange change{.hasMenu = m_menu.isOpen()};
    update(m_root, std::move(root), change);
    if (!change.parts.empty() || !change.styles.empty())
        m_listener(change);
}

void Overlay::update(Node& node, Part part, OverlayChange& change)
{
    ShownPart shown{.key = node.shown.key,
                    .gesture = gestureFor(part),
                    .hasFocus = part.takesFocus && part.id == m_menu.screen().focus,
                    .wantsHeight = part.onResize != nullptr};
    std::vector<Node> earlier = std::exchange(node.children, {});
    for (Part& child : std::exchange(part.children, {})) {
        const auto same = std::find_if(earlier.begin(), earlier.end(),
                                       [&](const Node& each) { return takesPlaceOf(child, each.shown.part); });
        if (same == earlier.end()) {
            node.children.push_back({.shown = {.key = ++m_lastKey}});
        } else {
            node.children.push_back(std::move(*same));
            earlier.erase(same);
        }
        update(node.children.back(), std::move(child), change);
        shown.children.push_back(node.children.back().shown.key);
    }
    for (const Node& gone : earlier)
        remove(gone, change);

    const Style style = styleOf(part.style, m_theme, m_view);
    if (const auto told = m_styles.find(part.style); told == m_styles.end() || told->second != style)
        change.styles.push_back({part.style, m_styles[part.style] = style});
    shown.part = std::move(part);
    if (std::exchange(node.isNew, false) || !looksTheSame(shown, node.shown))
        change.parts.push_back(node.shown = std::move(shown));
}

void Overlay::remove(const Node& node, OverlayChange& change)
{
    for (const Node& child : node.children)
        remove(child, change);
    change.removed.push_back(node.shown.key);
}

} // namespace tsumiki::player
