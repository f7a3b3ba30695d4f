#include "desktop/audio/Jukebox.h"

#include "desktop/audio/Sound.h"

#include <algorithm>

namespace tsumiki {

bool Jukebox::play(const QByteArray& file, const player::Tune& tune, const void* owner)
{
    const auto rise = static_cast<float>(1 / std::max(tune.fade * 2 * Sound::kRate, 1.0));
    Deck deck{std::make_unique<Song>(file), {nullptr, SDL_FreeAudioStream}, owner, 0, rise};
    if (Song& song = *deck.song; song.isOpen()) {
        song.seek(qRound64(tune.seconds * song.rate()));
        deck.converter.reset(SDL_NewAudioStream(AUDIO_F32SYS, static_cast<Uint8>(song.channels()), song.rate(),
                                                AUDIO_F32SYS, 2, Sound::kRate));
    }

    const std::scoped_lock lock(m_mutex);
    // One that is still fading gives way, so that quick changes do not pile up.
    m_decks.remove_if([owner](const Deck& each) { return each.owner == owner && each.rise < 0; });
    for (Deck& each : m_decks)
        each.rise = each.owner == owner ? -rise : each.rise;
    if (!deck.converter)
        return file.isEmpty();
    m_decks.push_back(std::move(deck));
    return true;
}

void Jukebox::mixInto(std::span<qint16> samples, float gain)
{
    constexpr float loudest = std::numeric_limits<qint16>::max();
    const std::scoped_lock lock(m_mutex);
    for (Deck& deck : m_decks) {
        const std::vector<float> music = deck.take(samples.size());
        for (std::size_t at = 0; at < samples.size(); ++at) {
            deck.loudness = std::clamp(deck.loudness + deck.rise, 0.0F, 1.0F);
            const float sum = static_cast<float>(samples[at]) + music[at] * deck.loudness * gain * loudest;
            samples[at] = static_cast<qint16>(qBound(-loudest, sum, loudest));
        }
    }
    m_decks.remove_if([](const Deck& deck) { return deck.rise < 0 && deck.loudness == 0; });
}

std::vector<float> Jukebox::Deck::take(std::size_t count) const
{
    constexpr qint64 framesARead = 2048;
    const auto bytesOf
        = [](const std::vector<float>& samples) { return static_cast<int>(samples.size() * sizeof(float)); };
    std::vector<float> samples(count);
    while (SDL_AudioStreamAvailable(converter.get()) < bytesOf(samples)) {
        const std::vector<float> more = song->read(framesARead);
        if (more.empty() || SDL_AudioStreamPut(converter.get(), more.data(), bytesOf(more)) != 0)
            break;
    }
    SDL_AudioStreamGet(converter.get(), samples.data(), bytesOf(samples));
    return samples;
}

} // namespace tsumiki
