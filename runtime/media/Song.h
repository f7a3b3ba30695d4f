#pragma once

#include "media/SoundFile.h"

#include <optional>

namespace tsumiki {

/// The frames that music repeats: from `start` up to `end`.
struct Loop {
    qint64 start = 0;
    qint64 end = 0;

    bool operator==(const Loop&) const = default;
};

/// What an Ogg file's `LOOPSTART` says with its `LOOPLENGTH` or `LOOPEND`, as far as it has that many `frames`.
std::optional<Loop> taggedLoopOf(const QByteArray& file, qint64 frames);
/// For an Ogg file that is about to be written.
void tagLoop(SoundFile& file, Loop loop);

/// A sound as music: endless, and decoded only as far as it is read.
class Song {
public:
    explicit Song(const QByteArray& file);

    bool isOpen() const { return m_loop.end > 0; }
    int rate() { return m_file->samplerate(); }
    int channels() { return std::min(m_file->channels(), 2); }
    Loop loop() const { return m_loop; }
    /// Until it first repeats.
    double seconds() { return isOpen() ? static_cast<double>(m_loop.end) / rate() : 0; }
    /// To where it is after playing that many frames.
    void seek(qint64 played);
    /// Interleaved. They are fewer only where the file is damaged.
    std::vector<float> read(qint64 frames);

private:
    SoundFile m_file;
    Loop m_loop;
    qint64 m_place = 0;
};

} // namespace tsumiki
