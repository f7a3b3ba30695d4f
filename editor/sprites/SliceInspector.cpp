#include "editor/sprites/SliceInspector.h"

#include "common/SizeLimits.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"
#include "importers/sheets/Presets.h"
#include "importers/sheets/Slicing.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tsumiki {

SliceInspector::SliceInspector(SpriteCursor& cursor, QWidget* parent)
    : QWidget(parent),
      m_cursor(cursor),
      m_form(new FormLayout(this)),
      m_readings(new QListWidget),
      m_width(spinBox("cellWidth", 1, limits::kImageSide)),
      m_height(spinBox("cellHeight", 1, limits::kImageSide)),
      m_columns(spinBox("columns", 1, limits::kImageSide)),
      m_rows(spinBox("rows", 1, limits::kImageSide)),
      m_margin(spinBox("margin", 0, limits::kImageSide)),
      m_spacing(spinBox("spacing", 0, limits::kImageSide)),
      m_preset(comboBox("preset")),
      m_character(spinBox("character", 1, 8)),
      m_key(new QPushButton),
      m_pivot(comboBox("pivot"))
{
    m_readings->setObjectName("readings");
    m_readings->setAccessibleName(tr("Likely layouts"));
    m_readings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_readings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_readings->setFixedHeight(6 * (fontMetrics().height() + 2));
    m_key->setObjectName("colourKey");
    m_key->setToolTip(tr("Click to remove it. The tool Colour key picks another."));
    m_form->addRow(headingRow(tr("Likely layouts")));
    m_form->addRow(m_readings);
    addGridRows();
    m_form->addRow(headingRow(tr("Character")));
    // The presets' names need the whole width.
    m_preset->setAccessibleName(tr("Preset"));
    m_form->addRow(m_preset);
    m_form->addRow(tr("Which one"), m_character);
    m_form->addRow(tr("Colour key"), m_key);
    m_form->addRow(tr("Pivot"), m_pivot);
    connectChoices();
    connect(&cursor, &SpriteCursor::changed, this, &SliceInspector::refresh);
    refresh();
}

void SliceInspector::addGridRows()
{
    const auto addPair = [this](const QString& label, QSpinBox* first, const QString& firstName, QSpinBox* second,
                                const QString& secondName) {
        auto* row = new QHBoxLayout;
        for (const auto& [box, name] : {std::pair(first, firstName), {second, secondName}}) {
            box->setAccessibleName(name);
            box->setToolTip(name);
            row->addWidget(box, 1);
        }
        m_form->addRow(label, row);
    };
    m_form->addRow(headingRow(tr("Grid")));
    addPair(tr("Cell size"), m_width, tr("Width"), m_height, tr("Height"));
    addPair(tr("Cells"), m_columns, tr("Columns"), m_rows, tr("Rows"));
    m_form->addRow(tr("Margin"), m_margin);
    m_form->addRow(tr("Spacing"), m_spacing);

    for (QSpinBox* box : {m_width, m_height, m_columns, m_rows, m_margin, m_spacing}) {
        connect(box, &QSpinBox::valueChanged, this, [this, box] {
            const QSize sheet = m_cursor.sheet().size();
            const SheetGrid grid = box == m_columns || box == m_rows
                ? SheetGrid::ofCounts(sheet, m_columns->value(), m_rows->value(), m_margin->value(), m_spacing->value())
                : SheetGrid::ofCells(sheet, {m_width->value(), m_height->value()}, m_margin->value(),
                                     m_spacing->value());
            m_cursor.cutBy(grid, m_cursor.document().gestureOf(m_cursor.name() + '/' + box->objectName()));
        });
    }
}

