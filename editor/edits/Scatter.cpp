#include "editor/edits/Scatter.h"

#include "editor/edits/MapBuilder.h"
#include "editor/library/Library.h"
#include "project/compile/Blueprints.h"

namespace tsumiki {
namespace {

constexpr int kPercent = 100;
/// How far from the middle of its cell a thing may stand.
constexpr int kJitter = 300;

bool isPath(const Project& project, const Map& map, core::Cell cell)
{
    const std::vector<Material>& materials = project.settings.materials;
    const int paint = map.layers().at({core::Layer::Paint}, cell);
    return paint > 0 && paint <= std::ssize(materials) && materials[paint - 1].pattern == Material::Pattern::Path;
}

/// Whether it is at the brink of a drop that cannot be climbed, or stands above both its sides.
bool isTopOfWall(const core::Heightmap& heights, core::Cell cell)
{
    const auto dropTo
        = [&](core::Cell other) { return heights.bounds().contains(other) ? heights.at(cell) - heights.at(other) : 0; };
    return std::ranges::any_of(std::array<core::Cell, 4>{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}}, [&](core::Cell way) {
        const auto [least, most] = std::minmax({dropTo(cell + way), dropTo(cell - way)});
        return most >= 2 || least >= 1;
    });
}

/// Where things may still go, in one part of a map.
class OpenGround {
public:
    OpenGround(const Project& project, const Map& map, const core::CellRect& area)
        : m_land(map.layers(), substancesOf(project.settings)),
          m_area(area.intersected(map.heights().bounds())),
          m_taken(takenCellsOf(project, map, m_area))
    {
    }

    /// Whether the cells within `reach` of the thing are all free, and level with its own. It then takes its own, and
    /// a solid one takes them all.
    bool take(const Thing& thing, core::Cell own, int reach, bool isSolid)
    {
        const core::CellRect under = m_land.heights().footprint(placeOf(thing).x, placeOf(thing).z, reach);
        bool isFree = m_area.intersected(under) == under && !isTopOfWall(m_land.heights(), own);
        core::forEachCell(under, [&](core::Cell cell) {
            isFree = isFree && m_taken.at(cell - m_area.corner()) == 0 && isDryAndOpen(m_land, cell)
                && !m_land.spansAt(cell)[0].isRamp() && m_land.heights().at(cell) == m_land.heights().at(own);
        });
        if (const core::CellRect covered = isSolid ? under : core::CellRect::spanning(own, own); isFree)
            m_taken.paste(covered.corner() - m_area.corner(), core::Grid(covered.width, covered.depth, 1));
        return isFree;
    }

private:
    core::Land m_land;
    core::CellRect m_area;
    core::Grid m_taken;
};

Result<> checkRoomFor(const QString& kind, int most, qsizetype ofKind, qsizetype inAll)
{
    if (inAll >= core::kMaxEntities)
        return failure(Text::tr("the map has %1 things, which is the limit. Thin some out."), core::kMaxEntities);
    if (ofKind >= most)
        return failure(
            Text::tr("the kind \"%1\" allows %2 at once, and the map has that many. Raise its limit in the Kinds tab."),
            kind, most);
    return {};
}

} // namespace

QStringList kindsToScatter()
{
    return {"tree", "pine", "bush", "flowers", "grass", "mushroom", "rock", "crystal"};
}

ScatterStroke::ScatterStroke(Document& document, QString mapName, ScatterBrush brush, core::Cell start, quint64 seed)
    : m_document(document),
      m_mapName(std::move(mapName)),
      m_brush(std::move(brush)),
      m_last(start),
      m_random(seed),
      m_gesture(document.newGesture()),
      m_keepsOffPaths(!m_brush.thins && !isPath(document.project(), map(), start))
{
}

Result<> ScatterStroke::moveTo(core::Cell cell)
{
    if (m_brush.kinds.isEmpty())
        return failure(Text::tr("there is nothing to scatter. Pick a kind in the Inspector."));
    const core::CellRect area = m_brush.around(m_last).united(m_brush.around(cell));
    std::vector<core::Cell> cells;
    for (const core::Cell middle : cellsAlong(std::exchange(m_last, cell), cell))
        std::ranges::copy(newCellsAround(middle), std::back_inserter(cells));
    if (!m_brush.thins)
        return scatter(cells, area);
    thinOut(cells, area);
    return {};
}

