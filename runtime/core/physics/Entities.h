#pragma once

#include "core/input/Input.h"

#include <memory>

namespace tsumiki::core {

inline constexpr int kMaxEntities = 100'000;
/// In percent.
inline constexpr int kFullScale = 100;
inline constexpr int kMaxScale = 5000;
inline constexpr int kMostHealth = 1'000'000;

/// The script layer moves a rigid one.
enum class Body { Ghost, Walker, Bouncer, Rigid };

/// How an entity with no seat moves by itself.
enum class Behaviour { None, Patrol, Chase, Wander, Route };

enum class Weapon { None, Swing, Shot };

/// How a kind strikes: a player at the press of a key, and any other by itself.
struct Attack {
    Weapon weapon = Weapon::None;
    int damage = 1;
    /// How far a swing reaches, or a shot flies.
    int reach = 1300;
    /// From one to the next.
    int ticks = 12;
    /// The kind that flies.
    Name shot = {};
    int speed = 250;
    bool isAimed = false;
    Name sound = {};
};

/// How a played walker answers its keys. As it stands, it does so at once, and jumps only from the ground.
struct Feel {
    /// Ticks for which a jump still works after a ledge, and for which a press waits for the landing.
    int coyote = 0;
    int buffer = 0;
    /// Whether letting go of the key cuts a jump short.
    bool shortHop = false;
    int airJumps = 0;
    /// Ticks from standing to its speed.
    int accelerate = 0;
    /// Its speed while it runs, in percent.
    int run = 100;
    /// Whether it goes round a corner that it only clips.
    bool slides = true;

    bool operator==(const Feel&) const = default;
};

struct Box {
    Vec3 low;
    Vec3 high;

    bool operator==(const Box&) const = default;
};

/// What is solid of a kind, measured from the middle of its base. A walker's is its body, whatever these say.
struct Form {
    Form() = default;
    explicit Form(std::vector<Box> parts);

    std::vector<Box> boxes;
    /// Around all of them.
    Box bounds;
    /// How far they reach sideways.
    int reach = 0;

    friend auto fieldsOf(Form& form) { return std::tie(form.boxes, form.bounds, form.reach); }
};

/// What all entities of one kind share. Lengths are rule units, and speeds rule units a tick.
struct Kind {
    Body body = Body::Ghost;
    int radius = 300;
    int height = 1700;
    int speed = 150;
    int jump = 1200; ///< How high a jump reaches.
    int gravity = 22;
    int max = kMaxEntities;
    Behaviour behaviour = Behaviour::None;
    int range = 5000; ///< How far it patrols or wanders before it turns, or how far off it starts to chase.
    Name name = {};
    Form form = {};
    /// The share of a walker's speed, in percent, at which it pushes a solid rigid body.
    int give = 100;
    /// The hits that it takes, or 0.
    int health = 0;
    Attack attack = {};
    /// Whether a walker that chases goes round what is in its way.
    bool findsWay = false;
    Feel feel = {};
    /// The ticks for which it waits at each end of its route or patrol, or between two legs as it wanders.
    int pause = 0;
    bool isPushable = false;

    bool isSolid() const { return !form.boxes.empty(); }
};

/// The script layer reads and writes these directly.
enum class Column {
    X,
    Y,
    Z,
    FromX,
    FromY,
    FromZ,
    Vx,
    Vy,
    Vz,
    Radius,
    Facing,
    Grounded,
    Seat,
    Kind,
    Id,
    Travelled,
    Scale,
    /// Its number as a `Subject`. One that was spawned has 0 until it needs one.
    Thing,
    /// The id of the moving solid that a walker stands on or has jumped from, or 0.
    Carrier,
    /// For a solid: 1 if it ran into a walker in its last move, and one more for each tick in a row that it has waited.
    Pressing,
    /// The ticks for which one that moves by itself has still to wait at the end of its way.
    Paused,
    /// 1 while it is in nobody's way, whatever its kind: a companion, or a walker that an event has sent.
    Passable,
    Count
};

/// A match's entities, as a row of integers for each slot. A free slot has id 0.
class Entities {
public:
    using Row = std::array<int, static_cast<std::size_t>(Column::Count)>;

    struct Handle {
        int slot = 0;
        int id = 0;
    };

    explicit Entities(std::vector<Kind> kinds = {});

