#include "media/Song.h"

#include "media/OggPages.h"

#include <map>

namespace tsumiki {
namespace {

/// An Ogg file's comments, by their names in capitals.
std::map<QByteArray, QByteArray> commentsOf(const QByteArray& ogg)
{
    std::map<QByteArray, QByteArray> comments;
    for (const QByteArray& whole : oggCommentsOf(ogg)) {
        for (const QByteArray& comment : whole.startsWith("COMMENT=LOOP") ? whole.mid(8).split(' ') : QList{whole}) {
            const qsizetype sign = comment.indexOf('=');
            comments[comment.left(sign).toUpper().replace('_', "")] = comment.mid(sign + 1);
        }
    }
    return comments;
}

} // namespace

std::optional<Loop> taggedLoopOf(const QByteArray& file, qint64 frames)
{
    std::map<QByteArray, QByteArray> comments = commentsOf(file);
    bool hasStart = false;
    const qint64 start = comments["LOOPSTART"].toLongLong(&hasStart);
    if (!hasStart || start < 0 || start >= frames)
        return std::nullopt;
    const qint64 length = std::clamp<qint64>(comments["LOOPLENGTH"].toLongLong(), 0, frames);
    const qint64 end = length > 0 ? start + length : comments["LOOPEND"].toLongLong();
    return Loop{start, end > start ? std::min(end, frames) : frames};
}

void tagLoop(SoundFile& file, Loop loop)
{
    // libsndfile writes only the tags that it knows, so ours go inside one of those.
    file->setString(SF_STR_COMMENT,
                    qPrintable(QString("LOOPSTART=%1 LOOPLENGTH=%2").arg(loop.start).arg(loop.end - loop.start)));
}

Song::Song(const QByteArray& file) : m_file(file)
{
    if (!m_file.isOpen())
        return;
    // A stream of unknown length claims the largest count there is.
    const qint64 frames = std::min<qint64>(m_file->frames(), std::numeric_limits<int>::max());
    m_loop = taggedLoopOf(file, frames).value_or(Loop{0, frames});
    // Going back costs too much to be done many times a second.
    if (m_loop.end - m_loop.start < rate() / 10)
        m_loop = {0, frames};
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
