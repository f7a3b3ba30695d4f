#include "editor/map/ThingFields.h"

#include "core/base/IntegerMath.h"
#include "editor/edits/Names.h"
#include "editor/map/ThingVariables.h"
#include "editor/widgets/EventControls.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/UsesAction.h"
#include "editor/widgets/WhileShown.h"
#include "project/model/References.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace tsumiki {

ThingFields::ThingFields(MapTools& tools, QWidget* parent)
    : QWidget(parent),
      m_tools(tools),
      m_cursor(tools.cursor()),
      m_form(new FormLayout(this)),
      m_kind(comboBox("kind")),
      m_row(spinBox("thingRow", 1, core::kMaxMapSide)),
      m_column(spinBox("thingColumn", 1, core::kMaxMapSide)),
      m_facing(spinBox("facing", 0, 359)),
      m_level(fractionBox("level", -1000, 1000, 2)),
      m_scale(spinBox("scale", 1, core::kMaxScale)),
      m_role(comboBox("role")),
      m_endLevel(fractionBox("endLevel", -1000, 1000, 2)),
      m_route(plainLabel()),
      m_rest(new QPushButton(tr("Rest it on the ground"))),
      m_id(new QLineEdit),
      m_hidden(new QCheckBox(tr("Hidden until an event shows it"))),
      m_events(new EventsButton(m_cursor.document(), "thingEvents", tr("Its events (%1)…"))),
      m_uses(createUsesButton())
{
    m_route->setObjectName("routeStops");
    m_id->setObjectName("thingId");
    m_hidden->setObjectName("hidden");
    m_hidden->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_rest->setObjectName("rest");
    m_facing->setSuffix("°");
    m_facing->setWrapping(true);
    m_facing->setSingleStep(15);
    m_scale->setSuffix(" %");
    m_scale->setSingleStep(10);
    for (QDoubleSpinBox* box : {m_level, m_endLevel}) {
        box->setSuffix(tr(" blocks"));
        box->setSingleStep(0.25);
    }
    m_form->setContentsMargins({});
    m_form->addRow(tr("Kind"), m_kind);
    m_form->addRow(tr("Name"), m_id);
    m_id->setToolTip(tr("What events and scripts call it: its id"));
    m_form->addRow(m_events);
    m_form->addRow(tr("Row"), m_row);
    m_form->addRow(tr("Column"), m_column);
    m_form->addRow(tr("Facing"), m_facing);
    m_form->addRow(tr("Size"), m_scale);
    m_form->addRow(tr("Height"), m_level);
    m_form->addRow(m_rest);
    m_form->addRow(tr("Played by"), m_role);
    m_form->addRow(m_hidden);
    m_form->addRow(m_route);
    m_form->addRow(tr("Route ends at"), m_endLevel);
    m_form->addRow(new ThingVariables(m_cursor));
    m_form->addRow(m_uses);

    connect(m_id, &QLineEdit::editingFinished, this, &ThingFields::takeId);
    connect(m_events, &EventsButton::wanted, &tools, &MapTools::eventsWanted);
    connect(m_hidden, &QCheckBox::clicked, this,
            [this](bool isHidden) { changeChosen(*m_hidden, [isHidden](Thing& thing) { thing.hidden = isHidden; }); });
    connect(m_kind, &QComboBox::activated, this, [this] {
        if (m_tools.tool() == Tool::Place)
            m_tools.setKind(chosenIn(m_kind).get<QString>());
        else
            changeChosen(*m_kind, [this](Thing& thing) { thing.kind = chosenIn(m_kind).get<QString>(); });
    });
    for (QSpinBox* box : {m_row, m_column})
        connect(box, &QSpinBox::valueChanged, this, [this, box] { moveChosen(*box); });
    connect(m_facing, &QSpinBox::valueChanged, this,
            [this](int degrees) { changeChosen(*m_facing, [degrees](Thing& thing) { thing.facing = degrees; }); });
    connect(m_role, &QComboBox::activated, this,
            [this] { changeChosen(*m_role, [this](Thing& thing) { thing.role = chosenIn(m_role); }); });
    connect(m_scale, &QSpinBox::valueChanged, this,
            [this](int percent) { changeChosen(*m_scale, [percent](Thing& thing) { thing.scale = percent; }); });
    connect(m_level, &QDoubleSpinBox::valueChanged, this, [this](double blocks) {
        changeChosen(*m_level, [blocks](Thing& thing) { thing.y = std::round(blocks * core::kBlock); });
    });
    connect(m_rest, &QPushButton::clicked, this,
            [this] { changeChosen(*m_rest, [](Thing& thing) { thing.y.reset(); }); });
    connect(m_endLevel, &QDoubleSpinBox::valueChanged, this, [this](double blocks) {
        changeChosen(*m_endLevel, [blocks](Thing& thing) {
            if (!thing.route.empty())
                thing.route.back().y = std::round(blocks * core::kBlock);
        });
    });
    const auto refreshIfShown = whileShown(this, [this] { refresh(); });
    connect(&tools, &MapTools::changed, this, refreshIfShown);
    connect(&m_cursor, &MapCursor::thingsChanged, this, refreshIfShown);
    refresh();
}

