#include "web/PageSounds.h"

#include "common/SizeLimits.h"
#include "media/Mp3.h"
#include "media/SoundFile.h"

#include <samplerate.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace tsumiki {
namespace {

/// Some browsers begin an MP3 file a little late. That shows in a short sound, which takes little room as WAV anyway.
constexpr int kLongestWavSeconds = 3;

/// At `mp3RateFor` its rate, which is also one that every browser takes in a WAV file.
QByteArray encodeForPage(int format, std::vector<float> samples, int channels, int rate)
{
    if (mp3RateFor(rate) != rate && !samples.empty()) {
        SRC_DATA job{};
        job.src_ratio = static_cast<double>(mp3RateFor(rate)) / rate;
        job.data_in = samples.data();
        job.input_frames = std::ssize(samples) / channels;
        job.output_frames = job.input_frames * mp3RateFor(rate) / rate + 1;
        std::vector<float> resampled(job.output_frames * channels);
        job.data_out = resampled.data();
        src_simple(&job, SRC_SINC_FASTEST, channels);
        resampled.resize(job.output_frames_gen * channels);
        samples = std::move(resampled);
    }
    // Decoding and resampling overshoot, and libsndfile would wrap that round.
    for (float& sample : samples)
        sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
    SoundFile file(format, channels, mp3RateFor(rate));
    file.write(samples);
    return file.finish();
}

} // namespace

int mp3RateFor(int rate)
{
    constexpr std::array rates{8000, 11'025, 12'000, 16'000, 22'050, 24'000, 32'000, 44'100, 48'000};
    return *std::lower_bound(rates.begin(), rates.end() - 1, rate);
}

QByteArray encodeMp3(std::vector<float> samples, int channels, int rate)
{
    return encodeForPage(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, std::move(samples), channels, rate);
}

QByteArray soundForPage(const QByteArray& file)
{
    SoundFile sound(file);
    if (!sound.isOpen() || sound.decodedBytes() > limits::kAudioBytes)
        return file;
    if (sound.suitsBrowsers() && (sound->format() & SF_FORMAT_TYPEMASK) != SF_FORMAT_OGG)
        return startsAsMp3(file) ? withLengthHeader(file) : file;
    const int channels = std::min(sound->channels(), 2);
    const int rate = sound->samplerate();
    const qint64 frames = sound->frames();
    return frames > qint64{kLongestWavSeconds} * rate
        ? encodeMp3(sound.read(frames, channels), channels, rate)
        : encodeForPage(SF_FORMAT_WAV | SF_FORMAT_PCM_16, sound.read(frames, channels), channels, rate);
}

} // namespace tsumiki
