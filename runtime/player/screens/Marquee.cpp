#include "player/screens/Marquee.h"

#include "player/screens/ViewShapes.h"

namespace tsumiki::player {
namespace {

Part bannerOf(const Marquee& marquee)
{
    Part banner = textPart(StyleName::Banner, "title", marquee.title);
    // Only over a dimmed picture can it be in the theme's colour.
    banner.isLit = marquee.kind != ScreenKind::Start;
    if (!marquee.logo.empty()) {
        banner = picturePart(StyleName::Logo, "logo", marquee.logo);
        banner.label = marquee.title;
    }
    banner.role = AccessibleRole::Heading;
    Part column = columnPart(StyleName::MenuLine, {std::move(banner)});
    if (!marquee.detail.empty() && !marquee.isDetailSmall)
        column.children.push_back(
            listPart(StyleName::LongText, {}, {textPart(StyleName::BannerText, "detail", marquee.detail)}));
    return column;
}

Part windowOf(Marquee& marquee)
{
    if (!marquee.warning.empty())
        marquee.rows.insert(marquee.rows.begin(), textPart(StyleName::Warning, "warning", marquee.warning));
    const StyleName style = marquee.isWide ? StyleName::Card : StyleName::MenuWindow;
    return placed(Align::Centre, Align::Centre, listPart(style, "card", std::move(marquee.rows)));
}

Part footOf(Marquee& marquee)
{
    Part foot = columnPart(StyleName::Plain, {});
    if (!marquee.detail.empty() && marquee.isDetailSmall)
        foot.children.push_back(
            listPart(StyleName::NoteArea, {}, {textPart(StyleName::TitleNote, "detail", marquee.detail)}));
    if (!marquee.links.empty()) {
        foot.children.push_back(
            placed(Align::Centre, Align::Centre, rowPart(StyleName::TitleLinks, std::move(marquee.links))));
        foot.children.back().wraps = true;
    }
    return foot;
}

Part contentOf(Marquee& marquee, const ViewShape& view)
{
    if (isLow(view)) {
        Part words = listPart(StyleName::NoteColumn, {}, {bannerOf(marquee), footOf(marquee)});
        return placed(Align::Fill, Align::Fill, rowPart(StyleName::TitleArea, {std::move(words), windowOf(marquee)}));
    }
    // The title screen's menu is low, so that there is a picture to see.
    const bool isSpread = marquee.kind == ScreenKind::Start;
    Part banner = isSpread ? panelPart(StyleName::Plain, {bannerOf(marquee)}) : bannerOf(marquee);
    return placed(Align::Fill, isSpread ? Align::Fill : Align::Centre,
                  columnPart(StyleName::TitleArea, {std::move(banner), windowOf(marquee), footOf(marquee)}));
}

} // namespace

Screen screenOf(Marquee marquee, const ViewShape& view)
{
    Part root = panelPart(marquee.kind == ScreenKind::Start ? StyleName::Scrim : StyleName::MenuScrim);
    root.role = AccessibleRole::Dialog;
    root.label = marquee.title;
    if (!marquee.picture.empty())
        root.children.push_back(
            placed(Align::Fill, Align::Fill, picturePart(StyleName::Backdrop, "titlePicture", marquee.picture)));
    root.children.push_back(panelPart(StyleName::SafeArea, {contentOf(marquee, view)}));
    return {marquee.kind, std::move(root)};
}

} // namespace tsumiki::player
