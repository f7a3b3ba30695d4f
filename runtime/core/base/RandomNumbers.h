#pragma once

#include <cstdint>
#include <tuple>

namespace tsumiki::core {

/// The match's random numbers (SplitMix64). Replays depend on this exact sequence.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : m_state(seed) {}

    std::uint32_t next()
    {
        m_state += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return static_cast<std::uint32_t>((mixed ^ (mixed >> 31)) >> 32);
    }

    /// An integer from 0 to `count` - 1.
    int below(int count) { return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint32_t>(count)) >> 32); }

    friend auto fieldsOf(Random& random) { return std::tie(random.m_state); }

private:
    std::uint64_t m_state;
};

} // namespace tsumiki::core
