#pragma once

#include "Bodies.h"
#include "Cameras.h"
#include "MatchFlow.h"
#include "Random.h"

namespace tsumiki::core {

struct MatchSetup {
    std::uint32_t seed = 0;
    CameraMode camera = CameraMode::Fixed;
    int rounds = 1;
    int countdownTicks = 0;
    /// A side of 0 is taken from the map.
    Field field{0, 0, 0};
};

/// The whole simulation state of one match, except the game's own JSON.
/// A tick is `readInput`, `steer`, the game's `tick(g)`, then `move`.
class World {
public:
    explicit World(const MatchSetup& setup);

    Entities& entities() { return m_entities; }
    InputQueue& input() { return m_input; }
    MatchFlow& flow() { return m_flow; }
    Random& random() { return m_random; }
    const Heightmap& map() const { return m_map; }
    const Field& field() const { return m_field; }

    /// Replaces the terrain and removes every entity.
    void loadMap(Heightmap map);
    /// Refuses a cell off the map, and a block that would hold part of a walker.
    bool setHeight(int x, int z, int blocks);
    /// An editor's change: it overrides whatever stands there.
    void patchMap(Cell corner, const Heightmap& patch);
    /// An editor's change to a running match. Follow a run of them with `liftBuried`, which puts whatever is now inside
    /// those cells on top of them.
    void editCell(Cell cell, int blocks);
    void liftBuried();
    /// The cells changed since the last call.
    CellRect takeChangedCells();

    /// Puts an entity on the terrain under it.
    void rest(int slot);

    void readInput() { m_input.deliver(); }
    void steer();
    void move();
    /// Turns a seat to face where the rules pointed its walker. Call after the rules have run.
    void adoptFacings();

    /// The entity that `seat`'s camera rides on and the mouse turns, or 0.
    int followedId(int seat) const { return m_followed[seat].id; }
    /// Grows whenever the rules, not the mouse, turn `seat`.
    int turnCount(int seat) const { return m_followed[seat].turnCount; }
    /// The camera of `seat`, `alpha` thousandths of the way through the last move.
    CameraPose camera(int seat, Look look, int alpha, int viewWidth, int viewHeight) const;
    Ray pointerRay(int seat) const;
    /// Where the rules have put the camera, if they have. Pointer rays that the input leaves out go through it.
    void steerCamera(const std::optional<CameraPose>& pose) { m_steered = pose; }

    void addTo(Hasher& hasher) const;

private:
    /// The entity that a seat's camera rides on.
    struct Followed {
        int slot = 0;
        int id = 0;
        int facing = 0;
        int turnCount = 0;
    };

    void steerSeats();
    void steerBehaviours();
    Motion motionOf(int slot) const;
    void store(int slot, const Motion& motion);

    MatchSetup m_setup;
    Entities m_entities;
    InputQueue m_input;
    MatchFlow m_flow;
    Random m_random;
    Heightmap m_map;
    Field m_field;
    CellRect m_changedCells;
    CellRect m_editedCells;
    std::array<Followed, kMaxSeats> m_followed;
    std::optional<CameraPose> m_steered;
};

} // namespace tsumiki::core
