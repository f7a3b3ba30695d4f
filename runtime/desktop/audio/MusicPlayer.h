#pragma once

#include "media/Song.h"
#include "player/MusicState.h"

#include <SDL_audio.h>

#include <limits>
#include <list>
#include <memory>
#include <mutex>
#include <span>

namespace tsumiki {

/// The music that is playing, and that which is fading out. It decodes only what the device is about to play. Any
/// thread may call it.
class MusicPlayer {
public:
    /// In place of what `owner` is playing on its channel. An empty `file` is silence. Returns false for one that
    /// cannot be played.
    bool play(const QByteArray& file, const player::MusicChange& tune, const void* owner);
    /// Adds to stereo at `Sound::kRate`.
    void mixInto(std::span<qint16> samples, float gain);

private:
    struct MusicTrack {
        std::unique_ptr<Song> song;
        std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> converter;
        const void* owner = nullptr;
        player::Channel channel = player::Channel::Music;
        float loudness = 0;
        /// Of the loudness, at each sample.
        float rise = 0;
        /// Of the song's.
        qint64 framesLeft = std::numeric_limits<qint64>::max();

        /// That many, with silence for what the song cannot give.
        std::vector<float> take(std::size_t count);
    };

    std::mutex m_mutex;
    std::list<MusicTrack> m_decks;
};

} // namespace tsumiki
