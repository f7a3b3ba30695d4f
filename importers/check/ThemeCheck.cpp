#include "importers/check/ThemeCheck.h"

#include "media/WindowSkin.h"

namespace tsumiki {

Problems problemsOfTheme(const Meta& meta, const Inspections& assets)
{
    const auto assetOf = [&](const std::optional<QString>& name) {
        const auto found = assets.find(name.value_or(QString()));
        return found == assets.end() || !found->second.problems.empty() ? nullptr : &found->second;
    };
    const auto sizeOf
        = [](const Inspection& image) { return QSize(image.stats.value("width", 0), image.stats.value("height", 0)); };
    Problems problems;
    const auto add = [&](const char* place, const std::optional<QString>& asset, const QString& message) {
        const QString name = asset.value_or(QString());
        problems.push_back({"theme", name, nullptr, fill(message, name), {Named::Asset, name, kSettingsFile, place}});
    };

    const GameTheme& theme = meta.theme;
    if (const Inspection* skin = assetOf(theme.skin); skin && !WindowSkin::ofSize(sizeOf(*skin)))
        add("meta.theme.skin", theme.skin,
            Text::tr("\"%1\" is not an RPG Maker window skin, which is an image of 192 × 192, 128 × 128, 192 × 128 or "
                     "160 × 80 pixels. Pick another, or use it as a frame picture."));
    if (const Inspection* picture = assetOf(theme.picture);
        picture && std::min(sizeOf(*picture).width(), sizeOf(*picture).height()) <= 2 * theme.slice.value_or(1))
        add("meta.theme.picture", theme.picture,
            Text::tr("\"%1\" cannot be the theme's frame picture, which is an image with room between its corners. "
                     "Make the corners smaller, or pick another."));
    if (const Inspection* font = assetOf(meta.font); font && font->type != AssetType::Font)
        add("meta.font", meta.font, Text::tr("\"%1\" is not a font. Pick a .ttf, .otf or .woff2 file."));
    return problems;
}

} // namespace tsumiki
