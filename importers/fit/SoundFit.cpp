#include "importers/fit/SoundFit.h"

#include "importers/check/FileKind.h"
#include "media/LoopPoints.h"
#include "media/OggPages.h"
#include "project/storage/Files.h"

#include <samplerate.h>

#include <memory>

namespace tsumiki {
namespace {

struct Quality {
    int channels;
    int rate;
};

/// From best to worst. Stereo goes before the treble does.
constexpr std::array<Quality, 10> kQualities{{{2, 48'000},
                                              {2, 44'100},
                                              {2, 32'000},
                                              {1, 48'000},
                                              {1, 44'100},
                                              {1, 32'000},
                                              {1, 22'050},
                                              {1, 16'000},
                                              {1, 11'025},
                                              {1, 8000}}};

/// Ogg files that were joined end to end are one file, of which libsndfile reads only the first part.
QByteArrayList partsOfSound(const QByteArray& bytes)
{
    QByteArrayList parts(1);
    for (const OggPage& page : soundPagesOf(bytes)) {
        parts.last().append(page.bytes);
        if (page.endsStream)
            parts.emplaceBack();
    }
    parts.removeAll(QByteArray());
    return parts.size() > 1 ? parts : QByteArrayList{bytes};
}

/// A block at a time, so that a long source costs no memory.
bool appendResampled(SoundFile& target, SoundFile& source, Quality quality)
{
    constexpr long blockFrames = 4096;
    const std::unique_ptr<SRC_STATE, decltype(&src_delete)> resampler(
        src_new(SRC_SINC_FASTEST, quality.channels, nullptr), src_delete);
    std::vector<float> written(blockFrames * quality.channels);
    const float silence = 0;
    SRC_DATA job{};
    job.src_ratio = static_cast<double>(quality.rate) / source->samplerate();
    job.data_out = written.data();
    job.output_frames = blockFrames;

    while (job.end_of_input == 0) {
        const std::vector<float> mixed = source.read(blockFrames, quality.channels);
        job.input_frames = std::ssize(mixed) / quality.channels;
        job.end_of_input = job.input_frames < blockFrames ? 1 : 0;
        // The resampler takes no null, even for nothing.
        job.data_in = mixed.empty() ? &silence : mixed.data();
        do {
            if (src_process(resampler.get(), &job) != 0)
                return false;
            target->writef(written.data(), job.output_frames_gen);
            job.data_in += job.input_frames_used * quality.channels;
            job.input_frames -= job.input_frames_used;
        } while (job.input_frames > 0 || (job.end_of_input != 0 && job.output_frames_gen > 0));
    }
    return true;
}

/// As Ogg Vorbis. The credit and the loop are those of `source`, which is the first of the parts.
QByteArray convert(const QByteArrayList& parts, SoundFile& source, Quality quality, const std::optional<Loop>& loop)
{
    SoundFile target(SF_FORMAT_OGG | SF_FORMAT_VORBIS, quality.channels, quality.rate);
    const auto resampled = [&](qint64 frame) { return frame * quality.rate / source->samplerate(); };
    if (const QString credit = source.credit(); !credit.isEmpty())
        target->setString(SF_STR_COPYRIGHT, credit.toUtf8().constData());
    if (loop)
        tagLoop(target, {resampled(loop->start), resampled(loop->end)});
    for (const QByteArray& bytes : parts) {
        if (SoundFile part(bytes); !appendResampled(target, part, quality))
            return {};
    }
    return target.finish();
}

/// Nothing unless each of them opens.
std::optional<double> secondsOfParts(const QByteArrayList& parts)
{
    double seconds = 0;
    for (const QByteArray& bytes : parts) {
        SoundFile part(bytes);
        if (!part.isOpen())
            return std::nullopt;
        seconds += static_cast<double>(part->frames()) / part->samplerate();
    }
    return seconds;
}

/// libsndfile gives what there is of a damaged FLAC file, without a word.
bool reachesItsEnd(SoundFile& source)
{
    constexpr qint64 blockFrames = 4096;
    qint64 frames = 0;
    for (qint64 read = 0; (read = std::ssize(source.read(blockFrames, 1))) > 0;)
        frames += read;
    return frames > 0 && frames >= source->frames();
}

} // namespace

Result<Fitted> fitSound(const QByteArray& bytes, const Cost& room)
{
    const bool isAdmittedFormat = kindOfContent(bytes).type == AssetType::Sound;
    const QByteArrayList parts = partsOfSound(bytes);
    const double seconds = secondsOfParts(parts).value_or(-1);
    SoundFile source(bytes);
    if (!source.isOpen() || seconds < 0
        || (isAdmittedFormat ? inspectAsset({}, bytes).breaks("corrupt") : !reachesItsEnd(source)))
        return failure(Text::tr("it is damaged (%1). Export or download it again."),
                       Text::tr("the sound does not decode to its end"));
    std::optional<Loop> loop = statedLoopOf(bytes, source);
    QStringList notes;
    if (loop && !loop->isPlayableAt(source->samplerate())) {
        loop.reset();
        notes << Text::tr("Its loop lies outside it, or is under a tenth of a second. As music, all of it repeats.");
    } else if (hasElaborateLoops(source)) {
        notes << Text::tr("As music, only its first loop repeats, forward and without end.");
    }
    if (isAdmittedFormat && parts.size() == 1 && source.suitsBrowsers() && bytes.size() <= room.bytes
        && source.decodedBytes() <= room.audioBytes)
        return Fitted{bytes, notes};

    if (seconds < 0.001)
        return failure(Text::tr("it is shorter than a millisecond, so nothing would be heard. Choose another sound."));
    for (const Quality step : kQualities) {
        const Quality quality{std::min(step.channels, source->channels()),
                              std::clamp(source->samplerate(), kQualities.back().rate, step.rate)};
        if ((seconds * quality.rate + 2) * quality.channels * sizeof(float) > static_cast<double>(room.audioBytes))
            continue;
        Fitted fitted{convert(parts, source, quality, loop), QStringList{Text::tr("Converted to Ogg Vorbis.")} + notes};
        if (fitted.bytes.isEmpty() || fitted.bytes.size() > room.bytes)
            continue;
        if (quality.channels != source->channels())
            fitted.changes << fill(Text::tr("Mixed down from %1 channels to %2."), source->channels(),
                                   quality.channels);
        if (quality.rate != source->samplerate())
            fitted.changes << fill(Text::tr("Resampled from %1 Hz to %2 Hz."), source->samplerate(), quality.rate);
        return fitted;
    }
    return failure(
        Text::tr("at %1 seconds it does not fit, at any quality, in the %2 left for decoded sound and the %3 left for "
                 "files. Shorten it, or remove another asset."),
        QString::number(seconds, 'f', 0), sizeText(room.audioBytes), sizeText(room.bytes));
}

} // namespace tsumiki
