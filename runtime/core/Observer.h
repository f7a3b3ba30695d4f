#pragma once

#include "Entities.h"

namespace tsumiki::core {

/// Why a match cannot go on.
enum class Trouble { NoSuchMap, TooManyHits };

/// Is told what the rules do by themselves, as they do it. The script layer keeps its own side in step by this. As it
/// stands it ignores everything, which is all that a self-contained game needs.
class Observer {
public:
    virtual ~Observer() = default;

    /// The entity is still there.
    virtual void removing(int /*slot*/) {}
    /// The terrain is there, and no entity yet.
    virtual void loadedMap() {}
    virtual void spawned(int /*slot*/) {}
    virtual void touched(int /*seat*/, int /*slot*/) {}
    virtual void scored(int /*points*/) {}
    /// Returns the lives that are left, since a script may have changed them.
    virtual int lostLife(int left) { return left; }
    virtual void endedMatch() {}
    virtual void failed(Trouble /*trouble*/, const Name& /*map*/) {}
};

} // namespace tsumiki::core
