#include "editor/library/Recipes.h"
#include "editor/map/TilePicker.h"
#include "tests/files/LevelFiles.h"
#include "tests/support/editor/MonkeyMoves.h"

namespace tsumiki {
namespace {

class MapMover final : public MonkeyMover {
public:
    using MonkeyMover::MonkeyMover;

    MonkeyMoves moves() const override
    {
        MonkeyMoves all;
        // With no map, each is a chance to make one.
        const auto add = [&](const QString& name, const std::function<bool()>& attempt, int weight = 4) {
            const auto onTheMap = [this, attempt] {
                showTab("show-map");
                if (!m_studio.grid().isVisible())
                    m_studio.window.playControls().stop();
                if (!cursor().map())
                    command("map");
                return cursor().map() && attempt();
            };
            all.append({name, onTheMap, weight});
        };
        // The studio's own lists, so that a new tool or recipe is not forgotten here.
        for (QAction* tool : m_studio.editor().tools().actions()) {
            if (tool)
                add("tool " + tool->objectName(), [this, tool] { return useTool(*tool); });
        }
        for (const Recipe& recipe : recipes())
            add(
                "recipe " + recipe.name, [this, name = recipe.name] { return runOnCells("recipe-" + name); }, 1);
        const QStringList layers{"heights", "paint", "bottom", "top", "floor paint", "tiles"};
        for (int sort = 0; sort < layers.size(); ++sort)
            add(
                "layer " + layers[sort], [this, sort] { return paintOn(static_cast<core::Layer::Sort>(sort)); }, 8);
        for (const char* name : {"cut", "erase-selection", "rotate", "flip-across", "flip-down", "hills", "maze",
                                 "resize", "rename-map", "delete-map", "add-tile-layer", "delete-layer"})
            add(
                name, [this, name] { return runOnCells(name); }, 2);
        add("paste", [this] {
            runOnCells("copy");
            return runOnCells("paste");
        });
        add(
            "new map", [this] { return changes([this] { command("map"); }); }, 2);
        add("drag a kind in", [this] { return dragKindIn(); });
        add(
            "a thing's fields", [this] { return editThing(); }, 8);
        add(
            "materials", [this] { return editMaterials(); }, 8);
        add(
            "import heights",
            [this] {
                return importFile("import-heights", {{"a.csv", "1,0,1\n0,1,1\n"}}, "a.csv");
            },
            1);
        add(
            "import Tiled", [this] { return importFile("import-level", tiledXmlLevel(TiledCells::Csv), "level.tmx"); },
            1);
        add(
            "import LDtk", [this] { return importFile("import-level", ldtkLevels(), "level.ldtk"); }, 1);
        add(
            "export the map", [this] { return exportMap(); }, 1);
        return all;
    }

private:
    MapCursor& cursor() const { return m_studio.editor().cursor(); }
    MapTools& tools() const { return m_studio.editor().tools(); }

    /// Often one that a thing is on.
    core::Cell anyCell() const
    {
        const Map& map = *cursor().map();
        if (!map.things().empty() && m_hands.roll(2) == 0)
            return nearestCell(map, *std::next(map.things().begin(), m_hands.roll(map.things().size())));
        return {m_hands.roll(map.heights().width()), m_hands.roll(map.heights().depth())};
    }

