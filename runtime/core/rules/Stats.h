#pragma once

#include "core/match/World.h"

// An entity's numbers, where its kind may give them as expressions.

namespace tsumiki::core {

/// 0 for one that has none. `depth` is as a `MatchScope` has it.
int maxHealthOf(const World& world, int slot, int depth = 0);
/// Of one of the present map's things that is not in the world.
int maxHealthAsPlaced(const World& world, Subject thing, int depth = 0);
/// What it has left. That is at least 1 for one that has any, however far its most has fallen.
int healthOf(const World& world, int slot, int depth = 0);

// These may use up random numbers.
int damageOf(World& world, int slot);
/// The hits of a blow that get through its defence.
int hitsTaken(World& world, int slot, int hits);

/// An entity's kind, with the speed and the jump that it has now. It lasts until a kind is added.
class PresentKind {
public:
    PresentKind() = default;
    PresentKind(const World& world, int slot);

    const Kind& get() const { return m_changed ? *m_changed : *m_declared; }
    /// Null where it is as it was declared.
    const Kind* changed() const { return m_changed.get(); }

private:
    const Kind* m_declared = nullptr;
    std::shared_ptr<Kind> m_changed;
};

} // namespace tsumiki::core
