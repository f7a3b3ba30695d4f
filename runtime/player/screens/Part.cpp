#include "player/screens/Part.h"

#include <algorithm>

namespace tsumiki::player {

const Part* Part::findIf(const std::function<bool(const Part&)>& isWanted) const
{
    if (isWanted(*this))
        return this;
    for (const Part& child : children) {
        if (const Part* found = child.findIf(isWanted))
            return found;
    }
    return nullptr;
}

const Part* Part::find(const std::string& wantedId) const
{
    return wantedId.empty() ? nullptr : findIf([&](const Part& part) { return part.id == wantedId; });
}

Part placed(Align across, Align down, Part part)
{
    part.across = across;
    part.down = down;
    return part;
}

Part disabled(Part part, double opacity)
{
    part.isEnabled = false;
    part.opacity = opacity;
    for (Part& child : part.children)
        child = disabled(child, child.opacity);
    return part;
}

Part panelPart(StyleName style, std::vector<Part> children)
{
    return {.style = style, .across = Align::Fill, .down = Align::Fill, .children = std::move(children)};
}

Part rowPart(StyleName style, std::vector<Part> children)
{
    return {.kind = PartKind::Row, .style = style, .across = Align::Fill, .children = std::move(children)};
}

Part columnPart(StyleName style, std::vector<Part> children)
{
    return {.kind = PartKind::Column, .style = style, .across = Align::Fill, .children = std::move(children)};
}

Part listPart(StyleName style, std::string id, std::vector<Part> children)
{
    return {.kind = PartKind::List,
            .style = style,
            .id = std::move(id),
            .across = Align::Fill,
            .children = std::move(children)};
}

Part textPart(StyleName style, std::string id, std::string text, Align across)
{
    return {.kind = PartKind::Text, .style = style, .id = std::move(id), .across = across, .text = std::move(text)};
}

Part markedPart(StyleName style, std::string id, TextRuns runs)
{
    Part part = textPart(style, std::move(id), plainTextOf(runs), Align::Fill);
    if (hasRuby(runs) || std::any_of(runs.begin(), runs.end(), [](const TextRun& run) { return run.colour != 0; })) {
        part.kind = PartKind::TypedText;
        part.runs = std::move(runs);
    }
    return part;
}

Part picturePart(StyleName style, std::string id, std::string name)
{
    return imagePart(style, std::move(id), name.starts_with("data:") ? std::string() : std::move(name));
}

Part imagePart(StyleName style, std::string id, std::string address)
{
    return {.kind = PartKind::Picture,
            .style = style,
            .id = std::move(id),
            .text = std::move(address),
            .role = AccessibleRole::Decoration};
}

Part buttonPart(StyleName style, std::string id, std::string text, std::function<void()> onPress)
{
    return {.kind = PartKind::Button,
            .style = style,
            .id = std::move(id),
            .text = std::move(text),
            .takesFocus = true,
            .onPress = std::move(onPress)};
}

} // namespace tsumiki::player
