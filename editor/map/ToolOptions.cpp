#include "ToolOptions.h"

#include "Fields.h"
#include "IntegerMath.h"
#include "Layouts.h"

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
      m_form(new Form(this)),
      m_title(headingLabel()),
      m_size(spinBox("brushSize", 1, kLargestBrush)),
      m_shape(comboBox("brushShape")),
      m_height(spinBox("brushHeight", 0, core::kMaxHeight)),
      m_mirrorAcross(new QCheckBox(tr("Mirror left to right"))),
      m_mirrorDown(new QCheckBox(tr("Mirror top to bottom"))),
      m_kind(comboBox("kind")),
      m_facing(spinBox("facing", 0, 359)),
      m_role(comboBox("role"))
{
    m_shape->addItems({tr("Round"), tr("Square")});
    m_facing->setSuffix("°");
    m_facing->setWrapping(true);
    m_facing->setSingleStep(15);
    m_form->setContentsMargins(0, 4, 0, 8);
    m_form->addRow(m_title);
    m_form->addRow(tr("Brush size"), m_size);
    m_form->addRow(tr("Shape"), m_shape);
    m_form->addRow(tr("Height"), m_height);
    m_form->addRow(m_mirrorAcross);
    m_form->addRow(m_mirrorDown);
    m_form->addRow(tr("Kind"), m_kind);
    m_form->addRow(tr("Facing"), m_facing);
    m_form->addRow(tr("Played by"), m_role);

    const auto takeBrush = [this] {
        m_tools.setBrush({m_size->value(), m_shape->currentIndex() == 0, m_height->value(), m_mirrorAcross->isChecked(),
                          m_mirrorDown->isChecked()});
    };
    connect(m_size, &QSpinBox::valueChanged, this, takeBrush);
    connect(m_height, &QSpinBox::valueChanged, this, takeBrush);
    connect(m_shape, &QComboBox::activated, this, takeBrush);
    connect(m_mirrorAcross, &QCheckBox::clicked, this, takeBrush);
    connect(m_mirrorDown, &QCheckBox::clicked, this, takeBrush);
    connect(m_kind, &QComboBox::activated, this, [this] {
        if (m_tools.tool() == Tool::Place)
            m_tools.setKind(chosenIn(m_kind).get<QString>());
        else
            changeChosen(*m_kind, [this](Thing& thing) { thing.kind = chosenIn(m_kind).get<QString>(); });
    });
    connect(m_facing, &QSpinBox::valueChanged, this,
            [this](int degrees) { changeChosen(*m_facing, [degrees](Thing& thing) { thing.facing = degrees; }); });
    connect(m_role, &QComboBox::activated, this,
            [this] { changeChosen(*m_role, [this](Thing& thing) { thing.role = chosenIn(m_role); }); });
    connect(&tools, &MapTools::changed, this, &ToolOptions::refresh);
    connect(&m_cursor, &MapCursor::thingsChanged, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::changeChosen(const QWidget& field, const std::function<void(Thing&)>& change)
{
    const Map& map = *m_cursor.map();
    ThingChanges changes;
    for (Thing thing : thingsOf(map, m_cursor.chosenThings())) {
        const Thing::Role before = thing.role;
        change(thing);
        changes[thing.id] = thing;
        if (thing.role == before || thing.role == Thing::Role::None)
            continue;
        // A seat has one start, so the thing that had its role loses it.
        for (Thing other : map.things()) {
            if (std::exchange(other.role, Thing::Role::None) == thing.role)
                changes[other.id] = other;
        }
    }
    Document& document = m_cursor.document();
    document.changeThings(m_cursor.mapName(), std::move(changes), tr("Change things"),
                          document.gestureOf(field.objectName()));
}

void ToolOptions::refresh()
{
    const Tool tool = m_tools.tool();
    const Brush& brush = m_tools.brush();
    const ThingSet& chosen = m_cursor.chosenThings();
    const Thing thing = chosen.empty() ? Thing() : m_cursor.map()->things().at(*chosen.begin());
    const bool sculpts = tool >= Tool::Raise && tool <= Tool::Ramp;
    const bool writesHeight = tool == Tool::Set || tool == Tool::Line || tool == Tool::Rectangle || tool == Tool::Fill
        || tool == Tool::Eyedropper;
    for (const auto& [field, matters] :
         std::initializer_list<std::pair<QWidget*, bool>>{{m_size, m_tools.usesBrush()},
                                                          {m_shape, m_tools.usesBrush()},
                                                          {m_height, writesHeight},
                                                          {m_mirrorAcross, sculpts},
                                                          {m_mirrorDown, sculpts},
                                                          {m_kind, tool == Tool::Place || !chosen.empty()},
                                                          {m_facing, !chosen.empty()},
                                                          {m_role, chosen.size() == 1}})
        m_form->setRowVisible(field, matters);
    setVisible(tool != Tool::Select && tool != Tool::Shift);
    m_title->setText(tool == Tool::Things ? fill(tr("Things selected: %1"), chosen.size()) : Stroke::nameOf(tool));

    showValue(m_size, brush.size);
    showValue(m_height, brush.height);
    showValue(m_facing, core::wrap(qRound(thing.facing), 360));
    const std::vector<Choice> kinds = choicesOf(m_cursor.document().project().settings.kinds.names());
    showChoices(m_kind, kinds, tool == Tool::Place ? m_tools.kind() : thing.kind);
    using enum Thing::Role;
    showChoices(m_role,
                {{tr("Nobody"), None}, {fill(tr("Player %1"), 1), Player1}, {fill(tr("Player %1"), 2), Player2}},
                thing.role);
}

} // namespace tsumiki
