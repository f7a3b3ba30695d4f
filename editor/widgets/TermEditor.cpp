#include "editor/widgets/TermEditor.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/NameCommands.h"
#include "project/actions/Describing.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QToolButton>

namespace tsumiki {
namespace {

std::vector<Choice> thingChoicesOf(const Vocabulary& vocabulary)
{
    std::vector<Choice> choices;
    for (const QString& id : QStringList{kSelfId, kPlayerId} + vocabulary.things)
        choices.push_back({describing::thing(id.toStdU16String()), id});
    return choices;
}

std::vector<Choice> labelledChoices(const QStringList& names, const QString& pattern)
{
    std::vector<Choice> choices;
    for (const QString& name : names)
        choices.push_back({fill(pattern, name), name});
    return choices;
}

std::vector<Choice> bodyMemberChoices()
{
    const QHash<QString, QString> labels{{"health", TermEditor::tr("Health")},
                                         {"maxHealth", TermEditor::tr("Full health")},
                                         {"facing", TermEditor::tr("Facing")}};
    std::vector<Choice> choices;
    for (const QString& name : bodyMembers())
        choices.push_back({labels.value(name, name), name});
    return choices;
}

} // namespace

TermEditor::TermEditor(const QString& name, ExpressionSetting setting)
    : m_setting(std::move(setting)),
      m_number(fractionBox(name, 0, 0, 0)),
      m_upperEnd(new QWidget),
      m_most(fractionBox(name + "/most", 0, 0, 0)),
      m_thing(comboBox(name + "/thing")),
      m_name(comboBox(name)),
      m_text(new QLineEdit),
      m_typed(new ExpressionEdit(name, ExpressionUse::Value, m_setting.vocabulary)),
      m_menu(new QMenu(this))
{
    auto* sorts = new QToolButton;
    sorts->setObjectName(name + "/sort");
    sorts->setIcon(icon("value-sort"));
    sorts->setToolTip(tr("Choose what sort of value it is"));
    sorts->setAccessibleName(sorts->toolTip());
    sorts->setAutoRaise(true);
    m_text->setObjectName(name);
    m_text->setPlaceholderText(tr("A text"));
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QWidget* field : std::initializer_list<QWidget*>{m_number, m_most, m_thing, m_name, m_text, m_typed})
        field->setAccessibleName(m_setting.label);

    // The Inspector is too narrow for two of them side by side.
    auto* fields = new QVBoxLayout;
    auto* upperEnd = new QHBoxLayout(m_upperEnd);
    upperEnd->setContentsMargins({});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(fields, 1);
    fields->addWidget(m_number);
    fields->addWidget(m_upperEnd);
    upperEnd->addWidget(new QLabel(tr("up to")));
    upperEnd->addWidget(m_most, 1);
    for (QWidget* field : std::initializer_list<QWidget*>{m_thing, m_name, m_text, m_typed->withErrorLabel()})
        fields->addWidget(field);
    layout->addWidget(sorts, 0, Qt::AlignTop);
    addSorts();

    const auto stored = [this](double shown) {
        return std::clamp<qint64>(std::llround(shown * m_style.scale), m_style.min, m_style.max);
    };
    connect(sorts, &QToolButton::clicked, this,
            [this, sorts] { m_menu->popup(sorts->mapToGlobal(sorts->rect().bottomLeft())); });
    connect(m_number, &QDoubleSpinBox::valueChanged, this,
            [this, stored](double shown) { change([&](Term& term) { term.number = stored(shown); }); });
    connect(m_most, &QDoubleSpinBox::valueChanged, this,
            [this, stored](double shown) { change([&](Term& term) { term.most = stored(shown); }); });
    connect(m_thing, &QComboBox::activated, this,
            [this] { change([this](Term& term) { term.thing = chosenIn(m_thing).get<QString>(); }); });
    connect(m_name, &QComboBox::activated, this, &TermEditor::pickName);
    const auto takeText = [this](const QString& text) { change([&](Term& term) { term.name = text; }); };
    connect(m_text, &QLineEdit::textEdited, this, takeText);
    connect(m_typed, &ExpressionEdit::edited, this, takeText);
}

void TermEditor::showTerm(const Term& term, const NumberStyle& style)
{
    using enum Term::Sort;
    m_term = term;
    m_style = style;
    const Term::Sort sort = term.sort;
    const bool hasThing = sort == Member || sort == Distance;
    const bool isOfItems = sort == Equipped || sort == Bonus;
    const std::initializer_list<std::pair<QWidget*, bool>> fields{{m_number, sort == Number || sort == Random},
                                                                  {m_upperEnd, sort == Random},
                                                                  {m_thing, hasThing},
                                                                  {m_name, hasThing || sort == Variable || isOfItems},
                                                                  {m_text, sort == Term::Sort::Text},
                                                                  {m_typed->parentWidget(), sort == Typed}};
    for (const auto& [field, shows] : fields) {
        field->setVisible(shows);
        if (shows && (!focusProxy() || !focusProxy()->isVisibleTo(this)))
            setFocusProxy(sort == Typed ? m_typed : field);
    }
    for (QAction* item : m_menu->actions())
        item->setChecked(item->data() == static_cast<int>(sort));
    if (sort == Number || sort == Random)
        showNumbers();
    else if (sort == Typed)
        m_typed->showText(term.name);
    else if (sort != Term::Sort::Text)
        showNames();
    else if (m_text->text() != term.name)
        m_text->setText(term.name);
}

