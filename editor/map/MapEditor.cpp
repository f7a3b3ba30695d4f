#include "MapEditor.h"

#include "Actions.h"
#include "Dialogs.h"
#include "HeightGrid.h"
#include "HeightText.h"
#include "Layouts.h"
#include "MapEdits.h"
#include "MapInspector.h"
#include "MapPreview.h"
#include "ResizeDialog.h"
#include "Viewport.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace tsumiki {
namespace {

constexpr int kNewMapSide = 16;

} // namespace

MapEditor::MapEditor(Document& document, Viewport& viewport, QWidget* parent)
    : QWidget(parent),
      m_cursor(document),
      m_preview(std::make_unique<MapPreview>(m_cursor, viewport.view())),
      m_grid(new HeightGrid(m_cursor)),
      m_panes(new QStackedWidget),
      m_problem(hintLabel()),
      m_hint(hintLabel()),
      m_cut(makeAction(this, "cut", tr("Cu&t"), QKeySequence::Cut)),
      m_copy(makeAction(this, "copy", tr("&Copy"), QKeySequence::Copy)),
      m_paste(makeAction(this, "paste", tr("&Paste"), QKeySequence::Paste)),
      m_selectAll(makeAction(this, "select-all", tr("Select &all"), QKeySequence::SelectAll)),
      m_add(makeAction(this, "map", tr("&New map…"))),
      m_resize(makeAction(this, "resize", tr("&Resize…"), Qt::CTRL | Qt::Key_R)),
      m_import(makeAction(this, "import-heights", tr("&Import heights…"))),
      m_export(makeAction(this, "export-heights", tr("&Export heights…"))),
      m_zoomIn(makeAction(this, "zoom-in", tr("Zoom the grid &in"), QKeySequence::ZoomIn)),
      m_zoomOut(makeAction(this, "zoom-out", tr("Zoom the grid &out"), QKeySequence::ZoomOut)),
      m_frame(makeAction(this, "frame", tr("Show the &whole map"), Qt::CTRL | Qt::Key_0))
{
    m_problem->setObjectName("problem");
    m_problem->setForegroundRole(QPalette::WindowText);
    m_problem->setStyleSheet("background: #b3261e; color: white");
    m_problem->hide();
    m_panes->addWidget(createEmptyPane());
    m_panes->addWidget(createGridPane());

    QWidget* panes = sideBySide(m_panes, column({&viewport, m_hint}, &viewport), 45);
    fillWith(this, column({panes, m_problem}, panes));
    setFocusProxy(m_grid);

    connectActions();
    connect(m_preview.get(), &MapPreview::keyPressed, this,
            [this](QKeyEvent* event) { QApplication::sendEvent(m_grid, event); });
    connect(m_grid, &HeightGrid::refused, this, &MapEditor::showProblem);
    connect(&m_cursor, &MapCursor::cellsChanged, m_problem, &QWidget::hide);
    connect(&m_cursor, &MapCursor::selectionChanged, m_problem, &QWidget::hide);
    connect(&m_cursor, &MapCursor::mapChanged, this, &MapEditor::updateState);
    updateState();
}

MapEditor::~MapEditor() = default;

QWidget* MapEditor::createInspector()
{
    return new MapInspector(m_cursor, m_resize);
}

void MapEditor::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    m_preview->setActive(!isPlaying);
    m_panes->setVisible(!isPlaying);
    updateState();
}

QWidget* MapEditor::createGridPane()
{
    return column({m_grid, hintLabel(tr("Type a height, or press + and −. Paste from a spreadsheet or from code."))},
                  m_grid);
}

QWidget* MapEditor::createEmptyPane()
{
    QLabel* text = hintLabel(tr("This project has no map yet.\nAdd one, or paste a grid of numbers."));
    text->setAlignment(Qt::AlignCenter);
    auto* button = new QPushButton(tr("Add a map"));
    button->setObjectName("addMap");
    connect(button, &QPushButton::clicked, m_add, &QAction::trigger);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->addStretch();
    layout->addWidget(text);
    layout->addWidget(button, 0, Qt::AlignCenter);
    layout->addStretch();
    return pane;
}

