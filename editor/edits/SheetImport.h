#pragma once

#include "editor/edits/SpriteEdits.h"

namespace tsumiki {

/// An image that has just been imported, and what becomes of it.
struct ImportedSheet {
    /// Its name in `assets/`.
    QString image = {};
    QString atlasPath = {};
    /// The sprite that shows it.
    QString sprite = {};
    /// Why it has none, or what is worth knowing about the one that it has.
    QString remark = {};
    /// Between `sliceSheet` and `addSprites`.
    std::optional<Sprite> sliced = {};

    bool awaitsSlicing() const { return sprite.isEmpty() && remark.isEmpty() && !sliced; }
};

/// The images among `imported`, which has assets' names by their sources' paths. Those that have a sprite already, or
/// that are not to be sliced, are settled.
std::vector<ImportedSheet> sheetsAmong(const Document& document, const SheetFiles& dropped,
                                       const QMap<QString, QString>& imported);
/// On any thread. With `onlyIfSure`, it takes only a sheet that has an atlas or the layout of a preset.
void sliceSheet(ImportedSheet& sheet, const QByteArray& bytes, bool onlyIfSure);
/// Those that have been sliced, as one undo step.
void addSprites(Document& document, std::vector<ImportedSheet>& sheets);

} // namespace tsumiki
