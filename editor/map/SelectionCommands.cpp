#include "editor/map/SelectionCommands.h"

#include "core/base/IntegerMath.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "importers/heights/HeightText.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QWidget>

namespace tsumiki {

namespace {

/// A map file that has just the things.
constexpr auto kThingsType = "application/x-tsumiki-things";

int turnedFacing(int facing, Turn turn)
{
    return core::wrap(turn == Turn::Clockwise ? facing - 45 : turn == Turn::FlipAcross ? -facing : 180 - facing, 360);
}

} // namespace

SelectionCommands::SelectionCommands(MapTools& tools, QWidget& panel)
    : m_tools(tools), m_cursor(tools.cursor()), m_panel(panel)
{
    const auto add = [this](const char* name, const QString& text, const QKeySequence& shortcut,
                            const std::function<void()>& act) {
        m_actions << makeAction(this, name, text, shortcut);
        connect(m_actions.last(), &QAction::triggered, this, act);
    };
    add("cut", tr("Cu&t"), QKeySequence::Cut, [this] {
        copy();
        erase();
    });
    add("copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    add("paste", tr("&Paste"), QKeySequence::Paste, [this] { paste(); });
    add("erase-selection", tr("D&elete"), {}, [this] { erase(); });
    add("select-all", tr("Select &all"), QKeySequence::SelectAll, [this] { selectAll(); });
    add("duplicate", tr("&Duplicate the things"), Qt::CTRL | Qt::Key_D, [this] { duplicate(); });
    m_actions << nullptr;
    add("rotate", tr("T&urn clockwise"), Qt::Key_T, [this] { turn(Turn::Clockwise); });
    add("flip-across", tr("Flip &left to right"), Qt::Key_X, [this] { turn(Turn::FlipAcross); });
    add("flip-down", tr("Flip top to &bottom"), Qt::Key_Y, [this] { turn(Turn::FlipDown); });
}

void SelectionCommands::erase()
{
    if (!m_tools.worksOnThings())
        return fillCells(m_cursor.document(), m_cursor.grid(), m_cursor.selection(), 0);
    m_cursor.document().changeThings(m_cursor.mapName(), removing(m_cursor.chosenThings()),
                                     MapTools::tr("Delete things"));
}

void SelectionCommands::copy()
{
    const Map& map = *m_cursor.map();
    if (!m_tools.worksOnThings())
        return QApplication::clipboard()->setText(
            writeHeightText(map.layers().copy(m_cursor.layer(), m_cursor.selection()), '\t'));
    Map copied(core::Heightmap(1, 1));
    copied.editThings().apply(putting(thingsOf(map, m_cursor.chosenThings())));
    auto* data = new QMimeData;
    data->setData(kThingsType, writeMap(copied));
    QApplication::clipboard()->setMimeData(data);
}

void SelectionCommands::paste()
{
    const QMimeData* data = QApplication::clipboard()->mimeData();
    if (const Result<Map> copied = readMap(data ? data->data(kThingsType) : QByteArray());
        copied && m_cursor.map() && !copied->things().empty()) {
        const core::Cell target = m_cursor.hover().value_or(m_cursor.current());
        const core::Cell first = nearestCell(*m_cursor.map(), *copied->things().begin());
        return addThings({copied->things().begin(), copied->things().end()},
                         {target.column - first.column, target.row - first.row}, Text::tr("Paste"));
    }
    const auto read = inBackground(&m_panel, tr("Reading heights…"),
                                   [text = QApplication::clipboard()->text()] { return readElevationText(text); });
    if (!read)
        return;
    const Result<core::CellRect> area
        = read->and_then([this](const Elevations& values) { return values.toGrid(m_cursor.layer()); })
              .and_then([this](const core::Heightmap& patch) {
                  return pasteCells(m_cursor.document(), m_cursor.grid(), m_cursor.selection(), patch);
              });
    if (area) {
        m_cursor.select(*area);
        Q_EMIT noted((*read)->notes);
    } else {
        Q_EMIT refused(area.error());
    }
}

void SelectionCommands::selectAll()
{
    const Map& map = *m_cursor.map();
    if (m_tools.worksOnThings())
        m_cursor.chooseThings(thingsIn(map, map.heights().bounds()));
    else
        m_cursor.select(map.heights().bounds());
}

void SelectionCommands::duplicate()
{
    const Map& map = *m_cursor.map();
    const ThingSet chosen = m_tools.worksOnThings() ? m_cursor.chosenThings() : thingsIn(map, m_cursor.selection());
    if (chosen.empty())
        Q_EMIT refused(tr("no thing is selected."));
    else
        addThings(thingsOf(map, chosen), {1, 0}, MapTools::tr("Copy things"));
}

void SelectionCommands::turn(Turn turn)
{
    if (!m_tools.worksOnThings())
        return m_cursor.select(turnCells(m_cursor.document(), m_cursor.grid(), m_cursor.selection(), turn));
    std::vector<Thing> things = thingsOf(*m_cursor.map(), m_cursor.chosenThings());
    for (Thing& thing : things)
        thing.facing = turnedFacing(qRound(thing.facing), turn);
    m_cursor.document().changeThings(m_cursor.mapName(), putting(things), tr("Turn things"));
}

void SelectionCommands::addThings(std::vector<Thing> things, core::Cell by, const QString& undoText)
{
    const Map& map = *m_cursor.map();
    const std::vector<Thing> added = shiftedThings(map, copiesFor(map, std::move(things)), by);
    m_cursor.document().changeThings(m_cursor.mapName(), putting(added), undoText);
    m_tools.setTool(Tool::Things);
    m_cursor.chooseThings(idsOf(added));
}

} // namespace tsumiki
