#pragma once

#include "core/input/Input.h"

namespace tsumiki::core {

/// Input that waits for its tick. It stays packed, since hours of it have to fit in the module's memory.
class PendingInput {
public:
    void clear() { *this = {}; }

    void append(std::span<const std::uint8_t> packed)
    {
        m_bytes.erase(m_bytes.begin(), m_bytes.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_played, 0)));
        m_bytes.insert(m_bytes.end(), packed.begin(), packed.end());
    }

    /// Hands over all that is stamped up to `tick`.
    void play(int tick, InputQueue& queue)
    {
        Reader reader(std::span{m_bytes}.subspan(m_played));
        for (InputEvent event; reader.bytesLeft() > 0; m_played = m_bytes.size() - reader.bytesLeft()) {
            reader.read(event);
            if (!reader.isSound() || event.tick > tick)
                return;
            queue.push(event.seat, event.change);
        }
    }

private:
    Bytes m_bytes;
    std::size_t m_played = 0;
};

} // namespace tsumiki::core