void TermEditor::addSorts()
{
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto offer = [this, group](Term::Sort sort, const char* name, const QString& text, bool isOffered) {
        if (!isOffered)
            return;
        QAction* item = makeAction(m_menu, name, text);
        item->setCheckable(true);
        item->setData(static_cast<int>(sort));
        m_menu->addAction(group->addAction(item));
        connect(item, &QAction::triggered, this, [this, sort] { changeSort(sort); });
    };
    const bool isRead = !m_setting.isTarget;
    offer(Term::Sort::Number, "a-number", tr("A number"), isRead);
    offer(Term::Sort::Variable, "a-variable", tr("A variable"), true);
    offer(Term::Sort::Text, "a-text", tr("A text"), m_setting.mayBeText);
    offer(Term::Sort::Random, "a-random-number", tr("A random number"), isRead);
    offer(Term::Sort::Member, "a-member", tr("A thing's health, place or own variable"), true);
    offer(Term::Sort::Distance, "a-distance", tr("The distance between two things"), isRead);
    offer(Term::Sort::Equipped, "an-equipped-item", tr("Whether an item is equipped"), isRead);
    offer(Term::Sort::Bonus, "a-bonus", tr("A bonus of what is equipped"), isRead);
    // A game with nothing to equip has no use for those two.
    connect(m_menu, &QMenu::aboutToShow, this, [this] {
        for (QAction* item : m_menu->actions()) {
            if (item->data() == static_cast<int>(Term::Sort::Equipped))
                item->setVisible(!m_setting.vocabulary().equipment.isEmpty());
            else if (item->data() == static_cast<int>(Term::Sort::Bonus))
                item->setVisible(!m_setting.vocabulary().bonuses.isEmpty());
        }
    });
}

void TermEditor::changeSort(Term::Sort sort)
{
    const auto inRange = [this](int shown) {
        return std::clamp<qint64>(std::llround(shown * m_style.scale), m_style.min, m_style.max);
    };
    Term fresh{.sort = sort, .number = inRange(1), .most = inRange(6), .thing = kSelfId};
    if (sort == m_term.sort)
        fresh = m_term;
    else if (sort == Term::Sort::Variable)
        fresh.name = m_setting.vocabulary().someVariable();
    else if (sort == Term::Sort::Distance)
        fresh.name = kPlayerId;
    else if (sort == Term::Sort::Equipped)
        fresh.name = m_setting.vocabulary().equipment.value(0);
    else if (sort == Term::Sort::Bonus)
        fresh.name = m_setting.vocabulary().bonuses.value(0);
    else if (sort == Term::Sort::Member && m_setting.isTarget)
        fresh.name = m_setting.vocabulary().ownVariables.value(0, m_term.name);
    else if (sort == Term::Sort::Member)
        fresh.name = bodyMembers().first();
    change([&](Term& term) { term = fresh; });
    setFocus(Qt::TabFocusReason);
}

void TermEditor::change(const std::function<void(Term&)>& edit)
{
    Term changed = m_term;
    edit(changed);
    showTerm(changed, m_style);
    Q_EMIT edited();
}

void TermEditor::showNumbers()
{
    for (const auto& [box, number] : {std::pair(m_number, m_term.number), {m_most, m_term.most}}) {
        const QSignalBlocker blocker(box);
        box->setDecimals(m_style.scale == 1 ? 0 : 2);
        box->setSingleStep(m_style.scale == 1 ? 1 : 0.1);
        box->setRange(static_cast<double>(m_style.min) / m_style.scale,
                      static_cast<double>(m_style.max) / m_style.scale);
        box->setSuffix(m_style.suffix);
        box->setSpecialValueText(m_term.sort == Term::Sort::Number ? m_style.atMin : QString());
        box->setValue(static_cast<double>(number) / m_style.scale);
    }
}

void TermEditor::showNames()
{
    const Vocabulary& vocabulary = m_setting.vocabulary();
    if (m_term.sort == Term::Sort::Equipped)
        return showChoices(m_name, labelledChoices(vocabulary.equipment, tr("%1 is equipped")), m_term.name);
    if (m_term.sort == Term::Sort::Bonus)
        return showChoices(m_name, labelledChoices(vocabulary.bonuses, tr("%1 bonus")), m_term.name);
    if (m_term.sort != Term::Sort::Variable)
        showChoices(m_thing, thingChoicesOf(vocabulary), m_term.thing);
    if (m_term.sort == Term::Sort::Distance)
        return showChoices(m_name, thingChoicesOf(vocabulary), m_term.name);
    const bool isMember = m_term.sort == Term::Sort::Member;
    std::vector<Choice> choices = isMember ? bodyMemberChoices() : std::vector<Choice>();
    std::ranges::copy(choicesOf(isMember ? vocabulary.ownVariables : vocabulary.variables),
                      std::back_inserter(choices));
    choices.push_back({tr("New variable…"), false});
    showChoices(m_name, choices, m_term.name);
}

void TermEditor::pickName()
{
    // Another program may save the project, and so end the form, while the name is asked for.
    const QPointer<TermEditor> alive(this);
    const Json chosen = chosenIn(m_name);
    const QString name
        = chosen.is_string() ? chosen.get<QString>() : askName(window(), tr("New variable"), {}, checkName);
    if (alive)
        change([&](Term& term) { term.name = name.isEmpty() ? term.name : name; });
}

} // namespace tsumiki
