#pragma once

#include "core/base/RandomNumbers.h"
#include "core/events/Dialogue.h"
#include "core/events/Encounters.h"
#include "core/events/EventRunner.h"
#include "core/events/PresentationState.h"
#include "core/events/Variables.h"
#include "core/match/Ground.h"
#include "core/match/MatchFlow.h"
#include "core/match/Touches.h"
#include "core/match/WalkerFeet.h"
#include "core/physics/Bodies.h"
#include "core/saves/SavedGame.h"
#include "core/terrain/CellIndex.h"

namespace tsumiki::core {

inline constexpr int kNoMap = -1;

struct MatchSetup {
    std::uint32_t seed = 0;
    bool hasCountdown = true;
    /// What is shown before a match does not.
    bool runsEvents = true;
};

/// Where the rules stop, for a game's script and its rigid bodies to do their part.
enum class Cue {
    Done,
    Failed,
    /// A round's things are placed: `init(g)`.
    Init,
    Begun,
    /// Before input is read: `cpu(g, role)`, and where the script has the camera.
    Intent,
    /// The keys and behaviours have set the velocities: `tick(g)`.
    Tick,
    /// Touches have taken effect and bodies have moved, but for the rigid ones.
    Moved,
    /// An event calls the script: `EventRunner::call`. It comes between `Init` and `Begun`, or between `Tick` and
    /// `Moved`.
    Call,
};

/// One match, as a value: a copy goes on by itself to the same future, and costs little more than its entities. Where
/// the blueprint is self-contained, there is nothing else to the match.
class World {
public:
    World(std::shared_ptr<const Blueprint> blueprint, const MatchSetup& setup);

    /// Begins the first round of a self-contained game, where `saved` left off. Returns false where that fails.
    bool start(const SavedGame& saved = {});
    /// Runs one tick of such a game, after any countdown or break. Returns false once the match is over, or has failed.
    bool step(std::span<const InputEvent> input = {});

    /// For any game, these begin the first round, and a tick of play or of waiting. Answer each cue and `proceed`,
    /// until it is `Done` or `Failed`.
    Cue beginRound(Observer& observer, const SavedGame& saved = {});
    Cue beginTick(Observer& observer);
    Cue proceed(Cue answered, Observer& observer);

    /// Only between ticks. The bytes mean something only with the same blueprint.
    Bytes write() const;
    /// Only between ticks too, but by names, so that it outlasts the author's edits and our releases. With the game as
    /// it is, a match that starts from it has the same future, but for what a script keeps.
    SavedGame savedGame() const;
    /// Nothing where they are not a match of that blueprint.
    static std::optional<World> read(std::shared_ptr<const Blueprint> blueprint, std::span<const std::uint8_t> bytes);
    /// `scriptPart` is the JSON of what the script layer holds, a line each: `g.state`, entities' clips and data, rigid
    /// bodies' poses, their speeds, and `g.saved`.
    std::uint64_t hashWith(std::u16string_view scriptPart) const;
    /// As a host gives it for a self-contained game. `saved` is as `JSON.stringify` writes it.
    std::uint64_t hash(std::u16string_view saved = u"{}") const;

    const Blueprint& blueprint() const { return *m_blueprint; }
    Entities& entities() { return m_entities; }
    const Entities& entities() const { return m_entities; }
    InputQueue& input() { return m_input; }
    MatchFlow& flow() { return m_flow; }
    const MatchFlow& flow() const { return m_flow; }
    Random& random() { return m_random; }
    Variables& variables() { return m_variables; }
    const Variables& variables() const { return m_variables; }
    MapMemories& memory() { return m_memory; }
    const MapMemories& memory() const { return m_memory; }
    EventRunner& events() { return m_events; }
    const EventRunner& events() const { return m_events; }
    Dialogue& dialogue() { return m_dialogue; }
    const Dialogue& dialogue() const { return m_dialogue; }
    PresentationState& presentation() { return m_presentation; }
    const PresentationState& presentation() const { return m_presentation; }
    Combat& combat() { return m_combat; }
    const Combat& combat() const { return m_combat; }
    Touches& touches() { return m_touches; }
    Encounters& encounters() { return m_encounters; }
    Ground& ground() { return m_ground; }
    const Ground& ground() const { return m_ground; }
    const Land& land() const { return m_ground.land(); }
    const Heightmap& heights() const { return m_ground.heights(); }
    /// A place in the blueprint's `mapNames`, or `kNoMap`.
    int mapIndex() const { return m_mapIndex; }
    const Map& map() const { return m_ground.map(); }
    /// An empty one for `kNoMap`.
    std::shared_ptr<const Map> mapAt(int index) const;
    const Field& field() const { return m_field; }

    /// Whether a message has kept everything still in this tick.
    bool isStill() const { return m_isStill; }