    int addKind(const Kind& kind);
    /// One that is not known yet is added, as a ghost.
    int kindNamed(const Name& name);
    const std::vector<Kind>& kinds() const { return *m_kinds; }
    const Kind& kindOf(int slot) const { return kinds()[at(Column::Kind, slot)]; }
    bool hasBehaviours() const;
    bool hasSolids() const;

    /// A walker's own, or a rigid body's if that is not 0. Any other is as tall as it is wide.
    int heightOf(int slot) const;
    /// The height of its underside. A walker's `y` is its feet, and any other's is its middle.
    int baseOf(int slot) const
    {
        return at(Column::Y, slot) - (kindOf(slot).body == Body::Walker ? 0 : heightOf(slot) / 2);
    }
    /// One of its kind's lengths, as it is for this entity.
    int scaled(int length, int slot) const
    {
        const int scale = at(Column::Scale, slot);
        return scale == kFullScale ? length : static_cast<int>(std::int64_t{length} * scale / kFullScale);
    }

    bool isFull() const { return m_freeSlots.empty() && m_rows.size() == kMaxEntities; }
    /// The new entity's slot, or nothing when its kind or the match is full.
    std::optional<int> spawn(int kind);
    void remove(int slot);
    /// Removes every entity. Ids go on counting.
    void clear();
    void restartIds() { m_lastId = 0; }
    int lastId() const { return m_lastId; }
    /// The last is taken first.
    const std::vector<int>& freeSlots() const { return m_freeSlots; }
    /// Gives the entity in each slot of `moves` that handle, unless an earlier move has taken part of it. Any other
    /// gets the handle that it would if it were spawned afterwards.
    void rearrange(std::span<const std::pair<int, Handle>> moves, std::span<const int> freeSlots, int lastId);

    int& at(Column column, int slot) { return m_rows[slot][static_cast<std::size_t>(column)]; }
    int at(Column column, int slot) const { return m_rows[slot][static_cast<std::size_t>(column)]; }
    const Row& row(int slot) const { return m_rows[slot]; }
    /// Free ones too.
    int slotCount() const { return static_cast<int>(m_rows.size()); }
    bool isPlayed(int slot) const { return at(Column::Seat, slot) != kNoSeat; }
    bool isSolid(int slot) const { return kindOf(slot).isSolid() && at(Column::Passable, slot) == 0; }
    /// Whether the entity with that id is still in that slot.
    bool holds(int slot, int id) const { return slot >= 0 && slot < std::ssize(m_rows) && at(Column::Id, slot) == id; }
    /// Three columns read or written together: `first` is X, FromX or Vx.
    Vec3 vector(Column first, int slot) const;
    void setVector(Column first, int slot, const Vec3& value);
    /// Forgets the last move, so that no hit is found between the old place and the new.
    void teleport(int slot, const Vec3& place);

    /// `visit` may not spawn.
    template<typename Visitor> void forEach(Visitor visit) const
    {
        for (int slot = 0, end = static_cast<int>(m_rows.size()); slot < end; ++slot) {
            if (at(Column::Id, slot) != 0)
                visit(slot);
        }
    }
    std::vector<int> slotsByAge() const;
    /// Of those that have a seat.
    std::vector<int> playedSlots() const;

    /// Makes room for `kMaxEntities`, so that the first row keeps the address that this returns.
    const Row* pinRows();
    /// The kinds that it was made with are left out. The one that reads must have just those.
    void writeTo(Writer& writer) const;
    void readFrom(Reader& reader);

private:
    int takeSlot();

    /// Copies share it until one of them adds a kind.
    std::shared_ptr<std::vector<Kind>> m_kinds;
    std::size_t m_declaredKinds = 0;
    std::vector<Row> m_rows;
    std::vector<int> m_aliveByKind;
    std::vector<int> m_freeSlots;
    int m_lastId = 0;
};

inline Vec3 Entities::vector(Column first, int slot) const
{
    const int* parts = &m_rows[slot][static_cast<std::size_t>(first)];
    return {parts[0], parts[1], parts[2]};
}

inline void Entities::setVector(Column first, int slot, const Vec3& value)
{
    int* parts = &at(first, slot);
    parts[0] = value.x;
    parts[1] = value.y;
    parts[2] = value.z;
}

} // namespace tsumiki::core
