#pragma once

#include "core/match/World.h"

namespace tsumiki::playtest {

/// What a person's hands do in one tick.
struct Gesture {
    enum class Jump : std::uint8_t { None, Press, Hold };
    enum class Handling : std::uint8_t { None, Use, Equip, Buy, Sell, Unequip };
    static constexpr std::int16_t kStill = -1;
    static constexpr std::int16_t kNoKey = -1;

    /// As `facing` counts. Where the mouse does not look, the keys give the nearest of eight ways.
    std::int16_t heading = kStill;
    Jump jump = Jump::None;
    bool runs = false;
    bool attacks = false;
    /// It also goes on from a message, closes a shop, and enters `typed` where a text is asked for.
    bool talks = false;
    /// From 1.
    std::int8_t choice = 0;
    /// A `core::Key` to tap.
    std::int16_t key = kNoKey;
    /// What is done with the item at that place in the blueprint's, and how many are bought or sold.
    Handling handling = Handling::None;
    int item = 0;
    int count = 1;
    /// Whether it skips the scene that is playing.
    bool skips = false;
    /// With none, it makes up a name.
    core::Name typed = {};

    bool operator==(const Gesture&) const = default;
};

/// The first seat's gestures, tick after tick.
class Route {
public:
    void add(const Gesture& gesture, int ticks = 1);
    void append(const Route& more);
    int ticks() const { return m_ticks; }
    /// From one tick up to another.
    Route part(int begin, int end) const;
    /// One for each tick.
    std::vector<Gesture> gestures() const;

    /// Until `visit` returns false. Returns whether it never did.
    template<typename Visitor> bool follow(Visitor visit) const
    {
        for (const Stroke& stroke : m_strokes) {
            for (int tick = 0; tick < stroke.ticks; ++tick) {
                if (!visit(stroke.gesture))
                    return false;
            }
        }
        return true;
    }

private:
    struct Stroke {
        Gesture gesture;
        int ticks = 0;
    };

    std::vector<Stroke> m_strokes;
    int m_ticks = 0;
};

/// Runs one tick with the keys and the mouse that make `gesture`, and adds them to `log`. Returns whether the match
/// goes on.
bool perform(core::World& world, const Gesture& gesture, core::InputEvents* log = nullptr);

bool isWon(const core::World& world);

/// The way from `from` to `goal` in eight directions: aslant until it is in line, and then straight.
std::int16_t headingToward(const core::Vec3& from, const core::Vec3& goal, int speed);

} // namespace tsumiki::playtest
