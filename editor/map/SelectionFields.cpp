#include "editor/map/SelectionFields.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/WhileShown.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QToolButton>

namespace tsumiki {
namespace {

QWidget* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

QWidget* checkBoxFor(QAction* action)
{
    auto* box = new QCheckBox(action->iconText());
    box->setObjectName(action->objectName());
    box->setToolTip(action->toolTip());
    box->setChecked(action->isChecked());
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

} // namespace

SelectionFields::SelectionFields(MapCursor& cursor, const QList<QAction*>& commands)
    : m_cursor(cursor),
      m_details(plainLabel()),
      m_copyPlace(makeAction(this, "copy-place", tr("Copy its place for a script"))),
      m_buttons(new QWidget)
{
    m_copyPlace->setIcon(icon("script"));
    QWidget* heading = headingRow({}, {m_copyPlace});
    m_title = heading->findChild<QLabel*>();
    m_title->setObjectName("selectionTitle");
    m_details->setObjectName("selectionDetails");
    auto* layout = new QVBoxLayout(this);
    auto* buttons = new QVBoxLayout(m_buttons);
    for (QVBoxLayout* each : {layout, buttons}) {
        each->setContentsMargins({});
        each->setSpacing(4);
    }
    layout->addWidget(heading);
    layout->addWidget(m_details);
    const QStringList offered{"rotate", "flip-across", "flip-down", "make-stamp"};
    for (QAction* action : commands) {
        if (action && action->isCheckable())
            layout->addWidget(checkBoxFor(action));
        else if (action && offered.contains(action->objectName()))
            buttons->addWidget(buttonFor(action));
    }
    layout->addWidget(m_buttons);

    connect(m_copyPlace, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(placeForScripts()); });
    const auto refreshIfShown = whileShown(this, [this] { refresh(); });
    connect(&cursor, &MapCursor::selectionChanged, this, refreshIfShown);
    connect(&cursor, &MapCursor::cellsChanged, this, refreshIfShown);
    connect(&cursor.document(), &Document::filesChanged, this, refreshIfShown);
    refresh();
}

QStringList SelectionFields::linesOfCell(core::Cell cell) const
{
    const core::Layers& layers = m_cursor.map()->layers();
    const std::vector<Material>& materials = m_cursor.document().project().settings.materials;
    QStringList lines{tr("%n block(s) high", nullptr, layers.heights().at(cell))};
    if (const int paint = layers.at({core::Layer::Paint}, cell); paint > 0 && paint <= std::ssize(materials))
        lines << fill(tr("Painted with %1"), materials[paint - 1].name);
    for (int floor = 0; floor < layers.floorCount(); ++floor) {
        const int bottom = layers.at({core::Layer::Bottom, floor}, cell);
        if (const int top = layers.at({core::Layer::Top, floor}, cell); top > bottom)
            lines << fill(tr("Roof or bridge %1, from %2 up to %3"), floor + 1, bottom, top);
    }
    return lines;
}

QStringList SelectionFields::linesOfArea(const core::CellRect& area) const
{
    QStringList lines{
        fill(tr("Rows %1 to %2, columns %3 to %4"), area.row + 1, area.endRow(), area.column + 1, area.endColumn())};
    // Going through more would slow the drag that selects them.
    constexpr int mostCells = 256 * 256;
    if (area.width * area.depth > mostCells)
        return lines;
    const core::Grid heights = m_cursor.map()->heights().copy(area);
    const auto [lowest, highest] = std::ranges::minmax(heights.values());
    return lines << (lowest == highest ? tr("%n block(s) high", nullptr, lowest)
                                       : fill(tr("%1 to %2 blocks high"), int{lowest}, int{highest}));
}

QString SelectionFields::placeForScripts() const
{
    const core::Vec3 top = m_cursor.map() ? m_cursor.map()->heights().topOf(m_cursor.current()) : core::Vec3();
    return fill("{ x: %1, y: %2, z: %3 }", top.x, top.y, top.z);
}

void SelectionFields::refresh()
{
    const core::CellRect area = m_cursor.selection();
    if (area.isEmpty())
        return;
    const bool isOne = area.width * area.depth == 1;
    m_title->setText(isOne ? fill(tr("Row %1, column %2"), area.row + 1, area.column + 1)
                           : fill(tr("%1 × %2 cells"), area.width, area.depth));
    m_details->setText((isOne ? linesOfCell(area.corner()) : linesOfArea(area)).join('\n'));
    m_copyPlace->setToolTip(m_copyPlace->text() + '\n' + placeForScripts());
    m_buttons->setVisible(!isOne);
}

} // namespace tsumiki
