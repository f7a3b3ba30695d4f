#pragma once

#include "importers/check/Inspection.h"

#include <QStringList>

namespace tsumiki {

/// A file as it has been made to fit.
struct Fitted {
    QByteArray bytes;
    /// What was changed or lost, for the user to read.
    QStringList changes = {};
    /// The files beside a model that went into it.
    QStringList sideFiles = {};
    /// For a model whose file does not say so: whether its colours were taken to be sRGB.
    std::optional<bool> isSrgb = {};
    /// For an animation that has become a sheet: its frames and tags, as Aseprite's JSON.
    QString atlas = {};
};

/// Turns the file, or the folder of frames, at `path` into an asset that keeps to the limits and to `room`, changing no
/// more than it must. It only reads. Converters can crash on a bad file, so a window calls this through
/// `fitInChildProcess`.
Result<Fitted> fitFile(const QString& path, const Cost& room);

/// A legal name that resembles `name` and ends as `bytes` require.
QString legalName(const QString& name, const QByteArray& bytes);

} // namespace tsumiki