    /// With all that follows from that, where it is the score or the lives.
    void setVariable(std::u16string_view name, std::int64_t value, Observer& observer);
    /// `voice` is that of the run which waits for it.
    void say(Speech speech, int voice = 0);
    /// A seat wins or loses: the match where it is alone, and else the round.
    void decide(int seat, bool wins, Observer& observer);
    /// Returns whether the seat plays on.
    bool takeLife(int seat, Observer& observer);

    /// Replaces the terrain, and every entity with the map's things as they were made. Refuses a map that does not
    /// exist.
    bool loadMap(const Name& name, Observer& observer);
    /// Goes to a map as it was left, with every seat: to the thing with the id `at`, or else to its start there.
    /// Returns false once it has told `observer` that there is no such map. `leader` stands for its seat.
    bool enter(const Name& name, const Name& at, Observer& observer, std::optional<int> leader = {});
    /// Puts a player's base there, on `thing` if that is one, or in front of it if that is solid.
    void bring(int player, const Vec3& place, Subject thing);
    /// Its slot, or nothing when its kind or the match is full. `index` is its place among its map's things.
    std::optional<int> place(const Thing& thing, int index, Observer& observer);
    /// Its map remembers that.
    void remove(int slot, Observer& observer);
    /// At the entity's base.
    void tell(Feedback what, int slot, Observer& observer) const;
    void removeAll(Observer& observer);
    /// Puts an entity's base at that height, or else on the land under it.
    void rest(int slot, std::optional<int> level = {});
    /// Does that for a walker or a rigid body.
    void restIfHeavy(int slot);

    // The present map's things, by their numbers.
    /// Gives an entity one, if it has none.
    Subject numberOf(int slot);
    std::optional<int> slotOf(Subject thing) const;
    /// The seat's entity, or else any seat's.
    std::optional<int> playerOf(int seat) const;
    const ThingState& thingStateOf(Subject subject) const { return m_memory.of(m_mapIndex, subject); }
    /// Where it is kept that an event is spent or holds: with its subject or, for the kind that a seat plays, with the
    /// seat. `slot` is the subject's, if it is known.
    const ThingState& recordOf(const Listener& listener, std::optional<int> slot = {}) const;
    ThingState& editRecordOf(const Listener& listener);
    bool isRemoved(Subject subject, std::optional<int> map = {}) const;
    /// Where its base is, or would be if it were shown.
    std::optional<Vec3> placeOf(Subject thing) const;
    /// Only the memory changes, of a map that is not the present one.
    void setPresence(int map, Subject thing, ThingState::Presence presence, Observer& observer);
    /// Its slot, unless it is hidden or removed, or there is no room for it.
    std::optional<int> placeAsRemembered(Subject thing, Observer& observer);
    /// Does that for every thing, placed or spawned.
    void placeRemembered(Observer& observer, const std::set<Subject>& leftOut = {});
    void moveThing(Subject thing, const Vec3& place);
    void spawnThing(const Name& kind, const Vec3& place, bool isKept, Observer& observer);
    /// Returns how much work that was, in cells.
    std::int64_t raise(const HeightEdit& heightEdit, Observer& observer);

    /// What is solid, as things stand now.
    Space space();
    /// Where the base of an entity on a route stops, its start first. Empty for any other.
    std::vector<Vec3> stopsOf(int slot) const;

    /// Refuses a cell off the map, and a block that would hold part of a walker.
    bool setHeight(int x, int z, int blocks);
    /// An editor's change to a running match, which holds whenever that map is loaded again. Returns whether it is in
    /// the present terrain. Follow a run of them with `liftBuried`, which puts whatever is now inside on top.
    bool editCell(int map, Layer layer, Cell cell, int value);
    void liftBuried();

    /// The entity that `seat`'s camera rides on, or 0.
    int followedId(int seat) const { return m_followed[seat].id; }
    int followedSlot(int seat) const { return m_followed[seat].slot; }
    /// Grows whenever the rules, not the mouse, turn `seat`.
    int turnCount(int seat) const { return m_followed[seat].turnCount; }
    /// The camera of `seat`, `alpha` thousandths of the way through the last move.
    CameraPose camera(int seat, Look look, int alpha, int viewWidth, int viewHeight) const;
    /// The same before any wall is minded, where it rides on anything.
    std::optional<Orbit> orbit(int seat, Look look, int alpha) const;
    Ray pointerRay(int seat) const;
    /// Where the rules have put the camera, if they have. Pointer rays that the input leaves out go through it.
    void steerCamera(const std::optional<CameraPose>& pose) { m_steered = pose; }

private:
    /// The entity that a seat's camera rides on.
    struct Followed {
        int slot = 0;
        int id = 0;
        int facing = 0;
        int turnCount = 0;
    };
    struct CellEdit {
        int map = 0;
        /// Its index.
        int layer = 0;
        Cell cell;
        int value = 0;
    };

