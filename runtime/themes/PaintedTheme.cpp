#include "themes/PaintedTheme.h"

#include "graphics/scenery/Tilesets.h"
#include "player/screens/Colours.h"
#include "themes/AuthorsFrames.h"
#include "themes/GameFont.h"
#include "themes/OurFrames.h"
#include "themes/Palette.h"

namespace tsumiki {
namespace {

Palette withChoicesOf(const GameTheme& chosen, Palette palette)
{
    if (chosen.color)
        palette.setWindow(player::colourFrom(chosen.color->toStdString()));
    if (chosen.accent)
        palette.accent = palette.frame = player::colourFrom(chosen.accent->toStdString());
    if (chosen.text)
        palette.text = player::colourFrom(chosen.text->toStdString());
    return palette;
}

player::LetterSizes letterSizesOf(const FontFile& font)
{
    const player::LetterSizes usual;
    // A line may well have wider letters than this one.
    constexpr double margin = 1.1;
    const double narrow = font.meanWidth("The quick brown fox jumps over the lazy dog").value_or(0) * margin;
    return {.narrow = narrow > 0 ? std::clamp(narrow, 0.3, 3.0) : usual.narrow,
            .wide = std::clamp(font.meanWidth("あのンー日本").value_or(usual.wide), usual.wide, 3.0),
            .line = std::clamp(font.lineHeight(), usual.line, 3.0)};
}

} // namespace

std::string PaintedTheme::add(const QString& role, const QImage& picture)
{
    pictures[kPrefix + role] = picture;
    return (kPrefix + role).toStdString();
}

PaintedTheme paintTheme(const Project& project)
{
    const GameTheme& chosen = project.settings.meta.theme;
    const auto imageOf
        = [&](const std::optional<QString>& name) { return name ? pictureNamed(project, *name) : QImage(); };
    const QImage sheet = imageOf(chosen.skin);
    const std::optional<WindowSkin> skin = WindowSkin::ofSize(sheet.size());
    const QImage picture = skin ? QImage() : imageOf(chosen.picture);
    const int cut = cutOf(picture.size(), chosen.slice);

    Palette palette = paletteOf(chosen.base);
    if (skin)
        palette = paletteOfSkin(sheet, *skin, palette);
    else if (cut > 0)
        palette = paletteOfPicture(picture, cut, palette);
    // A picture that has a middle hides the colour, which the text must then not go by.
    GameTheme colours = chosen;
    if (cut > 0 && hasMiddle(picture, cut))
        colours.color.reset();

    PaintedTheme painted{themeOf(withChoicesOf(colours, palette))};
    addOurCursor(painted, chosen.base);
    if (skin)
        addSkin(painted, sheet, *skin, !chosen.color);
    else if (cut > 0)
        addNineSlice(painted, picture, cut);
    else
        addOurFrame(painted, chosen.base);
    if (const std::optional<FontFile> font = fontOf(project)) {
        painted.theme.letters = letterSizesOf(*font);
        painted.theme.hasBold = false;
    }
    return painted;
}

} // namespace tsumiki