void SliceInspector::connectChoices()
{
    const auto choose = [this](const QModelIndex& index) {
        m_cursor.edit(SpriteCursor::tr("Slice"), [&](Sprite& sprite) {
            if (index.row() < std::ssize(m_cursor.readings())) {
                recut(sprite, m_cursor.sheet(), m_cursor.readings()[index.row()]);
            } else {
                sprite.grid.reset();
                sprite.preset.clear();
            }
            return Result<>();
        });
    };
    connect(m_readings, &QListWidget::clicked, this, choose, Qt::QueuedConnection);
    connect(m_readings, &QListWidget::activated, this, choose, Qt::QueuedConnection);
    offerOnRightClick(m_readings, {makeCopyAction(m_readings)});
    connect(m_preset, &QComboBox::activated, this, [this] {
        m_cursor.edit(tr("Use a preset"), [this](Sprite& sprite) {
            sprite.preset = chosenIn(m_preset).get<QString>();
            return sprite.preset.isEmpty() ? Result<>() : usePreset(sprite, m_cursor.sheet(), sprite.preset);
        });
    });
    connect(m_character, &QSpinBox::valueChanged, this, [this](int number) {
        m_cursor.edit(tr("Use a preset"), [&](Sprite& sprite) {
            sprite.character = number - 1;
            return usePreset(sprite, m_cursor.sheet(), sprite.preset);
        });
    });
    connect(m_key, &QPushButton::clicked, this, [this] { m_cursor.setColourKey({}); });
    connect(m_pivot, &QComboBox::activated, this, [this] {
        m_cursor.edit(tr("Place the pivot"), [point = chosenIn(m_pivot)](Sprite& sprite) {
            sprite.pivot = point.is_null() ? std::nullopt : std::optional(QPointF(point[0], point[1]));
            return Result<>();
        });
    });
}

void SliceInspector::refresh()
{
    if (m_cursor.isDrawing())
        return;
    setEnabled(m_cursor.sprite() != nullptr);
    const Sprite sprite = m_cursor.sprite() ? *m_cursor.sprite() : Sprite();
    const SheetGrid grid = sprite.grid.value_or(SheetGrid{m_cursor.sheet().size()});
    for (const auto& [box, value] : {std::pair(m_width, grid.wholeCell().width()),
                                     {m_height, grid.wholeCell().height()},
                                     {m_columns, grid.columns},
                                     {m_rows, grid.rows},
                                     {m_margin, grid.margin},
                                     {m_spacing, grid.spacing},
                                     {m_character, sprite.character + 1}})
        showValue(box, value);
    listReadings(sprite);

    std::vector<Choice> choices{{tr("No preset"), ""}};
    for (const Preset& preset : presets())
        choices.push_back({preset.title, preset.name});
    showChoices(m_preset, choices, sprite.preset);
    m_form->setRowVisible(m_character, characterCount(sprite.preset, grid) > 1);
    m_key->setEnabled(sprite.colourKey.has_value());
    m_key->setIcon(sprite.colourKey ? swatch(*sprite.colourKey) : QIcon());
    m_key->setText(sprite.colourKey ? colourText(*sprite.colourKey).get<QString>() : tr("None"));
    const Json pivot = sprite.pivot ? Json{sprite.pivot->x(), sprite.pivot->y()} : Json();
    choices = {{tr("Automatic"), nullptr}, {tr("Feet"), {0.5, 1.0}}, {tr("Middle"), {0.5, 0.5}}};
    if (std::none_of(choices.begin(), choices.end(), [&](const Choice& choice) { return choice.value == pivot; }))
        choices.push_back({tr("Placed by hand"), pivot});
    showChoices(m_pivot, choices, pivot);
}

void SliceInspector::listReadings(const Sprite& sprite)
{
    m_readings->clear();
    for (const Reading& reading : m_cursor.sprite() ? m_cursor.readings() : std::vector<Reading>()) {
        QString text = tr("%n separate island(s)", nullptr, static_cast<int>(reading.frames.size()));
        if (const auto& grid = reading.grid) {
            text = fill(tr("%1×%2 cells of %3×%4"), grid->columns, grid->rows, grid->wholeCell().width(),
                        grid->wholeCell().height());
            if (grid->margin + grid->spacing > 0)
                text = fill(tr("%1, gaps %2/%3"), text, grid->margin, grid->spacing);
        }
        m_readings->addItem(text);
        if (reading.grid == sprite.grid && (reading.grid || reading.frames == sprite.frames))
            m_readings->setCurrentRow(m_readings->count() - 1);
    }
    m_readings->addItem(tr("Rectangles by hand"));
    if (m_readings->currentRow() < 0 && !sprite.grid)
        m_readings->setCurrentRow(m_readings->count() - 1);
}

} // namespace tsumiki