void MapEditor::connectActions()
{
    connect(m_cut, &QAction::triggered, this, [this] {
        copy();
        fillCells(m_cursor.document(), m_cursor.mapName(), m_cursor.selection(), 0);
    });
    connect(m_copy, &QAction::triggered, this, &MapEditor::copy);
    connect(m_paste, &QAction::triggered, this, &MapEditor::paste);
    connect(m_selectAll, &QAction::triggered, this, [this] { m_cursor.select(m_cursor.map()->heights.bounds()); });
    connect(m_add, &QAction::triggered, this, &MapEditor::addMap);
    connect(m_resize, &QAction::triggered, this, &MapEditor::resizeMap);
    connect(m_import, &QAction::triggered, this, &MapEditor::importHeights);
    connect(m_export, &QAction::triggered, this, &MapEditor::exportHeights);
    connect(m_zoomIn, &QAction::triggered, this, [this] { m_grid->zoom(1); });
    connect(m_zoomOut, &QAction::triggered, this, [this] { m_grid->zoom(-1); });
    connect(m_frame, &QAction::triggered, m_grid, &HeightGrid::fit);
    connect(m_frame, &QAction::triggered, m_preview.get(), &MapPreview::frameMap);
}

void MapEditor::updateState()
{
    const bool canEdit = m_cursor.document().isOpen() && isVisible() && !m_isPlaying;
    const Map* map = m_cursor.map();
    for (QAction* action : {m_paste, m_add, m_import})
        action->setEnabled(canEdit);
    for (QAction* action : {m_cut, m_copy, m_selectAll, m_resize, m_export, m_zoomIn, m_zoomOut, m_frame})
        action->setEnabled(canEdit && map);
    m_panes->setCurrentIndex(map ? 1 : 0);
    m_hint->setText(m_isPlaying ? tr("Esc pauses and frees the mouse. Shift+F5 stops.")
                                : tr("Right-drag to orbit, Shift+right-drag to pan, and scroll to zoom."));

    // Another map, or another size, needs framing again.
    const QString shown = map ? fill("%1/%2 %3 %4", m_cursor.document().folder(), m_cursor.mapName(),
                                     map->heights.width(), map->heights.depth())
                              : QString();
    if (std::exchange(m_shownMap, shown) != shown) {
        m_grid->fit();
        m_preview->frameMap();
    }
}

void MapEditor::showProblem(const QString& text)
{
    m_problem->setText(fill(tr("Nothing was changed: %1"), text));
    m_problem->show();
}

void MapEditor::copy()
{
    QApplication::clipboard()->setText(writeHeightText(m_cursor.map()->heights.copy(m_cursor.selection()), '\t'));
}

void MapEditor::paste()
{
    const auto heights = inBackground(this, tr("Reading heights…"),
                                      [text = QApplication::clipboard()->text()] { return readHeightText(text); });
    if (!heights)
        return;
    heights
        ->and_then([this](const core::Heightmap& patch) {
            return pasteHeights(m_cursor.document(), m_cursor.mapName(), m_cursor.selection(), patch);
        })
        .map([this](const core::CellRect& area) { m_cursor.select(area); })
        .map_error([this](const QString& problem) { showProblem(problem); });
}

void MapEditor::addMap()
{
    Document& document = m_cursor.document();
    const QString name
        = m_cursor.map() ? QInputDialog::getText(this, tr("New map"), tr("Name:")).trimmed() : m_cursor.mapName();
    if (name.isEmpty())
        return;
    const Result<> isFree
        = document.map(name) ? failure(tr("There is already a map called \"%1\"."), name) : checkMapName(name);
    if (!succeeded(isFree, this, tr("The map was not added.")))
        return;
    replaceHeights(document, name, core::Heightmap(kNewMapSide, kNewMapSide), tr("New map"));
    m_grid->setFocus();
}

void MapEditor::resizeMap()
{
    const Map& map = *m_cursor.map();
    ResizeDialog dialog({map.heights.width(), map.heights.depth()}, this);
    if (dialog.exec() == QDialog::Accepted)
        m_cursor.document().putMap(m_cursor.mapName(),
                                   map.resized(dialog.cells().width(), dialog.cells().height(), dialog.anchor()),
                                   tr("Resize map"));
}

void MapEditor::importHeights()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Import heights"), {},
                                                      tr("Heights (*.csv *.tsv *.txt *.js *.json);;All files (*)"));
    if (path.isEmpty())
        return;
    const auto heights = inBackground(this, tr("Reading heights…"), [path] { return readHeightFile(path); });
    if (heights && succeeded(*heights, this, tr("The heights were not imported.")))
        replaceHeights(m_cursor.document(), m_cursor.mapName(), **heights, tr("Import heights"));
}

void MapEditor::exportHeights()
{
    const QString path = askSavePath(this, tr("Export heights"), m_cursor.mapName() + ".csv", tr("CSV (*.csv)"), "csv");
    if (!path.isEmpty())
        succeeded(writeFile(path, writeHeightText(m_cursor.map()->heights, ',')), this,
                  tr("The heights were not exported."));
}

} // namespace tsumiki