    /// Where the present map's height edits and entities are. Each is made when a `raise` first needs it, and lasts
    /// only while events run.
    struct Raising {
        std::optional<CellIndex> heightEdits;
        std::optional<CellIndex> entities;
    };

    /// Whom a seat plays, on the way through a door.
    struct Traveller {
        int seat = 0;
        Name kind;
    };

    bool finish(Cue cue, Observer& observer);
    void readInput(Observer& observer);
    /// Returns whether a seat has spoken to anything.
    bool hearTalk(Observer& observer);
    /// Runs the events that are due, and then goes on to `next`.
    Cue playEvents(Cue next, Observer& observer);
    /// Returns false once it has told `observer` that it failed.
    bool finishTick(Observer& observer);
    void standStill();
    void declare(std::span<const Name> variables);
    /// As it is remembered.
    void openMap(int index, Observer& observer);
    /// The same, with no entity.
    void openTerrain(int index, Observer& observer);
    /// Between ticks.
    void saveIfDue(Observer& observer);
    void resume(const SavedGame& saved, Observer& observer);
    /// All that has to do with the map on which the game was saved.
    void resumeMoment(const SavedGame& saved, SavedNames& names);
    void resumePlayer(int slot, const Progress::Player& player);
    /// Each has `listFacts` and `isValid`.
    template<typename Visit> void forEachSavedPart(Visit visit)
    {
        std::apply([&](auto&... parts) { (visit(parts), ...); },
                   std::tie(m_events, m_presentation, m_viewing, m_combat, m_walkerFeet, m_touches, m_encounters));
    }
    /// Those in the facts of these parts, whose numbers the author's edits may change.
    template<typename Visit> void forEachSavedSubject(Visit visit)
    {
        visit(m_presentation.focus);
        m_touches.forEachSubject(visit);
        m_encounters.forEachSubject(visit);
    }
    /// The slot of the one that its seat plays, which is made if the map has no start for it.
    std::optional<int> admit(const Traveller& traveller, Observer& observer);
    /// Where the rigid bodies have been pushed to, as the map is left.
    void rememberPushedThings();
    /// The seat that keeps the record of an event, or `kNoSeat`.
    int seatKeeping(const Listener& listener, std::optional<int> slot) const;
    void rememberHeightEdit(const HeightEdit& heightEdit);
    /// Returns the cells.
    CellRect applyHeightEdit(const HeightEdit& heightEdit);
    CellIndex& heightEditIndex();
    CellIndex& entityIndex();
    /// In that index, if there is one.
    void notePlace(int slot);
    CellRect cellsUnder(int slot) const;
    void liftIfBuried(int slot, const CellRect& changed);
    void steerSeats(Observer& observer);
    void steerBehaviours();
    /// Takes out of the world whatever has fallen through a hole, but for players, whom `Touches` hurts.
    void removeFallen(Observer& observer);
    /// Turns a seat to face where the rules pointed its walker.
    void adoptFacings();
    void fitField();
    void setCell(Layer layer, Cell cell, int value);
    bool isValid() const;

    /// All but the entities, the ground and the memory, which write themselves.
    friend auto fieldsOf(World& world)
    {
        return std::tie(world.m_input, world.m_flow, world.m_random, world.m_touches, world.m_mapIndex, world.m_field,
                        world.m_edits, world.m_followed, world.m_steered, world.m_variables, world.m_events,
                        world.m_dialogue, world.m_presentation, world.m_combat, world.m_encounters,
                        world.m_mustLetGoOfJump, world.m_isStill, world.m_walkerFeet, world.m_viewing);
    }

    std::shared_ptr<const Blueprint> m_blueprint;
    Entities m_entities;
    InputQueue m_input;
    MatchFlow m_flow;
    Random m_random;
    Touches m_touches;
    int m_mapIndex = kNoMap;
    Ground m_ground;
    SolidIndex m_solids;
    Field m_field;
    /// In order of map, layer, row and column.
    std::vector<CellEdit> m_edits;
    CellRect m_editedCells;
    Raising m_raising;
    std::array<Followed, kMaxSeats> m_followed;
    std::optional<CameraPose> m_steered;
    Variables m_variables;
    MapMemories m_memory;
    EventRunner m_events;
    Dialogue m_dialogue;
    PresentationState m_presentation;
    Combat m_combat;
    Encounters m_encounters;
    WalkerFeet m_walkerFeet;
    Viewing m_viewing;
    /// The press that closes a message is no jump.
    std::array<bool, kMaxSeats> m_mustLetGoOfJump{};
    bool m_isStill = false;
    Cue m_afterCall = Cue::Done;
    /// Where things were last found, by their numbers.
    mutable std::vector<int> m_slotHints;
};

} // namespace tsumiki::core
