#include "editor/items/BonusEditor.h"

#include "editor/edits/ExpressionParts.h"
#include "editor/edits/ItemNames.h"
#include "editor/edits/PlayerStats.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace tsumiki {
namespace {

QString keyOfBonus(const QString& bonus)
{
    return "bonus" + QString::fromStdString((Json::json_pointer() / bonus.toStdString()).to_string());
}

QString expressionOfBonus(const QString& bonus)
{
    return expressionOf(Term{.sort = Term::Sort::Bonus, .name = bonus});
}

bool isReadByAKind(const Project& project, const QString& bonus)
{
    const QByteArray written = toBytes(expressionOfBonus(bonus)).mid(1).chopped(1);
    const Dictionary<Kind>& kinds = project.settings.kinds;
    return std::any_of(kinds.begin(), kinds.end(),
                       [&](const auto& kind) { return toBytes(toJson(kind.second)).contains(written); });
}

} // namespace

BonusEditor::BonusEditor(SettingsForm& form) : m_form(form), m_rows(new QVBoxLayout(this)), m_unread(hintLabel())
{
    QAction* add = makeAction(this, "add", tr("Add a bonus…"));
    add->setObjectName("add-bonus");
    m_unread->setObjectName("unreadBonus");
    m_rows->setContentsMargins({});
    m_rows->setSpacing(2);
    m_rows->addWidget(headingRow(Text::tr("Bonus"), {add}));
    m_rows->addWidget(m_unread);
    connect(add, &QAction::triggered, this, &BonusEditor::askForBonus);
}

void BonusEditor::showBonuses()
{
    const Json bonuses = m_form.value("bonus");
    QStringList names;
    for (const auto& each : bonuses.items())
        names << QString::fromStdString(each.key());
    if (std::exchange(m_names, names) != names) {
        // One may be in the middle of the click that has removed it.
        for (QWidget* row : std::exchange(m_shown, {})) {
            row->hide();
            row->deleteLater();
        }
        for (const QString& name : names) {
            m_rows->insertWidget(m_rows->count() - 1, m_shown.emplace_back(createRow(name)));
            m_shown.last()->show();
        }
    }
    for (qsizetype at = 0; at < names.size(); ++at)
        showValue(m_shown[at]->findChild<QSpinBox*>(), bonuses[names[at].toStdString()].get<int>());
    names.removeIf([this](const QString& name) { return isReadByAKind(m_form.document().project(), name); });
    m_unread->setText(
        fill(tr("No kind goes by %1 yet. The button beside it adds it to the player's numbers."), names.value(0)));
    m_unread->setVisible(!names.isEmpty());
}

QWidget* BonusEditor::createRow(const QString& bonus)
{
    auto* row = new QWidget;
    QSpinBox* amount = spinBox(keyOfBonus(bonus), -kMostStat, kMostStat);
    amount->setAccessibleName(bonus);
    auto* more = new QToolButton;
    more->setObjectName(keyOfBonus(bonus) + "/menu");
    more->setIcon(icon("value-sort"));
    more->setToolTip(tr("Choose what the bonus does"));
    more->setAccessibleName(more->toolTip());
    more->setAutoRaise(true);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(bonus), 1);
    layout->addWidget(amount, 1);
    layout->addWidget(more);
    connect(amount, &QSpinBox::valueChanged, this,
            [this, bonus](int value) { m_form.write(keyOfBonus(bonus), value); });
    connect(more, &QToolButton::clicked, this,
            [this, bonus, more] { createMenu(bonus)->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    return row;
}

QMenu* BonusEditor::createMenu(const QString& bonus)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](PlayerStat stat, const char* name, const QString& text) {
        const Project& project = m_form.document().project();
        QAction* action = makeAction(menu, name, text);
        action->setCheckable(true);
        action->setChecked(isAddedToPlayers(project, stat, expressionOfBonus(bonus)));
        action->setEnabled(!action->isChecked() && !playedKindsOf(project).isEmpty());
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [this, stat, bonus, text] {
            m_form.document().editProject(
                [&](Project& changed) { addToPlayers(changed, stat, expressionOfBonus(bonus)); }, text);
        });
    };
    offer(PlayerStat::Hits, "to-hits", tr("Add it to the player's damage"));
    offer(PlayerStat::Defence, "to-defence", tr("Add it to the player's defence"));
    offer(PlayerStat::Health, "to-health", tr("Add it to the player's health"));
    offer(PlayerStat::Speed, "to-speed", tr("Add it to the player's speed"));
    offer(PlayerStat::Jump, "to-jump", tr("Add it to the player's jump"));
    menu->addSeparator();
    QAction* remove = makeAction(menu, "remove", tr("Remove this bonus"));
    menu->addAction(remove);
    connect(remove, &QAction::triggered, this, [this, bonus] { m_form.write(keyOfBonus(bonus), nullptr); });
    return menu;
}

void BonusEditor::askForBonus()
{
    QStringList offered = bonusNamesOf(m_form.document().project().settings);
    if (offered.isEmpty())
        offered = QStringList{"power", "guard"};
    offered.removeIf([this](const QString& name) { return m_names.contains(name); });
    const auto check = [this](const QString& name) {
        return m_names.contains(name) ? failure(Text::tr("\"%1\" is taken. Choose another name."), name)
                                      : checkName(name);
    };
    if (const QString name = askName(window(), Text::tr("Bonus"), {}, check, offered); !name.isEmpty())
        m_form.write(keyOfBonus(name), 1);
}

} // namespace tsumiki
