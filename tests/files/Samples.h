#pragma once

#include "importers/check/ImageCheck.h"
#include "project/storage/Files.h"

#include <QImage>

/// Small generated files.
namespace tsumiki {

/// Writes them quickly, without waiting for the disk.
void putFiles(const QString& folder, const FileSet& files);

QByteArray encoded(const QImage& image, const char* format);
/// A black one, which is quick to make at any size.
QByteArray pngOf(QSize size);
/// Seeded noise, which does not compress.
QImage noise(QSize size);

/// A WAV file of one constant level.
QByteArray wavOf(qint16 level, int frames, int rate);
/// A second of a 440 Hz tone. `format` is libsndfile's.
QByteArray toneOf(int format, int channels, int rate);
/// An Ogg file at 44,100 Hz, with RPG Maker's loop tags: a low tone, a loop of a 441 Hz tone, and then silence.
QByteArray loopingSong(int introFrames, int loopFrames);

} // namespace tsumiki
