#pragma once

#include <chrono>
#include <thread>

namespace tsumiki {

/// Calls `isSettled` until it returns true or `patience` runs out, and at least once.
template<typename Attempt> void retryFor(std::chrono::milliseconds patience, Attempt isSettled)
{
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!isSettled() && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

} // namespace tsumiki
