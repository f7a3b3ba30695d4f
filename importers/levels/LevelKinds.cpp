#include "importers/levels/LevelKinds.h"

#include "importers/check/ImageCheck.h"
#include "importers/levels/LevelFiles.h"
#include "importers/levels/LevelOrigin.h"
#include "importers/levels/PictureSheet.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

/// That of the project's player, or else a new one.
QString addPlayerKind(Project& project)
{
    for (const auto& [name, map] : project.maps) {
        if (const auto found = std::ranges::find(map.things(), Thing::Role::Player1, &Thing::role);
            found != map.things().end())
            return found->kind;
    }
    QString name = "player";
    if (!project.settings.kinds.contains(name))
        project.settings.kinds[name]
            = {.body = core::Body::Walker, .appearance = {.shape = Appearance::Shape::Capsule, .color = "#2f7de1"}};
    return name;
}

QSet<QString> kindsOnOtherMaps(const Project& project, const Levels& levels)
{
    QSet<QString> kinds;
    for (const auto& [name, map] : project.maps) {
        if (std::ranges::count(levels.levels, LevelOrigin::of(map).key, &Level::key) > 0)
            continue;
        for (const Thing& thing : map.things())
            kinds << thing.kind;
    }
    return kinds;
}

/// A kind that is to get a picture.
struct Drawing {
    QString kind;
    const Figure* figure = nullptr;
    int size = 0;
    QString sum;
};

bool drawKinds(Project& project, const std::vector<Drawing>& drawings, const QString& sheetName)
{
    PictureSheet sheet;
    for (const Drawing& drawing : drawings) {
        for (const QImage& frame : drawing.figure->frames)
            sheet.add(frame);
    }
    if (drawings.empty() || imageSizeProblem(sheet.size()))
        return drawings.empty();
    const QString image = addLevelImage(project, sheetName, sheet.image());
    const std::vector<QRect> areas = sheet.areas();
    for (const auto& [name, figure, size, sum] : drawings) {
        Sprite sprite;
        sprite.image = image;
        for (const QImage& frame : figure->frames)
            sprite.frames.push_back({areas[sheet.add(frame)]});
        if (!figure->milliseconds.isEmpty())
            sprite.clips.push_back({"idle"});
        for (int step = 0; step < figure->milliseconds.size(); ++step)
            sprite.clips.front().tracks[kDown].steps.push_back({step, figure->milliseconds[step]});
        Kind& kind = project.settings.kinds[name];
        if (kind.appearance.sprite.isEmpty()) {
            kind.radius = size * 2 / 5;
            kind.appearance.sprite = addLevelSprite(project, plainNameOf(name, "object"), sprite, sum);
        } else {
            replaceLevelSprite(project, kind.appearance.sprite, sprite, sum);
        }
        kind.appearance.size = size;
    }
    return true;
}

} // namespace

const LevelObject* LevelKinds::playerOf(const Level& level)
{
    static const QRegularExpression player(R"(\A(player|hero)([-_ ]?(start|spawn|1))?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto found = std::ranges::find_if(level.objects, [](const LevelObject& object) {
        return object.kind.contains(player) || object.name.contains(player);
    });
    return found == level.objects.end() ? nullptr : &*found;
}

bool LevelKinds::isOnlyWall(const LevelObject& object, const QStringList& walls)
{
    return object.wallChoice && walls.contains(*object.wallChoice, Qt::CaseInsensitive);
}

LevelKinds::Sort LevelKinds::sortOf(const LevelObject& object, const Level& level)
{
    const QString given = object.kind.isEmpty() ? object.name : object.kind;
    const double cells = std::max(object.area.width() / level.tile.width(), object.area.height() / level.tile.height());
    return {!given.isEmpty() && checkName(given) ? given : plainNameOf(given, "object"), object.figure,
            object.figure ? qRound(std::clamp(cells, 0.01, 1000.0) * core::kBlock) : 0};
}

QString LevelKinds::of(const LevelObject& object, const Level& level) const
{
    return m_names.at(sortOf(object, level));
}

std::optional<LevelKinds> LevelKinds::add(Project& project, const Levels& levels, const QStringList& walls)
{
    LevelKinds kinds;
    std::vector<Sort> sorts;
    for (const Level& level : levels.levels) {
        const LevelObject* player = playerOf(level);
        if (player && kinds.m_player.isEmpty())
            kinds.m_player = addPlayerKind(project);
        for (const LevelObject& object : level.objects) {
            if (&object != player && !isOnlyWall(object, walls)
                && kinds.m_names.try_emplace(sortOf(object, level)).second)
                sorts.push_back(sortOf(object, level));
        }
    }

    // A kind's sprite has a checksum of the class, the picture and the size that it was made for.
    QHash<QString, QString> namesBySum;
    QSet<QString> madeByImport;
    for (const auto& [name, kind] : project.settings.kinds) {
        if (const QString sum = levelSumOf(project, kind.appearance.sprite); !sum.isEmpty()) {
            namesBySum.insert(sum, namesBySum.value(sum, name));
            madeByImport << name;
        }
    }
    std::map<Sort, QString> sums;
    QSet<QString> taken = madeByImport & kindsOnOtherMaps(project, levels);
    for (const Sort& sort : sorts) {
        const QString picture = sort.figure ? checksumOf(levels.figures[*sort.figure]) : QString();
        sums[sort] = checksumOf(fill("%1 %2 %3", sort.name, picture, sort.size).toUtf8());
        taken << namesBySum.value(sums[sort]);
    }

    std::vector<Drawing> drawings;
    QHash<QString, int> lastNumbers;
    for (const Sort& sort : sorts) {
        QString& name = namesBySum[sums[sort]];
        if (name.isEmpty()) {
            int& number = lastNumbers[sort.name];
            do
                name = ++number == 1 ? sort.name : fill("%1-%2", sort.name, number);
            while (taken.contains(name));
            taken << name;
            if (sort.figure && (madeByImport.contains(name) || !project.settings.kinds.contains(name)))
                drawings.push_back({name, &levels.figures[*sort.figure], sort.size, sums[sort]});
            project.settings.kinds[name];
        }
        kinds.m_names[sort] = name;
    }
    return drawKinds(project, drawings, plainNameOf(levels.levels.front().name, "level") + "-things")
        ? std::optional(std::move(kinds))
        : std::nullopt;
}

} // namespace tsumiki
