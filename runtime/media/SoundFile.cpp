#include "media/SoundFile.h"

#include "media/Mp3.h"
#include "media/OggPages.h"

#include <algorithm>
#include <array>
#include <limits>

namespace tsumiki {
namespace {

QBuffer& bufferOf(void* user)
{
    return *static_cast<QBuffer*>(user);
}

SF_VIRTUAL_IO bufferIo{
    .get_filelen = [](void* user) -> sf_count_t { return bufferOf(user).size(); },
    .seek = [](sf_count_t offset, int whence, void* user) -> sf_count_t {
        QBuffer& buffer = bufferOf(user);
        const qint64 from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? buffer.pos() : buffer.size();
        buffer.seek(from + std::clamp<qint64>(offset, -from, buffer.size() - from));
        return buffer.pos();
    },
    .read = [](void* into, sf_count_t count, void* user) -> sf_count_t {
        return bufferOf(user).read(static_cast<char*>(into), count);
    },
    .write = [](const void* from, sf_count_t count, void* user) -> sf_count_t {
        return bufferOf(user).write(static_cast<const char*>(from), count);
    },
    .tell = [](void* user) -> sf_count_t { return bufferOf(user).pos(); },
};

} // namespace

SoundFile::SoundFile(const QByteArray& bytes)
{
    // libsndfile opens no Ogg file whose first stream is a cover picture.
    QByteArray sound;
    for (const OggPage& page : soundPagesOf(bytes))
        sound += page.bytes;
    m_hasOtherStreams = !sound.isEmpty() && sound.size() != bytes.size();
    // Nor does it read past the length that it guesses for an MP3 file.
    m_buffer.setData(m_hasOtherStreams ? sound : startsAsMp3(bytes) ? withLengthHeader(bytes) : bytes);
    m_buffer.open(QIODevice::ReadOnly);
    m_handle = SndfileHandle(bufferIo, &m_buffer);
}

SoundFile::SoundFile(int format, int channels, int rate)
{
    m_buffer.open(QIODevice::ReadWrite);
    m_handle = SndfileHandle(bufferIo, &m_buffer, SFM_WRITE, format, channels, rate);
}

qint64 SoundFile::frames() const
{
    return std::min<qint64>(m_handle.frames(), std::numeric_limits<int>::max());
}

qint64 SoundFile::decodedBytes() const
{
    return frames() * m_handle.channels() * qint64{sizeof(float)};
}

bool SoundFile::suitsBrowsers() const
{
    constexpr std::array<int, 7> encodings{SF_FORMAT_PCM_U8,        SF_FORMAT_PCM_16, SF_FORMAT_PCM_24,
                                           SF_FORMAT_PCM_32,        SF_FORMAT_FLOAT,  SF_FORMAT_VORBIS,
                                           SF_FORMAT_MPEG_LAYER_III};
    return std::ranges::count(encodings, m_handle.format() & SF_FORMAT_SUBMASK) > 0 && !m_hasOtherStreams
        && m_handle.channels() <= 2 && m_handle.samplerate() >= 8000 && m_handle.samplerate() <= 192'000;
}

QString SoundFile::credit() const
{
    const auto text = [this](int tag) { return QString::fromUtf8(m_handle.getString(tag)).trimmed(); };
    QStringList parts{text(SF_STR_COPYRIGHT), text(SF_STR_LICENSE)};
    if (!parts.last().isEmpty())
        parts = QStringList{text(SF_STR_TITLE), text(SF_STR_ARTIST)} + parts;
    parts.removeAll(QString());
    return parts.join(", ");
}

std::vector<float> SoundFile::read(qint64 frames, int channels)
{
    const int from = m_handle.channels();
    std::vector<float> samples(frames * from);
    samples.resize(m_handle.readf(samples.data(), frames) * from);
    if (from == channels)
        return samples;

    // Ogg puts a centre between the left and the right, and other formats after them.
    const bool isOgg = (m_handle.format() & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    const std::array sides{0, isOgg && (from == 3 || from > 4) ? 2 : 1};
    const auto share = 1 / static_cast<float>(channels == 1 || from == 1 ? from : from - 1);
    std::vector<float> mixed(samples.size() / from * channels);
    for (std::size_t at = 0; at < samples.size(); ++at) {
        for (int side = 0; side < channels; ++side) {
            if (channels == 1 || from == 1 || static_cast<int>(at % from) != sides[1 - side])
                mixed[at / from * channels + side] += samples[at] * share;
        }
    }
    return mixed;
}

void SoundFile::write(std::span<const float> samples)
{
    // The Vorbis encoder keeps each write on the stack.
    const std::size_t block = std::size_t{4096} * m_handle.channels();
    for (std::size_t at = 0; at < samples.size(); at += block)
        m_handle.write(&samples[at], static_cast<sf_count_t>(std::min(block, samples.size() - at)));
}

QByteArray SoundFile::finish()
{
    m_handle = {};
    return m_buffer.data();
}

} // namespace tsumiki
