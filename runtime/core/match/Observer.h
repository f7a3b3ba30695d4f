#pragma once

#include "core/events/Warning.h"
#include "core/physics/Entities.h"
#include "core/terrain/Grid.h"

namespace tsumiki::core {

/// Why a match cannot go on.
enum class MatchError { NoSuchMap, EndlessEvents, TooManySpawns, Crowd };

/// What is worth a sound or a small effect. No rule goes by these. `Vanish` is any removal of one entity, and
/// `Death` is the loss of a life.
enum class Feedback { Jump, Land, Step, Splash, Talk, Hit, Vanish, Death };

/// Is told what the rules do by themselves, as they do it. The script layer keeps its own side in step by this. As it
/// stands it ignores everything, which is all that a self-contained game needs.
class Observer {
public:
    virtual ~Observer() = default;

    /// The entity is still there.
    virtual void removing(int /*slot*/) {}
    /// The terrain is there, and no entity yet but those that have walked onto it.
    virtual void loadedMap() {}
    virtual void changedHeight(Cell /*cell*/) {}
    virtual void spawned(int /*slot*/) {}
    /// An event sends the effect of that name, about what is at `place`.
    virtual void signalled(const Name& /*name*/, int /*seat*/, const Vec3& /*place*/) {}
    virtual void sounded(const Name& /*asset*/) {}
    /// To an entity of the kind with that index.
    virtual void happened(Feedback /*what*/, int /*kind*/, const Vec3& /*place*/) {}
    /// The entity has been healed, or struck: then `by` is less than 0, or 0 where nothing got through.
    virtual void changedHealth(int /*slot*/, int /*by*/) {}
    /// An event shows the small effect of that name.
    virtual void burst(const Name& /*effect*/, const Vec3& /*place*/) {}
    /// About the event of `owner`, or its action, that is at `path`. It may be told the same again and again.
    virtual void warned(Warning /*warning*/, const Name& /*owner*/, const Name& /*path*/) {}
    /// Now is the time for `savedGameOf`.
    virtual void saved() {}
    virtual void endedMatch() {}
    /// `names` is the map that there is none of, the kind of which a crowd is in one place, or the events that are to
    /// blame, with a line for each.
    virtual void failed(MatchError /*error*/, const Name& /*names*/) {}
};

} // namespace tsumiki::core
