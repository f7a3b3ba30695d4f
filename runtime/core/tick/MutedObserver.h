#pragma once

#include "core/match/Observer.h"

namespace tsumiki::core {

/// Passes on all but sounds and small effects, for the ticks of a scene that is skipped.
class MutedObserver : public Observer {
public:
    explicit MutedObserver(Observer& told) : m_told(told) {}

    void removing(int slot) override { m_told.removing(slot); }
    void loadedMap() override { m_told.loadedMap(); }
    void changedHeight(Cell cell) override { m_told.changedHeight(cell); }
    void spawned(int slot) override { m_told.spawned(slot); }
    /// A game's visual may keep what a signal has told it.
    void signalled(const Name& name, int seat, const Vec3& place) override { m_told.signalled(name, seat, place); }
    void warned(Warning warning, const Name& owner, const Name& path) override { m_told.warned(warning, owner, path); }
    void saved() override { m_told.saved(); }
    void endedMatch() override { m_told.endedMatch(); }
    void failed(MatchError error, const Name& names) override { m_told.failed(error, names); }

private:
    Observer& m_told;
};

} // namespace tsumiki::core
