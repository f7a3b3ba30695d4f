#pragma once

#include "Result.h"

#include <QByteArray>

#include <vector>

namespace tsumiki {

struct Sound {
    int channels = 0;
    int rate = 0;
    /// From -1 to 1, channels interleaved.
    std::vector<float> samples;

    qint64 frames() const { return channels == 0 ? 0 : std::ssize(samples) / channels; }
};

/// Decodes WAV, Ogg or MP3, unless that would take more than `maxBytes`.
Result<Sound> decodeSound(const QByteArray& file, qint64 maxBytes);

} // namespace tsumiki
