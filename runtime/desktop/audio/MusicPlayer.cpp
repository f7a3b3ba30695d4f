#include "desktop/audio/MusicPlayer.h"

#include "desktop/audio/Sound.h"

#include <algorithm>

namespace tsumiki {

bool MusicPlayer::play(const QByteArray& file, const player::MusicChange& tune, const void* owner)
{
    const auto rise = static_cast<float>(1 / std::max(tune.fade * 2 * Sound::kRate, 1.0));
    MusicTrack track{std::make_unique<Song>(file), {nullptr, SDL_FreeAudioStream}, owner, tune.channel, 0, rise};
    if (Song& song = *track.song; song.isOpen()) {
        song.seek(qRound64(tune.seconds * song.rate()));
        if (tune.end)
            track.framesLeft = std::max<qint64>(qRound64((*tune.end - tune.seconds) * song.rate()), 0);
        track.converter.reset(SDL_NewAudioStream(AUDIO_F32SYS, static_cast<Uint8>(song.channels()), song.rate(),
                                                 AUDIO_F32SYS, 2, Sound::kRate));
    }

    const std::scoped_lock lock(m_mutex);
    const auto isReplaced = [&](const MusicTrack& each) { return each.owner == owner && each.channel == tune.channel; };
    // One that is still fading gives way, so that quick changes do not pile up.
    m_decks.remove_if([&](const MusicTrack& each) { return isReplaced(each) && each.rise < 0; });
    for (MusicTrack& each : m_decks)
        each.rise = isReplaced(each) ? -rise : each.rise;
    if (!track.converter)
        return file.isEmpty();
    m_decks.push_back(std::move(track));
    return true;
}

void MusicPlayer::mixInto(std::span<qint16> samples, float gain)
{
    constexpr float loudest = std::numeric_limits<qint16>::max();
    const std::scoped_lock lock(m_mutex);
    for (MusicTrack& track : m_decks) {
        const std::vector<float> music = track.take(samples.size());
        for (std::size_t at = 0; at < samples.size(); ++at) {
            track.loudness = std::clamp(track.loudness + track.rise, 0.0F, 1.0F);
            const float sum = static_cast<float>(samples[at]) + music[at] * track.loudness * gain * loudest;
            samples[at] = static_cast<qint16>(qBound(-loudest, sum, loudest));
        }
    }
    m_decks.remove_if([](const MusicTrack& track) { return track.rise < 0 && track.loudness == 0; });
}

std::vector<float> MusicPlayer::MusicTrack::take(std::size_t count)
{
    constexpr qint64 framesARead = 2048;
    const auto bytesOf
        = [](const std::vector<float>& samples) { return static_cast<int>(samples.size() * sizeof(float)); };
    std::vector<float> samples(count);
    while (SDL_AudioStreamAvailable(converter.get()) < bytesOf(samples)) {
        const std::vector<float> more = song->read(std::min(framesARead, framesLeft));
        framesLeft -= std::ssize(more) / song->channels();
        if (more.empty())
            SDL_AudioStreamFlush(converter.get());
        if (more.empty() || SDL_AudioStreamPut(converter.get(), more.data(), bytesOf(more)) != 0)
            break;
    }
    SDL_AudioStreamGet(converter.get(), samples.data(), bytesOf(samples));
    return samples;
}

} // namespace tsumiki
