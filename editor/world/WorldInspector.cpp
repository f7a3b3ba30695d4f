#include "editor/world/WorldInspector.h"

#include "editor/edits/Doors.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Notice.h"
#include "editor/world/WorldCanvas.h"
#include "editor/world/WorldCommands.h"
#include "editor/world/WorldEdits.h"
#include "editor/world/WorldWords.h"
#include "project/actions/Sentences.h"

#include <QCheckBox>
#include <QListWidget>
#include <QToolButton>

namespace tsumiki {
namespace {

/// One page of the Inspector, which is seen while a choice of its sort is made.
class WorldForm : public QWidget {
public:
    explicit WorldForm(WorldModel& world) : m_world(world), m_form(new FormLayout(this))
    {
        connect(&world, &WorldModel::changed, this, [this] { setVisible(showChoice()); });
        hide();
    }

protected:
    /// Returns whether it is of this page's sort.
    virtual bool showChoice() = 0;

    void addButton(QAction* action)
    {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_form->addRow(button);
    }

    /// `choose` gets the number of a row that is clicked or entered.
    QListWidget* addList(const QString& name, const QString& title, const std::function<void(int)>& choose)
    {
        auto* list = new QListWidget;
        list->setObjectName(name);
        list->setAccessibleName(title);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        list->setMaximumHeight(6 * list->fontMetrics().height());
        const auto chooseCurrent = [list, choose] {
            if (list->currentRow() >= 0)
                choose(list->currentRow());
        };
        // Queued, since choosing fills the list again.
        connect(list, &QListWidget::clicked, this, chooseCurrent, Qt::QueuedConnection);
        connect(list, &QListWidget::activated, this, chooseCurrent, Qt::QueuedConnection);
        offerOnRightClick(list, {makeRowAction(list, "world-choose", Text::tr("Choose it"), chooseCurrent)});
        m_form->addRow(list);
        return list;
    }

    WorldModel& m_world;
    FormLayout* m_form;
};

class WholeWorldForm final : public WorldForm {
public:
    WholeWorldForm(WorldModel& world, WorldCanvas& canvas) : WorldForm(world)
    {
        m_form->addRow(m_count);
        m_form->addRow(plainLabel(Text::tr("Click a map, a door's arrow or a joined edge to see it here.")));
        m_form->addRow(m_warning);
        m_unreached = addList("unreachedMaps", Text::tr("Maps that nothing leads to"), [this, &canvas](int row) {
            const QString map = m_world.unreached().value(row);
            m_world.choose(map);
            canvas.reveal(map);
            canvas.setFocus();
        });
    }

private:
    bool showChoice() override
    {
        if (!m_world.chosen<std::monostate>())
            return false;
        const QStringList& unreached = m_world.unreached();
        m_count->setText(Text::tr("%n map(s)", nullptr, static_cast<int>(m_world.layout().areas.size())));
        m_warning->say(unreached.isEmpty() ? QString() : Text::tr("Nothing leads to these from the start:"));
        m_unreached->clear();
        m_unreached->addItems(unreached);
        m_unreached->setVisible(!unreached.isEmpty());
        return true;
    }

