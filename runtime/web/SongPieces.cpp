#include "SongPieces.h"

#include "OggPages.h"
#include "Song.h"

#include <ogg/ogg.h>

namespace tsumiki {
namespace {

/// libsndfile numbers a stream at random, and the same game is to give the same page.
QByteArray withFixedSerial(const QByteArray& ogg)
{
    constexpr int serialAt = 14;
    QByteArray fixed;
    for (const OggPage& page : soundPagesOf(ogg)) {
        QByteArray bytes = page.bytes.toByteArray().replace(serialAt, 4, QByteArray(4, '\1'));
        auto* const header = reinterpret_cast<unsigned char*>(bytes.data());
        const long headerSize = bytes.size() - page.body.size();
        ogg_page parts{header, headerSize, header + headerSize, page.body.size()};
        ogg_page_checksum_set(&parts);
        fixed += bytes;
    }
    return fixed;
}

} // namespace

SongPieces::SongPieces(const QByteArray& file)
{
    constexpr qint64 longestSeconds = 5;
    Song song(file);
    if (!song.isOpen())
        return;
    const auto cut = [&](qint64 start, qint64 end) {
        const qint64 count = (end - start + longestSeconds * song.rate() - 1) / (longestSeconds * song.rate());
        for (qint64 index = 0; index < count; ++index) {
            const qint64 first = start + (end - start) * index / count;
            const qint64 frames = start + (end - start) * (index + 1) / count - first;
            song.seek(first);
            const std::vector<float> samples = song.read(frames + qRound(kOverlapSeconds * song.rate()));
            SoundFile piece(SF_FORMAT_OGG | SF_FORMAT_VORBIS, song.channels(), song.rate());
            piece.write(samples);
            pieces.push_back({withFixedSerial(piece.finish()), static_cast<double>(frames) / song.rate()});
        }
    };
    cut(0, song.loop().start);
    loopsFrom = pieces.size();
    cut(song.loop().start, song.loop().end);
}

} // namespace tsumiki
