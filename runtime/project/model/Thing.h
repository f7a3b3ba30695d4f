#pragma once

#include "project/schema/Record.h"

#include <map>
#include <optional>
#include <set>

namespace tsumiki {

/// Tells a thing from every other for as long as the program runs, through any edit and undo. A later one is greater.
enum class ThingId : quint64 { None };
ThingId newThingId();

/// A point of a thing's route. With no `y` it is as high as the one before.
struct Waypoint {
    double x = 0;
    std::optional<double> y = {};
    double z = 0;
    Source source = {};

    bool operator==(const Waypoint& other) const { return x == other.x && y == other.y && z == other.z; }
};

/// One of a map's `things`.
struct Thing {
    enum class Role { None, Player1, Player2 };

    QString kind = {};
    /// In rule units and degrees.
    double x = 0;
    double z = 0;
    double facing = 0;
    Role role = Role::None;
    /// The height of its base, where it does not rest on the land.
    std::optional<double> y = {};
    /// In percent.
    double scale = 100;
    std::vector<Waypoint> route = {};
    /// Its `id` in the file, where that is text. It may be anything else, and is then only kept.
    Json name = {};
    ThingId id = ThingId::None;
    /// Until an event shows it.
    bool hidden = false;
    Json events = {};
    /// What its own variables begin as: a whole number or a text for each name.
    Json variables = {};
    Source source = {};

    /// What events know it by. Empty for nothing.
    QString idText() const { return name.is_string() ? name.get<QString>() : QString(); }
    /// Whether they would be written the same, whatever their ids.
    bool operator==(const Thing& other) const;
};

TSUMIKI_DECLARE_RECORD(Waypoint);
TSUMIKI_DECLARE_RECORD(Thing);

using ThingSet = std::set<ThingId>;
/// What each thing becomes. One with no value goes.
using ThingChanges = std::map<ThingId, std::optional<Thing>>;

/// For the first part of ids such as `coin-7`, the highest number.
using IdNumbers = std::map<std::string, qint64>;

/// A map's things in the order of its file, which is that of their ids. Copies share them.
class Things {
public:
    Things() = default;
    /// `list` has passed the check. Each gets a new id.
    explicit Things(const Json& list);
    Json json() const;

    auto begin() const { return m_things.cbegin(); }
    auto end() const { return m_things.cend(); }
    qsizetype size() const { return m_things.size(); }
    bool empty() const { return m_things.empty(); }
    std::optional<qsizetype> indexOf(ThingId id) const;
    /// Null where there is none.
    const Thing* find(ThingId id) const;
    /// It is there.
    const Thing& at(ThingId id) const { return *find(id); }

    /// Gives it a new id.
    void add(Thing thing);
    /// Makes the changes, and returns those that undo them.
    ThingChanges apply(const ThingChanges& changes);

    /// Of the ids that its things have or have had. A saved game may know any of them, so none is given out again.
    IdNumbers lastNumbers() const;
    /// Those of them that no thing has any more, which its file has to say.
    IdNumbers unusedLastNumbers() const;
    /// Of the ids that have been removed or changed. Undo puts them back.
    const IdNumbers& formerNumbers() const { return m_formerNumbers; }
    void setFormerNumbers(IdNumbers numbers) { m_formerNumbers = std::move(numbers); }

    bool operator==(const Things& other) const { return m_things == other.m_things; }

private:
    QList<Thing> m_things;
    IdNumbers m_formerNumbers;
};

} // namespace tsumiki