std::vector<core::Cell> ScatterStroke::newCellsAround(core::Cell middle)
{
    const core::Heightmap& heights = map().heights();
    const core::CellRect square = m_brush.around(middle);
    const auto isUnderBrush = [&](core::Cell cell) {
        // In half cells from the middle.
        const int across = 2 * (cell.column - square.column) + 1 - square.width;
        const int down = 2 * (cell.row - square.row) + 1 - square.width;
        return heights.bounds().contains(cell) && across * across + down * down <= square.width * square.width;
    };
    std::vector<core::Cell> reached{middle};
    core::Grid seen(square.width, square.depth);
    seen.set(middle - square.corner(), 1);
    for (std::size_t at = 0; at < reached.size(); ++at) {
        const core::Cell from = reached[at];
        for (const core::Cell step : {core::Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const core::Cell next = from + step;
            if (!isUnderBrush(next) || seen.at(next - square.corner()) != 0
                || (!m_brush.thins && std::abs(heights.at(next) - heights.at(from)) > 1))
                continue;
            seen.set(next - square.corner(), 1);
            reached.push_back(next);
        }
    }
    std::erase_if(reached, [this](core::Cell cell) { return m_tried.contains({cell.column, cell.row}); });
    for (const core::Cell cell : reached)
        m_tried.insert({cell.column, cell.row});
    return reached;
}

Thing ScatterStroke::randomThingAt(core::Cell cell, const QString& kind)
{
    const auto within = [this](int most) { return m_random.below(2 * most + 1) - most; };
    Thing thing{.kind = kind};
    thing.x = map().heights().topOf(cell).x + within(kJitter);
    thing.z = map().heights().topOf(cell).z + within(kJitter);
    thing.scale += within(m_brush.variety);
    thing.facing = m_brush.turns ? m_random.below(360) : 0;
    return thing;
}

Result<> ScatterStroke::scatter(const std::vector<core::Cell>& cells, const core::CellRect& area)
{
    constexpr int widestThing = 16;
    const Project& project = m_document.project();
    OpenGround ground(project, map(), area.grown(widestThing));
    QHash<QString, qsizetype> counts;
    for (const Thing& thing : map().things())
        ++counts[thing.kind];
    std::vector<Thing> added;
    Result<> hasRoom;
    for (const core::Cell cell : cells) {
        if (m_random.below(kPercent) >= m_brush.density || (m_keepsOffPaths && isPath(project, map(), cell)))
            continue;
        const QString name = m_brush.kinds[m_random.below(static_cast<int>(m_brush.kinds.size()))];
        const Project& owner = project.settings.kinds.contains(name) ? project : library();
        const Kind kind = owner.settings.kinds.value(name);
        Thing thing = randomThingAt(cell, name);
        const int reach = qRound(std::max(solidReachOf(owner, name), kind.radius) * thing.scale / core::kFullScale);
        // Where it would lean on a neighbour, it may still fit in the middle of its own cell.
        if (!ground.take(thing, cell, reach, kind.isSolid())) {
            thing.x = map().heights().topOf(cell).x;
            thing.z = map().heights().topOf(cell).z;
            if (!ground.take(thing, cell, reach, kind.isSolid()))
                continue;
        }
        if (hasRoom = checkRoomFor(name, kind.max, counts[name]++, map().things().size() + std::ssize(added)); !hasRoom)
            break;
        added.push_back(std::move(thing));
    }
    if (!added.empty())
        borrowKinds();
    m_document.changeThings(m_mapName, putting(copiesFor(map(), added)), Text::tr("Scatter"), m_gesture);
    m_hasPlaced = m_hasPlaced || !added.empty();
    return m_hasPlaced ? Result<>() : hasRoom;
}

void ScatterStroke::borrowKinds()
{
    QStringList lacking = m_brush.kinds;
    lacking.removeIf([this](const QString& kind) { return m_document.project().settings.kinds.contains(kind); });
    const auto edit = [&](Project& project) {
        for (const QString& kind : std::as_const(lacking))
            borrow(project, Named::Kind, kind);
    };
    if (!lacking.isEmpty())
        m_document.editProject(edit, Text::tr("Scatter"), m_gesture);
}

void ScatterStroke::thinOut(const std::vector<core::Cell>& cells, const core::CellRect& area)
{
    ThingSet gone;
    for (const Thing& thing : thingsOf(map(), thingsIn(map(), area))) {
        const bool isScenery = m_brush.kinds.contains(thing.kind) && thing.role == Thing::Role::None
            && thing.events.empty() && thing.route.empty();
        if (isScenery && std::ranges::count(cells, nearestCell(map(), thing)) > 0
            && m_random.below(kPercent) < std::max(m_brush.density, kPercent / 2))
            gone.insert(thing.id);
    }
    m_document.changeThings(m_mapName, removing(gone), Text::tr("Thin out"), m_gesture);
}

} // namespace tsumiki
