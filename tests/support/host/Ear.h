#pragma once

#include <SDL_mixer.h>

#include <atomic>

namespace tsumiki {

/// Hears what this process plays, for as long as it exists.
class Ear {
public:
    Ear()
    {
        Mix_SetPostMix([](void* level, Uint8* bytes,
                          int) { *static_cast<std::atomic<int>*>(level) = *reinterpret_cast<Sint16*>(bytes); },
                       &m_level);
    }
    ~Ear() { Mix_SetPostMix(nullptr, nullptr); }

    /// Whether the latest sample is about this.
    bool hears(int level) const { return std::abs(m_level - level) < 10; }

private:
    std::atomic<int> m_level = 0;
};

} // namespace tsumiki
