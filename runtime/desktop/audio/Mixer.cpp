#include "desktop/audio/Mixer.h"

#include "desktop/audio/SdlLock.h"

#include <SDL.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <condition_variable>

namespace tsumiki {
namespace {

/// About 40 ms. With less, a busy machine leaves gaps.
constexpr int kFramesABuffer = 2048;
constexpr std::chrono::milliseconds kWatchPeriod{500};

std::atomic<float> musicGain = 1;

void mixMusic(void* musicPlayer, Uint8* bytes, int size)
{
    static_cast<MusicPlayer*>(musicPlayer)
        ->mixInto({reinterpret_cast<qint16*>(bytes), size / sizeof(qint16)}, musicGain);
}

bool hasDeviceGone()
{
    bool hasGone = false;
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_AUDIODEVICEADDED, SDL_AUDIODEVICEREMOVED) > 0;)
        hasGone = hasGone || (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.iscapture == 0);
    return hasGone;
}

} // namespace

std::shared_ptr<Mixer> Mixer::shared()
{
    static std::mutex mutex;
    static std::weak_ptr<Mixer> latest;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<Mixer> mixer = latest.lock();
    if (!mixer)
        latest = mixer = std::make_shared<Mixer>();
    return mixer;
}

Mixer::Mixer()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Tsumiki");
    open();
    if (m_isOpen)
        m_watcher = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

Mixer::~Mixer()
{
    m_watcher = {};
    close();
}

void Mixer::play(std::shared_ptr<const Sound> sound, const void* owner)
{
    const std::scoped_lock lock(m_mutex);
    const auto ageOf = [](const Voice& voice) {
        return voice.sound ? std::pair(voice.isOver(), voice.place())
                           : std::pair(true, std::numeric_limits<qint64>::max());
    };
    const auto channel = static_cast<int>(std::ranges::max_element(m_voices, {}, ageOf) - m_voices.begin());
    stop(channel);
    m_voices[channel].sound = std::move(sound);
    m_voices[channel].owner = owner;
    m_voices[channel].age.start();
    start(channel, 0);
}

void Mixer::stopAllOf(const void* owner)
{
    const std::scoped_lock lock(m_mutex);
    for (int channel = 0; channel < kChannels; ++channel) {
        if (m_voices[channel].owner == owner)
            stop(channel);
    }
}

void Mixer::setGains(double sounds, double music)
{
    Mix_MasterVolume(static_cast<int>(std::ceil(sounds * MIX_MAX_VOLUME)));
    musicGain = static_cast<float>(music);
}

void Mixer::open()
{
    const std::scoped_lock lock(sdlMutex());
    // While a sound server restarts, another driver would take the card from under it.
    SDL_SetHint(SDL_HINT_AUDIODRIVER, m_driver.empty() ? nullptr : m_driver.c_str());
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    m_isOpen = Mix_OpenAudioDevice(Sound::kRate, AUDIO_S16SYS, 2, kFramesABuffer, nullptr, 0) == 0;
    if (!m_isOpen)
        return SDL_QuitSubSystem(SDL_INIT_AUDIO);
    m_driver = SDL_GetCurrentAudioDriver();
    Mix_AllocateChannels(kChannels);
    Mix_HookMusic(mixMusic, &m_musicPlayer);
    for (int channel = 0; channel < kChannels; ++channel) {
        if (m_voices[channel].sound)
            start(channel, m_voices[channel].place());
    }
}

void Mixer::close()
{
    if (!std::exchange(m_isOpen, false))
        return;
    const std::scoped_lock lock(sdlMutex());
    Mix_HookMusic(nullptr, nullptr);
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Mixer::watch(const std::stop_token& stop)
{
    std::condition_variable_any stopped;
    std::unique_lock lock(m_mutex);
    while (!stopped.wait_for(lock, stop, kWatchPeriod, [&] { return stop.stop_requested(); })) {
        if (m_isOpen && hasDeviceGone())
            close();
        if (!m_isOpen)
            open();
    }
}

void Mixer::start(int channel, qint64 place)
{
    Voice& voice = m_voices[channel];
    if (!m_isOpen || place >= std::ssize(voice.sound->samples))
        return;
    // The library only reads them.
    voice.chunk = {0, reinterpret_cast<Uint8*>(const_cast<qint16*>(voice.sound->samples.data() + place)),
                   static_cast<Uint32>((voice.sound->samples.size() - place) * sizeof(qint16)), MIX_MAX_VOLUME};
    Mix_PlayChannel(channel, &voice.chunk, 0);
}

void Mixer::stop(int channel)
{
    if (m_isOpen)
        Mix_HaltChannel(channel);
    m_voices[channel] = {};
}

} // namespace tsumiki
