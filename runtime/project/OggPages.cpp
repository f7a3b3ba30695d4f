#include "OggPages.h"

#include <QtEndian>

#include <set>

namespace tsumiki {

std::vector<OggPage> soundPagesOf(const QByteArray& ogg)
{
    constexpr qsizetype headerBytes = 27;
    std::vector<OggPage> pages;
    std::set<quint32> sounds;
    for (QByteArrayView rest = ogg; rest.size() >= headerBytes && rest.startsWith("OggS");) {
        const qsizetype bodyStart = headerBytes + static_cast<uchar>(rest[headerBytes - 1]);
        qsizetype size = bodyStart;
        for (qsizetype at = headerBytes; at < std::min(bodyStart, rest.size()); ++at)
            size += static_cast<uchar>(rest[at]);
        if (size > rest.size())
            break;
        const OggPage page{rest.first(size), rest.first(size).sliced(bodyStart),
                           qFromLittleEndian<quint32>(rest.data() + 14), (rest[5] & 4) != 0,
                           qFromLittleEndian<qint64>(rest.data() + 6) > 0};
        if (page.body.startsWith("\1vorbis") || page.body.startsWith("OpusHead") || page.body.startsWith("\177FLAC"))
            sounds.insert(page.stream);
        if (sounds.contains(page.stream))
            pages.push_back(page);
        rest = rest.sliced(size);
    }
    return pages;
}

} // namespace tsumiki
