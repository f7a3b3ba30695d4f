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
    const qint64 safe = std::clamp<qint64>(m_file->frames() - longestPage, 0, m_place);
    const bool isVorbis = (m_file->format() & SF_FORMAT_SUBMASK) == SF_FORMAT_VORBIS;
    m_file->seek(0, SEEK_SET);
    m_file->seek(isVorbis ? safe : m_place, SEEK_SET);
    if (isVorbis)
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
