#pragma once

#include "media/SoundFile.h"

#include <optional>

namespace tsumiki {

/// The frames that music repeats: from `start` up to `end`.
struct Loop {
    qint64 start = 0;
    qint64 end = 0;

    /// Going back costs too much to be done many times a second.
    bool isPlayableAt(int rate) const { return start >= 0 && end - start >= std::max(rate / 10, 1); }
    bool operator==(const Loop&) const = default;
};

/// What the tags of `file` say should repeat, or else its sampler's first loop. `sound` is that file, opened. The loop
/// ends within the sound, but may begin anywhere.
std::optional<Loop> statedLoopOf(const QByteArray& file, SoundFile& sound);
/// Whether a WAV or AIFF file asks a sampler for more than one endless loop that runs forward.
bool hasElaborateLoops(SoundFile& sound);
/// For an Ogg file that is about to be written.
void tagLoop(SoundFile& file, Loop loop);

} // namespace tsumiki