    QLabel* m_count = headingLabel();
    Notice* m_warning = new Notice(Severity::Warning);
    QListWidget* m_unreached;
};

class WorldMapForm final : public WorldForm {
public:
    WorldMapForm(WorldModel& world, WorldCanvas& canvas, const WorldCommands& commands) : WorldForm(world)
    {
        m_form->addRow(m_name);
        m_form->addRow(m_size);
        m_form->addRow(m_warning);
        addButton(commands.openAction());
        m_form->addRow(headingRow(Text::tr("Its edges lead to")));
        for (const core::Side side : core::kSides) {
            QComboBox* box = m_neighbours[side] = comboBox(QString("world-") + keyOfSide(side));
            m_form->addRow(nameOfSide(side), box);
            connect(box, &QComboBox::activated, this, [this, box, side, &canvas] {
                setNeighbour(side, chosenIn(box).get<QString>());
                canvas.reveal(chosenIn(box).get<QString>());
            });
        }
        m_form->addRow(m_doorsHeading);
        m_doorList = addList("worldDoors", Text::tr("Doors"), [this, &canvas](int row) {
            m_world.choose(m_doors.at(row));
            canvas.setFocus();
        });
    }

private:
    bool showChoice() override
    {
        const QString name = m_world.chosenMap();
        if (name.isEmpty())
            return false;
        const Map& map = *m_world.document().map(name);
        const QString size = fill(Text::tr("%1 × %2 cells"), map.heights().width(), map.heights().depth());
        m_name->setText(name);
        m_size->setText(name == m_world.project().startMap() ? fill(Text::tr("%1. The game starts here."), size)
                                                             : size);
        m_warning->say(m_world.unreached().contains(name)
                           ? Text::tr("Nothing leads here from the start. Join it to a map, or make a door.")
                           : QString());
        std::vector<Choice> choices{{Text::tr("Nowhere"), ""}};
        choices.reserve(m_world.layout().areas.size() + 1);
        for (const auto& each : m_world.layout().areas)
            choices.push_back({each.first, each.first});
        for (const auto& [side, box] : m_neighbours)
            showChoices(box, choices, map.neighbours()[side].map);
        showDoors(name);
        return true;
    }

    void showDoors(const QString& map)
    {
        m_doors.clear();
        m_doorList->clear();
        for (const DoorArrow& arrow : m_world.arrows()) {
            const bool leaves = arrow.there.from == map;
            if (!leaves && arrow.there.to != map)
                continue;
            m_doors.push_back(leaves || !arrow.back ? arrow : DoorArrow{*arrow.back, arrow.there});
            const QString words = arrow.back ? Text::tr("To %1, and back")
                : leaves                     ? Text::tr("To %1")
                                             : Text::tr("From %1");
            m_doorList->addItem(fill(words, leaves ? arrow.there.to : arrow.there.from));
        }
        m_doorsHeading->setVisible(!m_doors.empty());
        m_doorList->setVisible(!m_doors.empty());
    }

    void setNeighbour(core::Side side, const QString& other)
    {
        const QString map = m_world.chosenMap();
        if (map.isEmpty() || m_world.document().map(map)->neighbours()[side].map == other)
            return;
        if (m_world.document().map(other))
            attachNeighbour(m_world, {map, side, {other}});
        else
            detachNeighbour(m_world, map, side);
    }

    QLabel* m_name = headingLabel();
    QLabel* m_size = plainLabel();
    Notice* m_warning = new Notice(Severity::Warning, "unreachedWarning");
    std::map<core::Side, QComboBox*> m_neighbours;
    QWidget* m_doorsHeading = headingRow(Text::tr("Doors"));
    QListWidget* m_doorList;
    std::vector<DoorArrow> m_doors;
};

class WorldDoorForm final : public WorldForm {
public:
    WorldDoorForm(WorldModel& world, const WorldCommands& commands) : WorldForm(world)
    {
        m_bothWays->setObjectName("doorBothWays");
        m_form->addRow(headingLabel(Text::tr("Door")));
        m_form->addRow(m_ends);
        m_form->addRow(m_owner);
        m_form->addRow(m_bothWays);
        m_form->addRow(Text::tr("Looks like"), m_kind);
        for (QAction* action : {commands.openAction(), commands.eventsAction(), commands.deleteAction()})
            addButton(action);
        connect(m_bothWays, &QCheckBox::clicked, this, [this](bool isOn) {
            if (const std::optional<DoorArrow> arrow = editable())
                setDoorBothWays(m_world, *arrow, isOn);
        });
        connect(m_kind, &QComboBox::activated, this, [this] {
            if (const std::optional<DoorArrow> arrow = editable())
                setDoorKind(m_world, *arrow, chosenIn(m_kind).get<QString>());
        });
    }

private:
    std::optional<DoorArrow> editable() const
    {
        const auto* arrow = m_world.chosen<DoorArrow>();
        return arrow && arrow->isEditable() ? std::optional(*arrow) : std::nullopt;
    }

