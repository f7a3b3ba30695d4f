#include "playtest/Route.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/tick/Tick.h"

#include <cstdlib>

namespace tsumiki::playtest {
namespace {

constexpr int kEighth = core::kFullTurn / 8;

/// Changes the first seat's input by as little as will do.
class Hands {
public:
    explicit Hands(core::World& world) : m_seat(world.input.seat(0)), m_tick(world.flow.step()) {}

    void hold(core::Key key, bool isDown)
    {
        if (m_seat.isHeld(key) != isDown)
            add(core::KeyChange{key, isDown});
    }
    void pressAnew(core::Key key)
    {
        hold(key, false);
        add(core::KeyChange{key, true});
    }
    void tap(core::Key key)
    {
        pressAnew(key);
        add(core::KeyChange{key, false});
    }
    void command(const core::ScreenCommand& command) { add(command); }
    /// Turns the seat where it can be turned. Returns the eighths of a turn to the left that remain for the keys.
    int aim(int heading, core::CameraMode camera)
    {
        const int wanted = heading * core::kMilli;
        const int yaw = core::turnsWithSeat(camera) ? m_seat.look().yaw : core::Viewing().yaw();
        const int eighths = camera == core::CameraMode::FirstPerson
            ? 0
            : core::wrap(core::roundDiv(wanted - yaw, std::int64_t{kEighth} * core::kMilli), 8);
        const int turned = core::wrap(wanted - eighths * kEighth * core::kMilli, core::kMilliDegreesPerTurn);
        if (core::turnsWithSeat(camera) && turned != yaw)
            add(core::Look{turned, m_seat.look().pitch});
        return eighths;
    }
    const core::InputEvents& events() const { return m_events; }

private:
    void add(const core::InputChange& change) { m_events.push_back({m_tick, 0, change}); }

    const core::SeatInput& m_seat;
    int m_tick;
    core::InputEvents m_events;
};

core::ScreenCommand commandFor(const core::World& world, const Gesture& gesture)
{
    const core::Item& item = world.blueprint().items[gesture.item];
    switch (gesture.handling) {
    case Gesture::Handling::Use:
        return core::Use{item.name};
    case Gesture::Handling::Equip:
        return core::Equip{item.name};
    case Gesture::Handling::Unequip:
        return core::Unequip{item.slot};
    case Gesture::Handling::Buy:
        return core::Buy{item.name, gesture.count};
    default:
        return core::Sell{item.name, gesture.count};
    }
}

} // namespace

void Route::add(const Gesture& gesture, int ticks)
{
    if (m_strokes.empty() || m_strokes.back().gesture != gesture)
        m_strokes.push_back({gesture});
    m_strokes.back().ticks += ticks;
    m_ticks += ticks;
}

void Route::append(const Route& more)
{
    for (const Stroke& stroke : more.m_strokes)
        add(stroke.gesture, stroke.ticks);
}

Route Route::part(int begin, int end) const
{
    Route route;
    int tick = 0;
    for (const Stroke& stroke : m_strokes) {
        if (const int ticks = std::min(tick + stroke.ticks, end) - std::max(tick, begin); ticks > 0)
            route.add(stroke.gesture, ticks);
        tick += stroke.ticks;
    }
    return route;
}

std::vector<Gesture> Route::gestures() const
{
    std::vector<Gesture> all;
    for (const Stroke& stroke : m_strokes)
        all.insert(all.end(), stroke.ticks, stroke.gesture);
    return all;
}

bool perform(core::World& world, const Gesture& gesture, core::InputEvents* log)
{
    // Each is a quarter turn to the left of the one before.
    static const core::KeySet ways{"KeyW", "KeyA", "KeyS", "KeyD"};
    static const core::KeySet digits{"Digit1", "Digit2", "Digit3", "Digit4", "Digit5",
                                     "Digit6", "Digit7", "Digit8", "Digit9"};
    static const auto [jump, run, attack, talk] = [] {
        const core::KeySet set{"Space", "ShiftLeft", "KeyF", "KeyE"};
        return std::tuple(set.keys[0], set.keys[1], set.keys[2], set.keys[3]);
    }();

    Hands hands(world);
    const bool walks = gesture.heading != Gesture::kStill;
    const int eighths = walks ? hands.aim(gesture.heading, world.blueprint().meta.camera) : 0;
    for (int way = 0; way < 4; ++way)
        hands.hold(ways.keys[way], walks && core::wrap(eighths - 2 * way + 1, 8) <= 2);
    if (gesture.jump == Gesture::Jump::Press)
        hands.pressAnew(jump);
    else
        hands.hold(jump, gesture.jump == Gesture::Jump::Hold);
    hands.hold(run, gesture.runs);
    hands.hold(attack, gesture.attacks);
    const core::Dialogue::Message* message = world.dialogue.shown();
    // A route may be older than the game's list of items.
    if (gesture.handling != Gesture::Handling::None && gesture.item >= 0
        && gesture.item < std::ssize(world.blueprint().items))
        hands.command(commandFor(world, gesture));
    if (gesture.skips)
        hands.command(core::Skip());
    if (gesture.talks && message && message->isTyped)
        hands.command(core::Enter{gesture.typed.empty() ? u"Tsumiki" : gesture.typed});
    else if (gesture.talks && message && message->isShop)
        hands.command(core::Close());
    else if (gesture.talks)
        hands.tap(talk);
    if (gesture.key != Gesture::kNoKey)
        hands.tap(gesture.key);
    if (gesture.choice > 0)
        hands.tap(digits.keys[gesture.choice - 1]);

    if (log)
        log->insert(log->end(), hands.events().begin(), hands.events().end());
    return core::playTick(world, hands.events()) && world.flow.phase() != core::Phase::Over;
}

bool isWon(const core::World& world)
{
    return world.flow.phase() == core::Phase::Over && world.flow.winner() == 0;
}

std::int16_t headingToward(const core::Vec3& from, const core::Vec3& goal, int speed)
{
    const auto side = [speed](std::int64_t way) { return 2 * std::abs(way) <= speed ? 1 : way < 0 ? 0 : 2; };
    constexpr std::array<std::array<std::int16_t, 3>, 3> headings{
        {{225, 180, 135}, {270, Gesture::kStill, 90}, {315, 0, 45}}};
    return headings[side(std::int64_t{goal.z} - from.z)][side(std::int64_t{goal.x} - from.x)];
}

} // namespace tsumiki::playtest
