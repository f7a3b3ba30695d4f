#include "media/Song.h"

namespace tsumiki {

Song::Song(const QByteArray& file) : m_file(file)
{
    if (!m_file.isOpen())
        return;
    const std::optional<Loop> stated = statedLoopOf(file, m_file);
    m_loop = stated && stated->isPlayableAt(rate()) ? *stated : Loop{0, m_file.frames()};
}

void Song::seek(qint64 played)
{
    m_place = played < m_loop.end ? played : m_loop.start + (played - m_loop.start) % (m_loop.end - m_loop.start);
    // In Vorbis, libsndfile 1.2.0 lands wrong in the last page, and when it skips a short way on from a read.
    constexpr qint64 longestPage = 1 << 18;
    // An MP3 frame's data may begin many frames before it, and the decoder goes back only four.
    constexpr qint64 longestMp3Reach = 1 << 15;
    const int encoding = m_file->format() & SF_FORMAT_SUBMASK;
    const qint64 safe = encoding == SF_FORMAT_VORBIS ? std::clamp<qint64>(m_file->frames() - longestPage, 0, m_place)
        : encoding == SF_FORMAT_MPEG_LAYER_III       ? std::max<qint64>(m_place - longestMp3Reach, 0)
                                                     : m_place;
    m_file->seek(0, SEEK_SET);
    m_file->seek(safe, SEEK_SET);
    if (safe < m_place)
        m_file.read(std::min(m_place - safe, longestPage), channels());
}

std::vector<float> Song::read(qint64 frames)
{
    std::vector<float> samples;
    for (qint64 left = frames; left > 0;) {
        const std::vector<float> more = m_file.read(std::min(left, m_loop.end - m_place), channels());
        if (more.empty() && m_place == m_loop.start)
            break;
        samples.insert(samples.end(), more.begin(), more.end());
        left -= std::ssize(more) / channels();
        m_place += std::ssize(more) / channels();
        // An MP3 file may end before the length that it gives.
        if (more.empty() || m_place == m_loop.end)
            seek(m_loop.start);
    }
    return samples;
}

} // namespace tsumiki
