#pragma once

#include "desktop/audio/MusicPlayer.h"
#include "desktop/audio/Sound.h"

#include <QElapsedTimer>

#include <SDL_mixer.h>

#include <array>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

namespace tsumiki {

/// SDL_mixer, which a process has only one of. It opens the sound device again when that has gone and come back, and
/// sounds go on from where they would be by then. Any thread may call it.
class Mixer {
public:
    /// It lasts for as long as anyone holds it. With no sound device it is silent.
    static std::shared_ptr<Mixer> shared();
    Mixer();
    ~Mixer();

    void play(std::shared_ptr<const Sound> sound, const void* owner);
    void stopAllOf(const void* owner);
    MusicPlayer& musicPlayer() { return m_musicPlayer; }
    /// Of sounds and of music, each from 0, which is silent, to 1.
    static void setGains(double sounds, double music);

private:
    /// Past this, a new sound takes the place of the oldest.
    static constexpr int kChannels = 32;

    struct Voice {
        std::shared_ptr<const Sound> sound;
        const void* owner = nullptr;
        QElapsedTimer age;
        Mix_Chunk chunk{};

        /// How many samples ago it began.
        qint64 place() const { return age.elapsed() * (Sound::kRate / 1000) * 2; }
        bool isOver() const { return !sound || place() >= std::ssize(sound->samples); }
    };

    void open();
    void close();
    void watch(const std::stop_token& stop);
    void start(int channel, qint64 place);
    void stop(int channel);

    std::mutex m_mutex;
    std::array<Voice, kChannels> m_voices;
    MusicPlayer m_musicPlayer;
    bool m_isOpen = false;
    /// The one that has worked.
    std::string m_driver;
    std::jthread m_watcher;
};

} // namespace tsumiki