    /// In the grid, or in the 3D view.
    void dragOverCells() const
    {
        const bool isInView = !m_studio.player() && m_hands.roll(3) == 0;
        QList<QPoint> points;
        for (int left = 1 + m_hands.roll(3); left > 0; --left) {
            points << (isInView ? QPoint(m_hands.roll(m_studio.view().width()), m_hands.roll(m_studio.view().height()))
                                : m_studio.inGrid(anyCell()));
        }
        const auto modifier
            = m_hands.pick(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
        if (isInView)
            dragMouse(&m_studio.view(), points, modifier);
        else
            dragMouse(m_studio.grid().viewport(), points, modifier);
    }

    /// Returns whether the map has one of that sort.
    bool stepToLayer(core::Layer::Sort sort) const
    {
        const char* step = m_hands.pick(std::array{"next-layer", "previous-layer"});
        for (int left = core::kLayerCount; left > 0 && cursor().layer().sort != sort; --left)
            command(step);
        return cursor().layer().sort == sort;
    }

    bool useTool(QAction& tool) const
    {
        if (m_hands.roll(2) == 0)
            stepToLayer(core::Layer::Heights);
        if (tool.objectName() == "shift")
            selectCells();
        tool.trigger();
        const auto inHand = [this] {
            const core::CellRect area = cursor().selection();
            return std::tuple(area.column, area.row, area.width, area.depth, tools().brush().height,
                              tools().brush().material);
        };
        const auto before = inHand();
        // A route takes one click for its thing, and another for its way.
        const bool hasEdited = changes([this] {
            dragOverCells();
            dragOverCells();
        });
        const bool onlyPicks = tools().tool() == Tool::Select || tools().tool() == Tool::Eyedropper;
        return onlyPicks ? inHand() != before : hasEdited;
    }

    void selectCells() const
    {
        command("select");
        m_studio.dragInGrid({anyCell(), anyCell()});
    }

    bool runOnCells(const QString& name) const
    {
        selectCells();
        return changes([&] { command(name); });
    }

    /// Until one is picked, a layer has no tileset and takes no paint.
    void pickTile() const
    {
        command("set");
        const auto* picker = showDock("inspector").findChild<TilePicker*>();
        m_hands.settle();
        if (picker && picker->isVisible())
            QTest::mouseClick(picker->widget(), Qt::LeftButton, {}, {4, 4});
    }

    bool paintOn(core::Layer::Sort sort) const
    {
        if (sort == core::Layer::Tiles && cursor().map()->tiles().empty())
            command("add-tile-layer");
        if (!stepToLayer(sort))
            return false;
        if (sort == core::Layer::Tiles)
            pickTile();
        const core::Layer layer = cursor().layer();
        const auto cells = [&] { return cursor().map()->layers().copy(layer, cursor().map()->layers().bounds()); };
        const core::Grid before = cells();
        if (m_hands.roll(3) == 0) {
            selectCells();
            QTest::keyClicks(&m_studio.grid(), QString::number(m_hands.roll(12)) + '\r');
        } else {
            command(m_hands.pick(std::array{"raise", "lower", "set", "line", "rectangle", "fill"}));
            dragOverCells();
        }
        const bool hasPainted = cells() != before;
        m_hands.fumble(*m_studio.grid().viewport());
        return hasPainted;
    }

    bool dragKindIn() const
    {
        const QStringList kinds = project().settings.kinds.names();
        return !kinds.isEmpty() && changes([&] {
            m_studio.dragFromTree(m_hands.pick(kinds), m_studio.grid().viewport(), m_studio.inGrid(anyCell()));
        });
    }

    bool editThing() const
    {
        command("things");
        m_studio.clickCell(anyCell());
        const auto things = [name = cursor().mapName()](const Project& project) {
            return project.maps.contains(name) ? project.maps.at(name).things().json() : Json();
        };
        return changes(things, [this] { workIn(showDock("inspector")); });
    }

    bool editMaterials() const
    {
        stepToLayer(m_hands.pick(std::array{core::Layer::Paint, core::Layer::Paint, core::Layer::Tiles}));
        return changes([](const Project& project) { return toJson(project.settings).value("materials", Json()); },
                       [this] { workIn(showDock("inspector")); });
    }

    bool importFile(const QString& action, const FileSet& files, const QString& name) const
    {
        return changes([&] { command(action, folderWith(files) + '/' + name); });
    }

    bool exportMap() const
    {
        const QString path = folderWith({}) + "/map." + m_hands.pick(std::array{"csv", "js", "png", "glb"});
        command("export-heights", path);
        return QFileInfo(path).size() > 0;
    }
};

} // namespace

std::unique_ptr<MonkeyMover> mapMover(Studio& studio, MonkeyHands& hands)
{
    return std::make_unique<MapMover>(studio, hands);
}

} // namespace tsumiki
