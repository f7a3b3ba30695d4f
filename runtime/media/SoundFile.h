#pragma once

#include <QBuffer>
#include <QStringList>

#include <sndfile.hh>

#include <span>
#include <vector>

namespace tsumiki {

/// libsndfile over bytes in memory.
class SoundFile {
public:
    /// For reading.
    explicit SoundFile(const QByteArray& bytes);
    /// For writing. `format` is libsndfile's.
    SoundFile(int format, int channels, int rate);

    bool isOpen() const
    {
        return m_handle.error() == SF_ERR_NO_ERROR && m_handle.channels() > 0 && m_handle.samplerate() > 0;
    }
    SndfileHandle* operator->() { return &m_handle; }
    /// A stream of unknown length claims the largest count there is. This is cut down to what can be computed with.
    qint64 frames() const;
    /// What the whole sound takes as floats.
    qint64 decodedBytes() const;
    /// Whether a browser that knows its format decodes it as it is, and plays all of its channels.
    bool suitsBrowsers() const;
    /// What its tags say of its copyright and licence. With a licence come the title and the artist, whom most ask to
    /// be named.
    QString credit() const;
    /// Up to `frames` more, interleaved, as one channel or two. What is on neither side goes to both.
    std::vector<float> read(qint64 frames, int channels);
    /// Interleaved.
    void write(std::span<const float> samples);
    /// Ends writing, and gives the file.
    QByteArray finish();

private:
    QBuffer m_buffer;
    SndfileHandle m_handle;
    bool m_hasOtherStreams = false;
};

} // namespace tsumiki
