#include "importers/levels/LevelThings.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/events/EventValues.h"

#include <QSet>

namespace tsumiki {
namespace {

struct MadeThing {
    Thing thing;
    const LevelObject* object = nullptr;
};

Thing thingOf(const LevelObject& object, const Level& level, const Map& map)
{
    const auto placeOf = [](double pixel, int tile, int edge) {
        return std::round(std::clamp(pixel / tile * core::kBlock + edge, -1e8, 1e8));
    };
    // A thing's facing goes the other way round.
    return {.x = placeOf(object.area.center().x(), level.tile.width(), map.heights().minX()),
            .z = placeOf(object.area.center().y(), level.tile.height(), map.heights().minZ()),
            .facing = static_cast<double>(core::wrap(-qRound(object.turn), core::kFullTurn)),
            .hidden = object.isHidden,
            .variables = object.variables};
}

/// An object's name is its id, with a number where another has it. One with no name is numbered by its kind.
void giveIds(std::vector<MadeThing>& things)
{
    constexpr qsizetype longest = 60;
    QSet<QString> taken{QString::fromUtf16(core::kSelfId), QString::fromUtf16(core::kPlayerId), QString()};
    const auto nameOf = [](const LevelObject& object) { return object.name.simplified().left(longest); };
    for (auto& [thing, object] : things) {
        if (!taken.contains(nameOf(*object)))
            thing.name = nameOf(*object);
        taken << nameOf(*object);
    }
    QHash<QString, int> counts;
    for (auto& [thing, object] : things) {
        const QString stem = nameOf(*object).isEmpty() ? thing.kind : nameOf(*object);
        while (thing.name.is_null()) {
            if (const QString id = fill("%1-%2", stem, ++counts[stem]); !taken.contains(id))
                thing.name = *taken.insert(id);
        }
    }
}

std::vector<MadeThing> thingsOf(const Level& level, const Map& map, const LevelKinds& kinds, const QStringList& walls)
{
    const LevelObject* player = LevelKinds::playerOf(level);
    std::vector<MadeThing> things;
    for (const LevelObject& object : level.objects) {
        if (LevelKinds::isOnlyWall(object, walls))
            continue;
        Thing& thing = things.emplace_back(MadeThing{thingOf(object, level, map), &object}).thing;
        thing.kind = &object == player ? kinds.ofPlayer() : kinds.of(object, level);
        if (&object == player) {
            thing.role = Thing::Role::Player1;
            thing.hidden = false;
        }
    }
    giveIds(things);
    return things;
}

} // namespace

void addLevelThings(std::vector<LevelMap>& made, const Levels& levels, const LevelKinds& kinds,
                    const QStringList& walls)
{
    std::vector<std::vector<MadeThing>> all;
    // LDtk's keys tell objects apart across levels. Tiled's only do so within one, so each level's own come last.
    QHash<QString, QString> idsByKey;
    const auto noteIds = [&](const std::vector<MadeThing>& things) {
        for (const auto& [thing, object] : things)
            idsByKey[object->key] = thing.idText();
    };
    for (std::size_t index = 0; index < made.size(); ++index)
        noteIds(all.emplace_back(thingsOf(levels.levels[index], made[index].map, kinds, walls)));
    for (std::size_t index = 0; index < made.size(); ++index) {
        noteIds(all[index]);
        QSet<QString> usedKeys{QString()};
        for (auto& [thing, object] : all[index]) {
            for (const auto& [name, key] : object->links)
                thing.variables[name.toStdString()] = idsByKey.value(key);
            made[index].map.editThings().add(thing);
            const QString key = object->key.simplified();
            made[index].objectKeys << (usedKeys.contains(key) ? thing.idText() : key);
            usedKeys << key;
        }
    }
}

} // namespace tsumiki
