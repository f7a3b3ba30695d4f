#include "core/physics/Jumping.h"

#include "core/base/IntegerMath.h"

namespace tsumiki::core {
namespace {

/// What is left of the upward speed of a jump that is cut short, in percent.
constexpr int kShortHopSpeed = 45;

const KeySet& jumpKeys()
{
    static const KeySet keys{"Space"};
    return keys;
}

} // namespace

bool holdsJump(const SeatInput& input)
{
    return input.isDown(jumpKeys());
}

bool Jumping::steer(Motion& walker, const Kind& kind, const SeatInput& input, bool mayJump)
{
    const Feel& feel = kind.feel;
    const bool isHeld = mayJump && holdsJump(input);
    const bool isPressed = mayJump && input.wasPressed(jumpKeys());
    int& speed = walker.velocity.y;
    if (walker.grounded)
        m_airJumps = 0;

    const bool hasFooting = walker.grounded || (m_graceLeft > 0 && speed <= 0);
    const bool leavesGround = hasFooting && (isHeld || m_waitLeft > 0);
    // In the air, a jump must not slow what a spring has launched.
    const bool leavesAir = !hasFooting && isPressed && m_airJumps < feel.airJumps && speed < jumpSpeed(kind);
    if (leavesGround || leavesAir) {
        speed = jumpSpeed(kind);
        m_rise = feel.shortHop ? speed : 0;
        m_airJumps += leavesAir ? 1 : 0;
        m_graceLeft = m_waitLeft = 0;
        return speed > 0;
    }

    m_graceLeft = walker.grounded ? feel.coyote : std::max(m_graceLeft - 1, 0);
    m_waitLeft = isPressed ? feel.buffer : std::max(m_waitLeft - 1, 0);
    const bool isOwnRise = speed > 0 && speed <= m_rise;
    if (isOwnRise && !isHeld)
        speed = static_cast<int>(std::int64_t{speed} * kShortHopSpeed / 100);
    m_rise = isOwnRise && isHeld ? speed : 0;
    return false;
}

bool Jumping::isValid() const
{
    return isCount(m_graceLeft) && isCount(m_waitLeft) && isCount(m_airJumps) && isCount(m_rise);
}

std::vector<Vec3> arcOf(const Kind& kind, LeapStyle style)
{
    constexpr int longest = 20 * kTicksPerSecond;
    const Key jump = jumpKeys().keys.front();
    const Land level;
    Space space(level);
    SeatInput input;
    input.apply(KeyChange{keyNamed("KeyW").value_or(0), true});
    input.apply(KeyChange{keyNamed("ShiftLeft").value_or(0), style.runs});

    Motion walker{.position = {}, .velocity = {}, .radius = 1, .grounded = true};
    Jumping jumping;
    std::vector<Vec3> arc{walker.position};
    for (int jumpsLeft = 1 + (style.usesAirJumps ? kind.feel.airJumps : 0); std::ssize(arc) < longest;) {
        input.beginTick();
        if (jumpsLeft > 0 && walker.velocity.y <= 0) {
            --jumpsLeft;
            for (const bool isDown : {false, true, !style.taps})
                input.apply(KeyChange{jump, isDown});
        }
        jumping.steer(walker, kind, input);
        steerWalker(walker, kind, input, kMilliDegreesPerTurn / 4);
        moveWalker(walker, kind, space, {kMaxSpeed, kMaxSpeed, kMaxSpeed});
        arc.push_back(walker.position);
        if (walker.grounded)
            break;
    }
    return arc;
}

} // namespace tsumiki::core
