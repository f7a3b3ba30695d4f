#include "importers/check/SoundCheck.h"

#include "common/SizeLimits.h"
#include "importers/check/FileKind.h"
#include "media/LoopPoints.h"
#include "media/OggPages.h"

#include <QtEndian>

#include <cmath>

namespace tsumiki {
namespace {

bool isWavCutShort(const QByteArray& wav)
{
    for (qint64 at = 12; at + 8 <= wav.size();) {
        const qint64 size = qFromLittleEndian<quint32>(wav.constData() + at + 4);
        // A recorder that streams writes a length near the largest, and means "to the end".
        if (wav.mid(at, 4) == "data")
            return size > wav.size() - at - 8 && size < 0x7f000000;
        at += 8 + size + size % 2;
    }
    return true;
}

/// Whether the pages run out before one that ends the stream.
bool isOggCutShort(const QByteArray& ogg)
{
    const std::vector<OggPage> pages = soundPagesOf(ogg);
    return pages.empty() || !pages.back().endsStream;
}

/// libsndfile plays what there is of a file that was cut short, without a word.
bool decodesWhole(const QByteArray& bytes, SoundFile& file)
{
    const FileKind kind = kindOfContent(bytes);
    if ((kind.is("wav") && isWavCutShort(bytes)) || (kind.is("ogg") && isOggCutShort(bytes)))
        return false;
    if (file.decodedBytes() > limits::kAudioBytes)
        return true;
    constexpr sf_count_t blockFrames = 4096;
    std::vector<float> block(blockFrames * file->channels());
    sf_count_t frames = 0;
    for (sf_count_t read = 0; (read = file->readf(block.data(), blockFrames)) > 0;)
        frames += read;
    // Some encoders write an MP3 file's length a little too long.
    return frames > 0 && frames >= file->frames() - (kind.is("mp3") ? file->frames() / 20 : 0);
}

} // namespace

void inspectSound(const QByteArray& bytes, Inspection& inspection)
{
    SoundFile file(bytes);
    if (!file.isOpen() || !decodesWhole(bytes, file)) {
        inspection.addCorrupt(Text::tr("the sound does not decode to its end"));
        return;
    }
    inspection.cost.audioBytes = file.decodedBytes();
    const auto secondsAt
        = [&](qint64 frame) { return std::round(static_cast<double>(frame) * 1000 / file->samplerate()) / 1000; };
    inspection.stats
        = {{"seconds", secondsAt(file->frames())}, {"channels", file->channels()}, {"rate", file->samplerate()}};
    if (const std::optional<Loop> loop = statedLoopOf(bytes, file); loop && loop->isPlayableAt(file->samplerate()))
        inspection.stats.update({{"loopStart", secondsAt(loop->start)}, {"loopEnd", secondsAt(loop->end)}});
}

} // namespace tsumiki