void ThingFields::changeChosen(const QWidget& field, const std::function<void(Thing&)>& change)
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

/// By whole cells, with its route.
void ThingFields::moveChosen(const QWidget& field)
{
    const Map& map = *m_cursor.map();
    const core::Cell wanted{m_column->value() - 1, m_row->value() - 1};
    changeChosen(field,
                 [&](Thing& thing) { thing = shiftedThings(map, {thing}, wanted - nearestCell(map, thing)).front(); });
    refresh();
}

/// One with no name of its own is found by its kind.
QWidget* ThingFields::createUsesButton()
{
    auto* button = new QToolButton;
    button->setDefaultAction(makeUsesAction(this, [this]() -> std::optional<NamedPart> {
        if (m_cursor.chosenThings().size() != 1)
            return std::nullopt;
        const Thing& thing = m_cursor.map()->things().at(*m_cursor.chosenThings().begin());
        return thing.idText().isEmpty() ? partNamed(Named::Kind, thing.kind)
                                        : partNamed(Named::Thing, thing.idText(), m_cursor.mapName());
    }));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

void ThingFields::showPlace(const Thing& thing)
{
    constexpr std::size_t mostStopsListed = 8;
    const Map& map = *m_cursor.map();
    const std::vector<core::Vec3> stops = stopsOf(m_cursor.document().project(), map, thing);
    const auto blocksUp = [](const core::Vec3& stop) { return static_cast<double>(stop.y) / core::kBlock; };
    showValue(m_row, nearestCell(map, thing).row + 1);
    showValue(m_column, nearestCell(map, thing).column + 1);
    showValue(m_level, blocksUp(stops.front()));
    showValue(m_endLevel, blocksUp(stops.back()));
    QStringList lines{tr("Its route goes to:")};
    for (std::size_t stop = 1; stop < std::min(stops.size(), 1 + mostStopsListed); ++stop) {
        const core::Cell cell = map.heights().footprint(stops[stop].x, stops[stop].z, 0).corner();
        lines << fill(tr("Row %1, column %2, height %3"), cell.row + 1, cell.column + 1,
                      QString::number(blocksUp(stops[stop]), 'g', 4));
    }
    if (stops.size() > 1 + mostStopsListed)
        lines << fill(Text::tr("…and %1 more."), stops.size() - 1 - mostStopsListed);
    m_route->setText(lines.join('\n'));
}

void ThingFields::takeId()
{
    Document& document = m_cursor.document();
    const EventOwner owner = m_named;
    const QString id = m_id->text().trimmed();
    if (!m_id->isModified() || !exists(document.project(), owner))
        return;
    m_id->setModified(false);
    const bool isOwn = id == document.map(owner.name)->things().at(owner.thing).idText();
    if (!isOwn
        && (id.isEmpty() || id == kSelfId || id == kPlayerId
            || thingIdsOn(document.project(), owner.name).contains(id)))
        Q_EMIT m_tools.refused(
            fill(tr("\"%1\" cannot be its name. Choose one that nothing else on this map has."), id));
    else
        document.editProject([&](Project& project) { renameThing(project, owner.name, owner.thing, id); },
                             tr("Rename"));
    refresh();
}

void ThingFields::refresh()
{
    const bool isPlacing = m_tools.tool() == Tool::Place;
    const ThingSet& chosen = m_cursor.chosenThings();
    const Thing thing = chosen.empty() ? Thing() : m_cursor.map()->things().at(*chosen.begin());
    for (QWidget* field : std::initializer_list<QWidget*>{m_facing, m_scale, m_level, m_hidden})
        m_form->setRowVisible(field, !chosen.empty());
    m_form->setRowVisible(m_kind, isPlacing || !chosen.empty());
    m_form->setRowVisible(m_rest, thing.y.has_value());
    for (QWidget* field : std::initializer_list<QWidget*>{m_route, m_endLevel})
        m_form->setRowVisible(field, chosen.size() == 1 && !thing.route.empty());
    for (QWidget* field : std::initializer_list<QWidget*>{m_role, m_id, m_events, m_row, m_column, m_uses})
        m_form->setRowVisible(field, chosen.size() == 1);
    m_named = {EventOwner::Sort::Thing, m_cursor.mapName(), thing.id};
    m_events->setOwner(m_named);
    m_id->setText(thing.idText());
    m_hidden->setChecked(thing.hidden);

    const Project& project = m_cursor.document().project();
    if (!chosen.empty())
        showPlace(thing);
    showValue(m_facing, core::wrap(qRound(thing.facing), 360));
    showValue(m_scale, qRound(thing.scale));
    showChoices(m_kind, choicesOf(project.settings.kinds.names()), isPlacing ? m_tools.kind() : thing.kind);
    using enum Thing::Role;
    showChoices(m_role,
                {{tr("Nobody"), None}, {fill(tr("Player %1"), 1), Player1}, {fill(tr("Player %1"), 2), Player2}},
                thing.role);
}

} // namespace tsumiki
