#pragma once

#include "core/base/RandomNumbers.h"
#include "core/events/Dialogue.h"
#include "core/events/MapMemories.h"
#include "core/events/PresentationState.h"
#include "core/events/Variables.h"
#include "core/match/Companions.h"
#include "core/match/Contacts.h"
#include "core/match/Equipment.h"
#include "core/match/EventQueue.h"
#include "core/match/Fights.h"
#include "core/match/Ground.h"
#include "core/match/HudState.h"
#include "core/match/MatchFlow.h"
#include "core/match/RespawnPoints.h"
#include "core/match/Slides.h"
#include "core/match/WalkerFeet.h"
#include "core/match/Walks.h"

namespace tsumiki::core {

inline constexpr int kNoMap = -1;

/// The entity that a seat's camera rides on.
struct Followed {
    int slot = 0;
    /// 0 for none.
    int id = 0;
    int facing = 0;
    /// Grows whenever the rules, not the mouse, turn the seat.
    int turnCount = 0;
};

/// An editor's change to a running match.
struct CellEdit {
    int map = 0;
    /// Its index.
    int layer = 0;
    Cell cell;
    int value = 0;
};

/// All that a match keeps from one tick to the next. A member that is added here is copied, written, read and hashed
/// with no more said. It also needs a check in `isValid`, and a fact in saved games.
struct MatchState {
    /// A place in the blueprint's `mapNames`, or `kNoMap`.
    int mapIndex = kNoMap;
    Field field = {};
    Ground ground = Ground();
    /// In order of map, layer, row and column.
    std::vector<CellEdit> cellEdits = {};
    Entities entities = Entities();
    MatchFlow flow = MatchFlow();
    Random random = Random();

    InputQueue input = {};
    /// The press that closes a message is no jump.
    std::array<bool, kMaxSeats> mustLetGoOfJump = {};
    std::array<Followed, kMaxSeats> followed = {};
    Viewing viewing = {};
    /// Where a script has put the camera, if it has. Pointer rays that the input leaves out go through it.
    std::optional<CameraPose> steeredCamera = {};

    Variables variables = {};
    Equipment equipment = {};
    MapMemories memory = {};
    RunningEvents events = {};
    Dialogue dialogue = {};
    /// Whether a message has kept everything still in this tick.
    bool isStill = false;
    PresentationState presentation = {};

    Fights fights = {};
    Contacts contacts = {};
    RespawnPoints respawnPoints = {};
    WalkerFeet feet = {};
    Walks walks = {};
    Companions companions = {};
    Slides slides = {};
    HudState hud = HudState();
};

} // namespace tsumiki::core
