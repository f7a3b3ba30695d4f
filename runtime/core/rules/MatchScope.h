#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

// What ids and expressions mean in a match.

namespace tsumiki::core {

/// The members of a thing that are its body's. Any other name is one of its own variables.
inline constexpr std::u16string_view kHealthMember = u"health";
inline constexpr std::u16string_view kMaxHealthMember = u"maxHealth";
inline constexpr std::u16string_view kFacingMember = u"facing";
/// For `x`, `y` and `z`. Null for any other name.
int Vec3::*axisNamed(std::u16string_view name);

/// What an id has turned out to mean.
struct Target {
    Subject subject = kMapItself;
    int map = 0;
    /// While it is in the world.
    std::optional<int> slot = {};
    bool isPlayer = false;
};

/// Who `self` and `player` are.
struct Viewpoint {
    Subject self = kMapItself;
    int map = 0;
    int seat = 0;
    /// That of `self`, where it is known. An entity may have no number yet.
    std::optional<int> slot = {};
    const Run* run = nullptr;

    static Viewpoint of(const Run& run)
    {
        return {.self = run.listener.subject, .map = run.home, .seat = run.seat, .run = &run};
    }
};

Target findTarget(const World& world, const Viewpoint& viewpoint, const Name& id);
/// Of its base.
std::optional<Vec3> placeOfTarget(const World& world, const Viewpoint& viewpoint, const Name& id);

/// Where a target's own variables are kept.
enum class Keeper { Nobody, Seat, Map, Run };
Keeper keeperOf(const World& world, const Viewpoint& viewpoint, const Name& id, const Target& target);

/// A match, as an expression reads it. It changes nothing but `random`.
class MatchScope : public Scope {
public:
    /// `depth` counts the kinds' numbers that are being worked out, each for the one before it.
    MatchScope(const World& world, const Viewpoint& viewpoint, Random& random, int depth = 0)
        : Scope(world.variables, random, viewpoint.run ? &viewpoint.run->frame.parameters : nullptr),
          m_world(world),
          m_viewpoint(viewpoint),
          m_depth(depth)
    {
    }

    Operand member(const Name& thing, const Name& name) const override;
    std::int64_t distance(const Name& from, const Name& to) const override;
    bool isEquipped(const Name& item) const override { return m_world.equipment.has(item); }
    std::int64_t bonus(const Name& name) const override;
    void warn(Warning warning) const override { m_warning = warning; }
    /// The last.
    std::optional<Warning> warning() const { return m_warning; }

private:
    const NamedValues* ownVariables(const Name& id, const Target& target) const;

    const World& m_world;
    Viewpoint m_viewpoint;
    int m_depth;
    mutable std::optional<Warning> m_warning;
};

/// What a variable holds, or 0.
Value valueOf(const World& world, const Viewpoint& viewpoint, const VariableName& variable);
/// Whether it would hold now. No random number is used up.
bool wouldHold(const World& world, const Viewpoint& viewpoint, const Expression& condition);

} // namespace tsumiki::core
