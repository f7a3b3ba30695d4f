#pragma once

#include "core/events/Events.h"
#include "core/match/Cameras.h"
#include "core/match/Equipment.h"
#include "core/physics/Entities.h"
#include "core/terrain/Land.h"
#include "core/terrain/Sides.h"

#include <functional>

namespace tsumiki::core {

struct Meta {
    int seats = 1;
    CameraMode camera = CameraMode::Fixed;
    int rounds = 1;
    int countdownSeconds = 3;
    int lives = 3;
    /// A side of 0 is taken from the map.
    Field field{0, 0, 0};
    Name music = {};
    Framing framing = {};
};

/// A place for a thing's base. With no `y` it is on the land.
struct Spot {
    int x = 0;
    int z = 0;
    std::optional<int> y = {};
};

/// One of a map's own things.
struct Origin {
    int map = 0;
    Subject thing = kMapItself;

    bool operator==(const Origin&) const = default;
};

/// An entity as a map places it. A kind that is not declared is a ghost.
struct Thing {
    Name kind;
    Spot spot;
    int facing = 0;
    int seat = kNoSeat;
    int scale = kFullScale;
    /// A point with no `y` is as high as the one before it.
    std::vector<Spot> route = {};
    /// Empty for none.
    Name id = {};
    Events events = {};
    bool isHidden = false;
    /// What its own variables are until an event sets them.
    NamedValues variables = {};
    /// For a visitor, the thing of another map that it stands for while that is here as a companion.
    std::optional<Origin> origin = {};

    bool isVisitor() const { return origin.has_value(); }
};

/// A map as it lies from another, to which it is joined directly or through others.
struct NearbyMap {
    /// A place in the blueprint's `mapNames`.
    int index = 0;
    /// Counted from the other's first cell.
    CellRect cells = {};
    /// The other's side, where it is the neighbour there.
    std::optional<Side> side = {};
};

struct Map {
    Layers layers;
    /// 0xRRGGBB: the ground, then each level. The last one repeats.
    std::vector<int> colours{0};
    /// Visitors come last.
    std::vector<Thing> things = {};
    /// JSON of its own `sky` and `light`, which the rules only pass on to the scene.
    Name weather = u"{}";
    Name music = {};
    Events events = {};
    /// Those that its events and its things' name.
    std::vector<Name> variables = {};
    /// What players know it by. It may be empty.
    Words title = {};
    /// Its neighbours come first.
    std::vector<NearbyMap> nearby = {};
};

std::optional<Subject> visitorOf(const Map& map, const Origin& origin);

Bytes packMap(const Map& map);
/// Only for what `packMap` has made.
Map unpackMap(std::span<const std::uint8_t> bytes);

/// The `owner` of a named event, or of what using an item does, is one of these and its name.
inline constexpr std::u16string_view kNamedEventPrefix = u"namedEvents/";
inline constexpr std::u16string_view kItemPrefix = u"items/";

inline constexpr std::u16string_view kRenamedMaps = u"maps";
inline constexpr std::u16string_view kRenamedVariables = u"variables";
inline constexpr std::u16string_view kRenamedKinds = u"kinds";
inline constexpr std::u16string_view kRenamedThings = u"things";

/// One entry of a project's `formerly`, which saved games follow.
struct Renaming {
    /// One of the four words above.
    Name sort;
    /// A thing's, as it is called now.
    Name map;
    Name from;
    Name to;
};

/// Those of a kind's numbers that are worked out while a match runs. With none, the `Kind` has the number.
struct KindStats {
    std::optional<Expression> health = {};
    std::optional<Expression> speed = {};
    std::optional<Expression> jump = {};
    std::optional<Expression> damage = {};
    Expression defence = 0;
};

/// One of the numbers in the game's menu.
struct MenuNumber {
    Words label = {};
    Expression value = 0;
};

/// What the HUD needs to know of a game.
struct HudSetup {
    /// Whether a match keeps track of where the players have been, for a map.
    bool explores = false;
    /// As 0xRRGGBB, for each of the `substances`.
    std::vector<int> materialColours = {};
    /// The names of the kinds that have a boss's bar, by their indices.
    std::map<int, Words> bosses = {};
};

/// All of a game that the rules go by. It never changes, so every match of the game and every copy of one share it.
struct Blueprint {
    Meta meta;
    std::vector<Kind> kinds;
    /// The first is that of material 1.
    std::vector<Substance> substances;
    std::vector<Name> mapNames;
    /// Empty in a game with no map.
    Name startMap;
    bool hasScript = false;
    /// An editor shows hidden things too.
    bool isForEditing = false;
    /// For each of `kinds`, and of `substances`.
    std::vector<Events> kindEvents;
    std::vector<Events> materialEvents;
    /// With the items' uses, in the order of their owners.
    Events namedEvents;
    /// The game's own, which run on every map.
    Events events;
    /// For each of `kinds`.
    std::vector<KindStats> kindStats;
    /// Those that these events name.
    std::vector<Name> variables;
    std::vector<Renaming> renamings;
    HudSetup hud;
    /// In the order of their names.
    std::vector<Item> items;
    std::vector<Name> quests;
    std::vector<MenuNumber> numbers;
    /// The map at a place in `mapNames`. A map is asked for only when a match gets there, from any thread.
    std::function<std::shared_ptr<const Map>(int index)> map;

    /// Whether a `World` is the whole of a match: no script and no rigid body keeps anything beside it.
    bool isSelfContained() const;
    bool hasHoles() const;
    bool hasWeapons() const;
    std::optional<int> eventNamed(std::u16string_view name) const;
    std::optional<int> eventOwnedBy(const Name& owner) const;
    /// Null for none.
    const Item* itemNamed(std::u16string_view name) const;
    std::optional<int> mapNamed(const Name& name) const;
    std::optional<int> kindNamed(const Name& name) const;

    friend auto fieldsOf(Blueprint& game)
    {
        return std::tie(game.meta, game.kinds, game.substances, game.mapNames, game.startMap, game.hasScript,
                        game.isForEditing, game.kindEvents, game.materialEvents, game.namedEvents, game.events,
                        game.kindStats, game.variables, game.renamings, game.hud, game.items, game.quests,
                        game.numbers);
    }
};

} // namespace tsumiki::core
