#pragma once

#include "media/LoopPoints.h"

namespace tsumiki {

/// A sound as music: endless, and decoded only as far as it is read.
class Song {
public:
    explicit Song(const QByteArray& file);

    bool isOpen() const { return m_loop.end > 0; }
    int rate() { return m_file->samplerate(); }
    int channels() { return std::min(m_file->channels(), 2); }
    Loop loop() const { return m_loop; }
    bool repeatsWhole() const { return m_loop == Loop{0, m_file.frames()}; }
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
