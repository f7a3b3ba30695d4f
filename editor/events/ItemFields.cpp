#include "editor/events/ItemFields.h"

#include "core/events/LogicActions.h"
#include "editor/edits/ExpressionParts.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"
#include "editor/widgets/PictureIcons.h"
#include "editor/widgets/Search.h"
#include "editor/widgets/UsesAction.h"
#include "project/actions/ItemSentences.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace tsumiki {
namespace {

constexpr int kListedIconSide = 24;

QString targetOfVariable(const QString& variable)
{
    return targetOf({.sort = Term::Sort::Variable, .name = variable});
}

Choice otherVariableChoice(const SettingsForm& form)
{
    return {Text::tr("Another variable"), targetOfVariable(form.vocabulary().someVariable())};
}

/// A shop's goods. It lists a name that is no item any more too, so that it can be taken out.
class ShopList : public QTreeWidget {
public:
    ShopList(SettingsForm& form, const QString& key) : m_form(form), m_key(key)
    {
        setObjectName(key);
        setAccessibleName(Text::tr("Sells"));
        setHeaderLabels({Text::tr("Sells"), Text::tr("Price")});
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        setIconSize({kListedIconSide, kListedIconSide});
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(10 * (kListedIconSide + 2));
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        QAction* all = makeAction(this, "tick-all", Text::tr("Tick all"));
        QAction* none = makeAction(this, "tick-none", Text::tr("Tick none"));
        QAction* uses = makeUsesAction(this, [this] {
            return partNamed(Named::Item, currentIndex().siblingAtColumn(0).data(Qt::UserRole).toString());
        });
        offerOnRightClick(this, {all, none, nullptr, uses});
        connect(all, &QAction::triggered, this, [this] { tickShown(Qt::Checked); });
        connect(none, &QAction::triggered, this, [this] { tickShown(Qt::Unchecked); });
        connect(this, &QTreeWidget::itemChanged, this, &ShopList::writeTicks);
    }

    /// Rows are used again, since one may be in the middle of its click.
    void showGoods()
    {
        const Settings& settings = m_form.document().project().settings;
        const QStringList sold = goods();
        QStringList names = settings.items.names() + sold;
        names.removeDuplicates();
        PictureIcons icons(m_form.document().project(), kListedIconSide);
        const QSignalBlocker blocker(this);
        for (int at = 0; at < std::max<qsizetype>(names.size(), topLevelItemCount()); ++at) {
            QTreeWidgetItem* row = at < topLevelItemCount() ? topLevelItem(at) : new QTreeWidgetItem(this);
            const QString name = names.value(at);
            const Item item = settings.items.value(name);
            row->setData(0, Qt::UserRole, name);
            row->setText(0, labelOfItem(settings, name));
            row->setIcon(0, icons[item.icon.value_or(QString())]);
            row->setText(1, item.price ? QString::number(*item.price) : "—");
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            row->setCheckState(0, sold.contains(name) ? Qt::Checked : Qt::Unchecked);
            row->setDisabled(!item.price && !sold.contains(name));
            row->setToolTip(0, item.price ? QString() : Text::tr("It has no price. Give it one in the Items tab."));
        }
        setFilter(m_words);
    }

    void setFilter(const QString& words)
    {
        m_words = words;
        for (int at = 0; at < topLevelItemCount(); ++at) {
            QTreeWidgetItem* row = topLevelItem(at);
            const QString name = row->data(0, Qt::UserRole).toString();
            row->setHidden(name.isEmpty() || likenessOf(words, row->text(0) + ' ' + name) == Likeness::None);
        }
    }

private:
    QStringList goods() const
    {
        QStringList names;
        for (const Json& name : m_form.value(m_key))
            names << name.get<QString>();
        return names;
    }

    void tickShown(Qt::CheckState state)
    {
        {
            const QSignalBlocker blocker(this);
            for (QTreeWidgetItemIterator row(this,
                                             QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::Enabled);
                 *row; ++row)
                (*row)->setCheckState(0, state);
        }
        writeTicks();
    }

    void writeTicks()
    {
        Json ticked = Json::array();
        for (QTreeWidgetItemIterator row(this, QTreeWidgetItemIterator::Checked); *row; ++row)
            ticked.push_back((*row)->data(0, Qt::UserRole).toString());
        // As a whole, so that each tick is an undo step of its own.
        m_form.writeAll({{m_key.toStdString(), ticked}});
    }

    SettingsForm& m_form;
    QString m_key;
    QString m_words;
};

} // namespace

FieldEditor shopEditor(SettingsForm& form, const QString& key)
{
    constexpr int fewItems = 8;
    auto* list = new ShopList(form, key);
    QLineEdit* filter = filterField(key + "/filter");
    QObject::connect(filter, &QLineEdit::textChanged, list, [list](const QString& words) { list->setFilter(words); });
    QLabel* hint = hintLabel(Text::tr("The project has no item. Add one in the Items tab."));
    const auto show = [=, &form] {
        list->showGoods();
        filter->setVisible(list->topLevelItemCount() > fewItems);
        hint->setVisible(form.document().project().settings.items.empty());
    };
    return {column({filter, list, hint}, nullptr), show, true};
}

FieldEditor itemEditor(SettingsForm& form, const QString& key, bool mayBeAnyVariable)
{
    const FieldEditor editor = choiceEditor(form, key, [&form, mayBeAnyVariable] {
        const Settings& settings = form.document().project().settings;
        std::vector<Choice> choices;
        for (const QString& name : settings.items.names())
            choices.push_back({labelOfItem(settings, name), mayBeAnyVariable ? targetOfVariable(name) : name});
        if (mayBeAnyVariable)
            choices.push_back(otherVariableChoice(form));
        return choices;
    });
    auto* box = static_cast<QComboBox*>(editor.widget);
    box->setIconSize({kListedIconSide, kListedIconSide});
    return {box, [editor, box, &form] {
                editor.show();
                PictureIcons icons(form.document().project(), kListedIconSide);
                int row = 0;
                for (const auto& [name, item] : form.document().project().settings.items)
                    box->setItemIcon(row++, icons[item.icon.value_or(QString())]);
            }};
}

FieldEditor questEditor(SettingsForm& form)
{
    return choiceEditor(form, core::action::Set::kKey, [&form] {
        const Settings& settings = form.document().project().settings;
        std::vector<Choice> choices;
        for (const QString& name : settings.quests.names())
            choices.push_back({labelOfQuest(settings, name), targetOfVariable(name)});
        choices.push_back(otherVariableChoice(form));
        return choices;
    });
}

FieldEditor stepEditor(SettingsForm& form)
{
    return choiceEditor(form, "value", [&form] {
        const Settings& settings = form.document().project().settings;
        const Quest quest = settings.quests.value(questMovedBy(settings, form.value({})));
        std::vector<Choice> choices{{Text::tr("Not begun"), 0}};
        for (const Wording& step : quest.steps)
            choices.push_back(
                {fill("%1. %2", choices.size(), step.shown().simplified()), static_cast<int>(choices.size())});
        return choices;
    });
}

} // namespace tsumiki
