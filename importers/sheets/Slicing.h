#pragma once

#include "importers/sheets/Readings.h"

namespace tsumiki {

/// What the user has said of a sheet. The pixels decide the rest.
struct SliceRequest {
    std::optional<QSize> cell = {};
    std::optional<int> margin = {};
    std::optional<int> spacing = {};
    QString preset = {};
};

/// A sheet's image, within the limits for one.
Result<QImage> decodeSheet(const QByteArray& bytes);

/// A sprite with its colour key, frames and first clips.
Result<Sprite> sliceImage(const QImage& image, const SliceRequest& request = {});
/// `atlas` as the sprite of `image`: with its colour key, and its grid if the frames are one.
Result<Sprite> sliceByAtlas(const QImage& image, Sprite atlas);

/// Gives `sprite` other frames. Clips that were made for it are made again, and the user's own follow their frames.
void recut(Sprite& sprite, const Sheet& sheet, const Reading& reading);
Result<> recut(Sprite& sprite, const Sheet& sheet, const SheetGrid& grid);
/// Cuts the sheet as the preset needs, and takes its clips.
Result<> usePreset(Sprite& sprite, const Sheet& sheet, const QString& preset);

} // namespace tsumiki