    bool showChoice() override
    {
        const auto* arrow = m_world.chosen<DoorArrow>();
        if (!arrow)
            return false;
        const Door& door = arrow->there;
        const bool isEditable = arrow->isEditable();
        const Door& shared = arrow->back && door.owner.sort == EventOwner::Sort::Thing ? *arrow->back : door;
        m_ends->setText(fill(Text::tr("From %1") + '\n', nameOfCell(door.from, door.fromCell))
                        + fill(Text::tr("To %1"), nameOfCell(door.to, arrow->endCell())));
        m_owner->say(isEditable ? QString()
                                : fill(Text::tr("It is in the events of “%1”. Change it there."),
                                       titleOf(m_world.project(), shared.owner)));
        m_bothWays->setChecked(arrow->back.has_value());
        m_bothWays->setEnabled(isEditable);
        // A ferryman who takes the player across is no gate.
        const bool hasLook = isEditable && isFitForDoor(m_world.project().settings.kinds.value(kindOf(door)));
        m_form->setRowVisible(m_kind, hasLook);
        if (hasLook)
            showKinds(kindOf(door));
        return true;
    }

    QString kindOf(const Door& door) const { return m_world.document().map(door.from)->things().at(door.thing).kind; }

    void showKinds(const QString& present)
    {
        const Dictionary<Kind>& kinds = m_world.project().settings.kinds;
        std::vector<Choice> choices{{Text::tr("Nothing: it is not seen"), ""}};
        for (const auto& [name, kind] : kinds) {
            if (isFitForDoor(kind) && kind.appearance.isDrawn())
                choices.push_back({name, name});
        }
        showChoices(m_kind, choices, kinds.value(present).appearance.isDrawn() ? present : QString());
    }

    QLabel* m_ends = plainLabel();
    Notice* m_owner = new Notice(Severity::Note);
    QCheckBox* m_bothWays = new QCheckBox(Text::tr("Both ways"));
    QComboBox* m_kind = comboBox("doorKind");
};

class WorldJoinForm final : public WorldForm {
public:
    WorldJoinForm(WorldModel& world, const WorldCommands& commands) : WorldForm(world)
    {
        m_form->addRow(headingLabel(Text::tr("Joined edges")));
        m_form->addRow(m_sentence);
        m_form->addRow(m_warning);
        m_form->addRow(Text::tr("Shifted by"), m_offset);
        m_form->addRow(m_direction);
        addButton(commands.partAction());
        m_offset->setSuffix(Text::tr(" cells"));
        connect(m_offset, &QSpinBox::valueChanged, this, [this](int offset) {
            if (const Join* join = m_world.chosen<Join>())
                attachNeighbour(m_world, {join->map, join->side, {join->neighbour.map, offset}},
                                m_world.document().gestureOf("world offset " + join->map + keyOfSide(join->side)));
        });
    }

private:
    bool showChoice() override
    {
        const Join* join = m_world.chosen<Join>();
        if (!join)
            return false;
        const bool isAcross = core::runsAlongX(join->side);
        const auto lengthOf = [&](const QString& map) {
            const core::CellRect& area = m_world.layout().areas.at(map);
            return isAcross ? area.width : area.depth;
        };
        m_sentence->setText(sentenceOf(*join));
        m_warning->say(join->isBothWays ? QString() : Text::tr("The player cannot walk back the same way."));
        m_direction->setText(
            fill(isAcross ? Text::tr("A larger number moves %1 east.") : Text::tr("A larger number moves %1 south."),
                 join->neighbour.map));
        const QSignalBlocker blocker(m_offset);
        m_offset->setRange(1 - lengthOf(join->neighbour.map), lengthOf(join->map) - 1);
        m_offset->setValue(join->neighbour.offset);
        return true;
    }

    QLabel* m_sentence = plainLabel();
    Notice* m_warning = new Notice(Severity::Warning);
    QSpinBox* m_offset = spinBox("joinOffset", 0, 0);
    QLabel* m_direction = hintLabel();
};

} // namespace

QWidget* createWorldInspector(WorldModel& world, WorldCanvas& canvas, const WorldCommands& commands)
{
    auto* rest = new QWidget;
    return scrolling(column({new WholeWorldForm(world, canvas), new WorldMapForm(world, canvas, commands),
                             new WorldDoorForm(world, commands), new WorldJoinForm(world, commands), rest},
                            rest));
}

} // namespace tsumiki
