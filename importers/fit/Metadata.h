#pragma once

#include <QByteArray>

/// Cameras, recorders and editors note in a file who made it, where and when. These leave that out, and decode nothing,
/// so the file looks and sounds exactly as it did. Each takes a file that has passed the checks.
namespace tsumiki {

/// For an asset of any type.
QByteArray withoutMetadata(const QByteArray& asset);

/// It keeps its colour profile, and which way up it is.
QByteArray imageWithoutMetadata(const QByteArray& image);
/// It keeps its loop, and its `SoundFile::credit`.
QByteArray soundWithoutMetadata(const QByteArray& sound);

} // namespace tsumiki
