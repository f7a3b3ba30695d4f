#include "editor/map/ToolOptions.h"

#include "editor/map/ThingFields.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"

#include <QCheckBox>
#include <QLabel>

namespace tsumiki {

namespace {

constexpr int kLargestBrush = 128;

} // namespace

ToolOptions::ToolOptions(MapTools& tools, QWidget* parent)
    : QWidget(parent),
      m_tools(tools),
      m_cursor(tools.cursor()),
      m_form(new FormLayout(this)),
      m_title(headingLabel()),
      m_size(spinBox("brushSize", 1, kLargestBrush)),
      m_shape(comboBox("brushShape")),
      m_height(spinBox("brushHeight", 0, core::kMaxHeight)),
      m_mirrorAcross(new QCheckBox(tr("Mirror left to right"))),
      m_mirrorDown(new QCheckBox(tr("Mirror top to bottom")))
{
    m_title->setObjectName("chosenTitle");
    m_shape->addItems({tr("Round"), tr("Square")});
    m_form->setContentsMargins(0, 4, 0, 0);
    m_form->addRow(m_title);
    m_form->addRow(tr("Brush size"), m_size);
    m_form->addRow(tr("Shape"), m_shape);
    m_form->addRow(tr("Height"), m_height);
    m_form->addRow(m_mirrorAcross);
    m_form->addRow(m_mirrorDown);
    m_form->addRow(new ThingFields(tools));

    const auto takeBrush = [this] {
        Brush brush = m_tools.brush();
        brush.size = m_size->value();
        brush.isRound = m_shape->currentIndex() == 0;
        brush.height = m_height->value();
        brush.mirrorsAcross = m_mirrorAcross->isChecked();
        brush.mirrorsDown = m_mirrorDown->isChecked();
        m_tools.setBrush(brush);
    };
    connect(m_size, &QSpinBox::valueChanged, this, takeBrush);
    connect(m_height, &QSpinBox::valueChanged, this, takeBrush);
    connect(m_shape, &QComboBox::activated, this, takeBrush);
    connect(m_mirrorAcross, &QCheckBox::clicked, this, takeBrush);
    connect(m_mirrorDown, &QCheckBox::clicked, this, takeBrush);
    connect(&tools, &MapTools::changed, this, &ToolOptions::refresh);
    connect(&m_cursor, &MapCursor::thingsChanged, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::refresh()
{
    const Tool tool = m_tools.tool();
    const Brush& brush = m_tools.brush();
    const ThingSet& chosen = m_cursor.chosenThings();
    const bool sculpts = tool >= Tool::Raise && tool <= Tool::Ramp;
    const bool writesBrush = tool == Tool::Set || tool == Tool::Line || tool == Tool::Rectangle || tool == Tool::Fill
        || tool == Tool::Eyedropper;
    m_form->setRowVisible(m_size, m_tools.usesBrush());
    m_form->setRowVisible(m_shape, m_tools.usesBrush() && tool != Tool::Bridge);
    m_form->setRowVisible(m_height, writesBrush && m_cursor.layer().holdsHeights());
    m_form->setRowVisible(m_mirrorAcross, sculpts);
    m_form->setRowVisible(m_mirrorDown, sculpts);
    const Thing* only = chosen.size() == 1 && m_cursor.map() ? m_cursor.map()->things().find(*chosen.begin()) : nullptr;
    m_title->setText(tool != Tool::Things ? Stroke::nameOf(tool, m_cursor.layer())
                         : only           ? only->kind
                                          : tr("%n thing(s)", nullptr, static_cast<int>(chosen.size())));
    showValue(m_size, brush.size);
    showValue(m_height, brush.height);
}

} // namespace tsumiki
