#include "editor/map/MapCommands.h"

#include "common/SizeLimits.h"
#include "editor/edits/MapEdits.h"
#include "editor/edits/Neighbours.h"
#include "editor/edits/RegionThings.h"
#include "editor/map/GeneratorCommands.h"
#include "editor/map/HeightsDialog.h"
#include "editor/map/LevelDialog.h"
#include "editor/map/ResizeDialog.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/NameCommands.h"
#include "importers/heights/HeightExport.h"
#include "project/storage/FileNames.h"

#include <QFileDialog>

namespace tsumiki {

namespace {

constexpr int kNewMapSide = 16;

/// It is never too long for a name.
QString nameOfCopy(const QString& name, int number)
{
    return fill("%1-%2", portableNameOf(name.left(limits::kNameLength)), number);
}

} // namespace

MapCommands::MapCommands(MapCursor& cursor, QWidget& panel)
    : m_cursor(cursor), m_panel(panel), m_levels(cursor.document())
{
    connect(&m_levels, &LevelLinks::noted, this, &MapCommands::noted);
    const auto add = [this](const char* name, const QString& text, const std::function<void()>& act,
                            const QKeySequence& shortcut = {}) {
        m_actions << makeAction(this, name, text, shortcut);
        connect(m_actions.last(), &QAction::triggered, this, act);
    };
    Document& document = cursor.document();
    add("map", tr("&New map…"), [this] { addMap(); });
    add("duplicate-map", tr("D&uplicate the map"), [this, &document] {
        const QString name = m_cursor.mapName();
        int number = 2;
        while (!checkFreeName(document, Named::Map, nameOfCopy(name, number)))
            ++number;
        duplicateMap(document, name, nameOfCopy(name, number));
    });
    add("rename-map", tr("Rena&me the map…"), [this, &document] {
        if (const QString name = askAndRename(&m_panel, document, Named::Map, QString(m_cursor.mapName()));
            !name.isEmpty())
            m_cursor.showMap(name);
    });
    add("delete-map", tr("&Delete the map"),
        [this, &document] { askAndRemove(&m_panel, document, Named::Map, QString(m_cursor.mapName())); });
    add(
        "resize", tr("&Resize…"), [this] { resizeMap(); }, Qt::CTRL | Qt::Key_R);
    m_actions << nullptr;
    for (const Generator& generator : generators())
        add(generator.name, generator.menuText, [this, generator] { askAndGenerate(m_cursor, m_panel, generator); });
    m_actions << nullptr;
    add("import-heights", tr("&Import heights…"), [this] {
        importHeights(QFileDialog::getOpenFileName(
            &m_panel, tr("Import heights"), {},
            tr("Heights (*.csv *.tsv *.txt *.js *.json *.png *.jpg *.bmp *.tif *.tmx *.tmj);;All files (*)")));
    });
    add("import-level", tr("Import a &Tiled or LDtk level…"), [this] {
        importLevel(QFileDialog::getOpenFileName(&m_panel, tr("Import a level"), {},
                                                 tr("Levels (*.tmx *.tmj *.world *.json *.ldtk);;All files (*)")));
    });
    add("export-heights", tr("&Export the map…"), [this] { exportHeights(); });
}

QAction* MapCommands::action(const QString& name) const
{
    return findChild<QAction*>(name);
}

void MapCommands::importHeights(const QString& path)
{
    const auto read = path.isEmpty()
        ? std::nullopt
        : inBackground(&m_panel, tr("Reading heights…"), [path] { return readHeightFile(path); });
    if (!read || !succeeded(*read, &m_panel, tr("The heights were not imported.")))
        return;
    const auto elevations = std::make_shared<const Elevations>(**read);
    std::optional<core::Heightmap> heights;
    const core::Layer layer = m_cursor.layer();
    if (Result<core::Grid> plain = elevations->toGrid(layer);
        !layer.holdsHeights() || (plain && !elevations->areShades)) {
        if (!succeeded(plain, &m_panel, tr("The heights were not imported.")))
            return;
        heights = std::move(*plain);
    } else {
        HeightsDialog dialog(tr("Import heights"), m_cursor.map() ? m_cursor.map()->colours() : MapColours(), &m_panel);
        dialog.addNumber("height", tr("Greatest height"), 1, core::kMaxHeight,
                         std::clamp(elevations->width / 8, 4, 64));
        if (auto made = dialog.ask(
                [elevations](const QList<int>& numbers) { return Landscape{*elevations->toHeights(numbers[0])}; }))
            heights = std::move(made->heights);
    }
    if (!heights
        || !succeeded(
            replaceLayer(m_cursor.document(), m_cursor.grid(), *heights, tr("Import heights")).map_error(inFile(path)),
            &m_panel, tr("The heights were not imported.")))
        return;
    Q_EMIT attentionWanted();
    Q_EMIT noted(elevations->notes);
}

void MapCommands::importLevel(const QString& path)
{
    const QString failed = tr("The level was not imported.");
    const auto read = path.isEmpty()
        ? std::nullopt
        : inBackground(&m_panel, tr("Reading the level…"), [path] { return readLevels(path); });
    if (!read || !succeeded(*read, &m_panel, failed))
        return;
    Document& document = m_cursor.document();
    LevelDialog dialog(document.project(), **read, &m_panel);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Project before = document.project();
    const auto made
        = inBackground(&m_panel, tr("Reading the level…"), [before, levels = **read, options = dialog.options(), path] {
              return importLevels(before, levels, options).map_error(inFile(path));
          });
    if (!made || !succeeded(*made, &m_panel, failed))
        return;
    const ImportedLevels& imported = **made;
    m_levels.adopt(path, **read, before, imported);
    m_cursor.showMap(imported.mapNames.first());
    if (!m_cursor.map()->tiles().empty())
        m_cursor.showLayer({core::Layer::Tiles});
    Q_EMIT attentionWanted();
    Q_EMIT noted((*read)->notes + imported.notes);
}

void MapCommands::addMap()
{
    Document& document = m_cursor.document();
    const auto check = [&](const QString& name) { return checkFreeName(document, Named::Map, name); };
    const bool needsName = m_cursor.map() || !check(m_cursor.mapName());
    const QString name = needsName ? askName(&m_panel, tr("New map"), {}, check) : m_cursor.mapName();
    if (name.isEmpty())
        return;
    document.editProject(
        [&](Project& project) { project.putMap(name, Map(core::Heightmap(kNewMapSide, kNewMapSide))); }, tr("New map"));
    Q_EMIT attentionWanted();
}

void MapCommands::resizeMap()
{
    ResizeDialog dialog({m_cursor.map()->heights().width(), m_cursor.map()->heights().depth()}, &m_panel);
    if (dialog.exec() == QDialog::Accepted && m_cursor.map())
        putResizedMap(m_cursor.document(), m_cursor.mapName(),
                      m_cursor.map()->resized(dialog.cells().width(), dialog.cells().height(), dialog.anchor()),
                      dialog.anchor(), tr("Resize map"));
}

void MapCommands::exportHeights()
{
    const QString filters = tr("CSV (*.csv);;JavaScript array (*.js);;Heightmap image (*.png);;Model (*.glb)");
    const QString path = askSavePath(&m_panel, tr("Export the map"), m_cursor.mapName(), filters, "csv");
    if (path.isEmpty() || !m_cursor.map())
        return;
    if (const auto bytes = inBackground(&m_panel, tr("Writing…"),
                                        [project = m_cursor.document().project(), grid = m_cursor.grid(), path] {
                                            return exportedMap(project, project.maps.at(grid.map), path, grid.layer);
                                        }))
        succeeded(writeFile(path, *bytes), &m_panel, tr("The map was not exported."));
}

} // namespace tsumiki
