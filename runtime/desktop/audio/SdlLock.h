#pragma once

#include <mutex>

namespace tsumiki {

/// Held while a part of SDL is started or stopped. The parts count their uses of each other with no lock of their own.
inline std::mutex& sdlMutex()
{
    static std::mutex mutex;
    return mutex;
}

} // namespace tsumiki
