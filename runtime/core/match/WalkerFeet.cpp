#include "core/match/WalkerFeet.h"

#include "core/base/Bearings.h"

namespace tsumiki::core {
namespace {

constexpr int kStrideLength = 1300;
/// Any shorter a time in the air is only a step down.
constexpr int kLeastTicksAloft = 5;

/// The top of the liquid that `feet` are in, if they are in any.
std::optional<int> liquidAround(const Land& land, const Vec3& feet)
{
    const std::optional<Cell> cell = land.layers().isPlain() ? std::nullopt : land.heights().cellAt(feet.x, feet.z);
    if (!cell)
        return std::nullopt;
    for (const Span& span : land.spansAt(*cell)) {
        if (span.hasLiquid && feet.y >= span.top * kBlock && feet.y < span.top * kBlock + kLiquidDepth)
            return span.top * kBlock + kLiquidDepth;
    }
    return std::nullopt;
}

} // namespace

void WalkerFeet::notice(const Entities& entities, const Land& land, Observer& observer)
{
    std::erase_if(bySlot, [&](const auto& each) { return !entities.holds(each.first, each.second.id); });
    for (auto& [slot, feet] : bySlot) {
        const Vec3 place = entities.vector(Column::X, slot);
        const int kind = entities.at(Column::Kind, slot);
        const std::optional<int> surface = liquidAround(land, place);
        if (std::exchange(feet.isWet, surface.has_value()) != surface.has_value() && surface)
            observer.happened(Feedback::Splash, kind, {place.x, *surface, place.z});

        if (entities.at(Column::Grounded, slot) == 0) {
            feet.ticksAloft = std::min(feet.ticksAloft + 1, kLeastTicksAloft);
            continue;
        }
        const bool lands = std::exchange(feet.ticksAloft, 0) >= kLeastTicksAloft;
        // By its own speed, since a lift that carries it makes no steps.
        feet.walked += static_cast<int>(
            std::min<std::int64_t>(groundDistance({}, entities.vector(Column::Vx, slot)), kStrideLength));
        if (!lands && feet.walked < kStrideLength)
            continue;
        feet.walked = 0;
        if (!feet.isWet)
            observer.happened(lands ? Feedback::Land : Feedback::Step, kind, place);
    }
}

bool WalkerFeet::isValid() const
{
    return std::all_of(bySlot.begin(), bySlot.end(), [](const std::pair<const int, Feet>& each) {
        const Feet& feet = each.second;
        return feet.id > 0 && feet.jumping.isValid() && isCount(feet.ticksAloft) && isCount(feet.walked);
    });
}

WalkerFeet::Feet& WalkerFeet::of(const Entities& entities, int slot)
{
    Feet& feet = bySlot[slot];
    if (!entities.holds(slot, feet.id))
        feet = {entities.at(Column::Id, slot)};
    return feet;
}

} // namespace tsumiki::core
