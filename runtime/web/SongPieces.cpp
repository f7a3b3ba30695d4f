#include "web/SongPieces.h"

#include "media/Song.h"
#include "web/PageSounds.h"

namespace tsumiki {
namespace {

constexpr qint64 kLongestPieceSeconds = 5;
/// As `FADE` in track.ts.
constexpr double kFadeSeconds = 0.04;
/// In samples: the header's frame, and the delays of the encoder and the decoder. A browser may cut off none of that.
constexpr int kLongestMp3Delay = 2 * 1152;

} // namespace

SongPieces::SongPieces(const QByteArray& file)
{
    Song song(file);
    if (!song.isOpen())
        return;
    const qint64 rate = song.rate();
    const double delay = double{kLongestMp3Delay} / mp3RateFor(song.rate());
    overlap = delay + kFadeSeconds;
    const auto cut = [&](qint64 start, qint64 length) {
        const qint64 count = (length + kLongestPieceSeconds * rate - 1) / (kLongestPieceSeconds * rate);
        for (qint64 index = 0; index < count; ++index) {
            const qint64 first = start + length * index / count;
            const qint64 frames = start + length * (index + 1) / count - first;
            song.seek(first);
            // Another browser may cut off too much.
            const qint64 extra = qRound64((overlap + delay / 2) * static_cast<double>(rate));
            pieces.push_back({encodeMp3(song.read(frames + extra), song.channels(), song.rate()),
                              static_cast<double>(frames) / static_cast<double>(rate)});
        }
    };
    // Each piece lasts at least a second, in which the page decodes the next. So a short intro runs on into the loop,
    // and a short loop is repeated.
    const Loop loop = song.loop();
    const qint64 intro = loop.start == 0 ? 0 : std::max(loop.start, rate);
    const qint64 period = loop.end - loop.start;
    cut(0, intro);
    loopsFrom = pieces.size();
    cut(intro, (rate + period - 1) / period * period);
}

} // namespace tsumiki
