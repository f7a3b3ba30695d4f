#include "editor/map/TilesetChoices.h"

#include "editor/edits/SpriteEdits.h"
#include "editor/widgets/Dialogs.h"
#include "graphics/scenery/Tilesets.h"
#include "importers/sheets/Slicing.h"

namespace tsumiki {

std::vector<Choice> tilesetChoicesIn(const Project& project)
{
    std::vector<Choice> choices = choicesOf(tilesetsIn(project));
    for (const QString& image : unusedImagesOf(project))
        choices.push_back({image, {{"image", image}}});
    return choices;
}

void NewTileset::addTo(Document& document) const
{
    putSprite(document, name, sprite, Text::tr("Slice"));
}

std::optional<NewTileset> sliceTileset(QWidget* parent, const Document& document, const Json& choice)
{
    const QString image = choice.value("image", QString());
    const QByteArray bytes = document.project().file(kAssetFolder + image).value_or(QByteArray());
    std::optional<Result<Sprite>> sliced = inBackground(parent, Text::tr("Slicing…"), [bytes] {
        return decodeSheet(bytes).and_then([](const QImage& sheet) { return sliceImage(sheet); });
    });
    if (!sliced || !succeeded(*sliced, parent, fill(Text::tr("%1 was not sliced."), image)))
        return std::nullopt;
    (*sliced)->image = image;
    return NewTileset{spriteNameFor(document, image), **sliced};
}

} // namespace tsumiki
