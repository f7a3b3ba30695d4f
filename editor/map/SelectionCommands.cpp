#include "editor/map/SelectionCommands.h"

#include "editor/edits/MapPieces.h"
#include "editor/map/RegionClipboard.h"
#include "editor/map/StampTool.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "importers/heights/HeightText.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QWidget>

namespace tsumiki {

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
    m_actions << nullptr;
    add("make-stamp", tr("&Make a stamp…"), Qt::CTRL | Qt::Key_B,
        [this] { static_cast<StampTool&>(*m_tools.handlers().at(Tool::Stamp)).makeFromSelection(&m_panel); });
    add("every-layer", tr("All la&yers"), Qt::CTRL | Qt::Key_L,
        [this] { m_tools.setTakesEveryLayer(!m_tools.takesEveryLayer()); });
    m_actions.last()->setCheckable(true);
    m_actions.last()->setChecked(m_tools.takesEveryLayer());
}

void SelectionCommands::erase()
{
    if (!m_tools.worksOnThings())
        return m_tools.eraseSelectedCells();
    m_cursor.document().changeThings(m_cursor.mapName(), removing(m_cursor.chosenThings()),
                                     MapTools::tr("Delete things"));
}

void SelectionCommands::copy()
{
    const QString numbers = m_tools.worksOnThings()
        ? QString()
        : writeHeightText(m_cursor.document().cells(m_cursor.grid(), m_cursor.selection()), '\t');
    if (!m_tools.worksOnThings() && !m_tools.takesEveryLayer())
        QApplication::clipboard()->setText(numbers);
    else if (std::optional<Region> region = m_tools.selectedRegion())
        copyToClipboard(m_cursor.document(), std::move(*region), numbers);
}

void SelectionCommands::paste()
{
    // Things alone have no numbers.
    if (clipboardHasRegion() && (m_tools.takesEveryLayer() || !QApplication::clipboard()->mimeData()->hasText()))
        pasteCopy();
    else
        pasteNumbers();
}

void SelectionCommands::pasteCopy()
{
    const std::optional<Result<CopiedRegion>> copied = regionOnClipboard(m_cursor.document(), &m_panel);
    if (!copied)
        return;
    const Result<Placed> placed = copied->and_then([this](const CopiedRegion& each) {
        const core::Cell pointedAt = m_cursor.hover().value_or(m_cursor.current());
        const core::CellRect target
            = each.region.isOnlyThings ? core::CellRect::spanning(pointedAt, pointedAt) : m_cursor.selection();
        return pasteRegion(m_cursor.document(), m_cursor.mapName(), target, each.region, each.isOwn);
    });
    if (!placed) {
        Q_EMIT refused(placed.error());
    } else if ((*copied)->region.isOnlyThings) {
        m_tools.setTool(Tool::Things);
        m_cursor.chooseThings({placed->things.begin(), placed->things.end()});
    } else {
        if (m_tools.worksOnThings())
            m_tools.setTool(Tool::Select);
        m_cursor.select(placed->area);
    }
}

void SelectionCommands::pasteNumbers()
{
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
        return Q_EMIT refused(tr("no thing is selected."));
    const std::vector<Thing> added = shiftedThings(map, copiesFor(map, thingsOf(map, chosen)), {1, 0});
    m_cursor.document().changeThings(m_cursor.mapName(), putting(added), MapTools::tr("Copy things"));
    m_tools.setTool(Tool::Things);
    m_cursor.chooseThings(idsOf(added));
}

void SelectionCommands::turn(Turn turn)
{
    Document& document = m_cursor.document();
    if (m_tools.handler() && m_tools.handler()->turn(turn))
        return;
    if (!m_tools.worksOnThings())
        return m_cursor.select(m_tools.takesEveryLayer()
                                   ? turnArea(document, m_cursor.mapName(), m_cursor.selection(), turn)
                                   : turnCells(document, m_cursor.grid(), m_cursor.selection(), turn));
    std::vector<Thing> things = thingsOf(*m_cursor.map(), m_cursor.chosenThings());
    for (Thing& thing : things)
        thing.facing = turnedFacing(thing.facing, turn, 45);
    document.changeThings(m_cursor.mapName(), putting(things), tr("Turn things"));
}

} // namespace tsumiki
