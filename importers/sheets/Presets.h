#pragma once

#include "importers/sheets/Sheet.h"

namespace tsumiki {

/// A well-known layout of a sheet of characters or faces, which says what each cell is.
struct Preset {
    QString name;
    QString title;
};

std::vector<Preset> presets();

/// Whether the last two of its four columns are each other's mirror image, as left and right are.
bool hasDirectionsInColumns(const Sheet& sheet, const SheetGrid& grid);
/// Whether it is an LPC sheet that has been widened for larger frames under the usual rows.
bool isOversizeLpc(const Sheet& sheet);
/// The preset that a sheet cut this way looks like, or nothing.
QString suggestPreset(const Sheet& sheet, const SheetGrid& grid);
bool presetFits(const QString& preset, const SheetGrid& grid);
/// `near` itself if it fits, else the preset's own cells with `near`'s margin and spacing.
SheetGrid gridForPreset(const QString& preset, QSize sheet, const SheetGrid& near);
/// How many characters a sheet of this preset holds.
int characterCount(const QString& preset, const SheetGrid& grid);

/// Replaces the clips with those of `sprite.preset`, which fits `sprite.grid`.
void applyPreset(Sprite& sprite);

} // namespace tsumiki
