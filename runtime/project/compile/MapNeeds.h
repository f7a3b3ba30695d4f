#pragma once

#include "project/model/Project.h"
#include "project/schema/Field.h"

#include <set>

namespace tsumiki {

/// Parts of a project, by name. Each of them exists, but for `pictures`.
struct Needs {
    /// The images of `sprites` are among them, and so is music.
    std::set<QString> assets = {};
    std::set<QString> sprites = {};
    /// Faces, icons and the like, each as a whole `PictureName`. Our own icons are among them.
    std::set<QString> pictures = {};
    /// Those that may be drawn.
    std::set<QString> kinds = {};
    /// From 0.
    std::set<int> materials = {};
    /// Those that a door or an edge may lead to. What they need is not included.
    std::set<QString> maps = {};

    void add(const Needs& more);
    /// Its `maps` stay.
    void remove(const Needs& others);
    bool operator==(const Needs&) const = default;
};

/// Says what a game needs at hand, and where. It keeps a copy of the project. Its own copies share all that it has
/// worked out, and any thread may ask.
class MapNeeds {
public:
    explicit MapNeeds(const Project& project) : MapNeeds(project, project.settings.budget) {}
    /// As it would be with that budget.
    MapNeeds(const Project& project, Budget budget);

    /// All of a small game, without listing its `pictures`. Of a large one: the screens, looks, items, players and
    /// companions, the game's own events, and what scripts may ask for by name. Its `maps` are those that these may
    /// lead to.
    const Needs& everywhere() const;
    /// What that map needs beyond `everywhere`, and where it leads. The kinds that events of other maps bring there
    /// after a `go` are included, and so is what is seen of `mapsNear` it. No other map than those is read for this.
    Needs of(const QString& map) const;
    /// `everywhere` and `of` together.
    Needs atOnceOn(const QString& map) const;
    /// The part of `of` that belongs to events with a `go`, which may still use it on the next map.
    Needs carriedFrom(const QString& map) const;
    /// What its kinds are drawn with, whether or not that is needed everywhere: no sound, tileset or face.
    Needs appearancesIn(const Needs& needs) const;
    /// It, and all that it may bring with it, whether or not that is needed everywhere.
    Needs ofName(Named what, const QString& name) const;
    /// The assets and sprites that nothing names, or only a sprite that is itself unused. It reads every map.
    Needs unused() const;

private:
    class Graph;

    std::shared_ptr<Graph> m_graph;
};

} // namespace tsumiki
