#include "editor/widgets/VariableList.h"

#include "core/base/Units.h"
#include "core/events/Variables.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/UsesAction.h"
#include "project/model/FileReferences.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace tsumiki {
namespace {

constexpr int kMostVariables = 10'000;
constexpr int kLongestTypedValue = 200;

/// A whole number is one, also in full-width digits, and nothing is 0. Anything else is a text, with or without quotes.
Json valueTyped(const QString& typed)
{
    bool isNumber = false;
    const qint64 number = typed.normalized(QString::NormalizationForm_KC).toLongLong(&isNumber);
    if (isNumber || typed.isEmpty())
        return std::clamp<qint64>(number, -core::kMaxCoordinate, core::kMaxCoordinate);
    const bool isQuoted = typed.size() > 1 && typed.startsWith('"') && typed.endsWith('"');
    return isQuoted ? typed.mid(1, typed.size() - 2) : typed;
}

/// The list goes on showing its source, so what is typed is only passed on.
class ValueDelegate : public QStyledItemDelegate {
public:
    explicit ValueDelegate(VariableList* list) : QStyledItemDelegate(list), m_list(list) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        if (index.column() == 0)
            return nullptr;
        auto* line = new QLineEdit(index.data().toString(), parent);
        line->setObjectName("variableValue");
        line->setMaxLength(kLongestTypedValue);
        line->selectAll();
        return line;
    }
    void setEditorData(QWidget*, const QModelIndex&) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override
    {
        auto* line = static_cast<QLineEdit*>(editor);
        if (!line->isModified())
            return;
        line->setModified(false);
        Q_EMIT m_list->assigned(index.siblingAtColumn(0).data().toString(), valueTyped(line->text().trimmed()));
    }

private:
    VariableList* m_list;
};

} // namespace

VariableValues firstValuesOf(const Project& project)
{
    VariableValues values;
    for (const auto& file : referencesByFile(project)) {
        for (const QString& name : file->variables)
            values[name] = name == QStringView(core::kLives) ? project.settings.meta.lives : 0;
    }
    return values;
}

QString shownValue(const Json& value)
{
    return value.is_string() ? '"' + value.get<QString>() + '"' : QString::number(value.get<double>(), 'f', 0);
}

VariableList::VariableList(Of owner)
{
    const bool hasHistory = owner == Of::Match;
    setObjectName("variables");
    setAccessibleName(tr("Variables"));
    setHeaderLabels({tr("Variable"), tr("Value")});
    if (hasHistory)
        setToolTip(tr("Click a name to go to the moment that last changed it. Click a value to try another."));
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setColumnWidth(0, 130);
    // Or a narrow panel would get a scroll bar, in the place of the last row.
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    header()->setStretchLastSection(false);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new ValueDelegate(this));
    const auto use = [this, hasHistory](QTreeWidgetItem* item, int column) {
        if (hasHistory && column == 0)
            Q_EMIT historyWanted(item->text(0));
        else
            editItem(item, 1);
    };
    connect(this, &QTreeWidget::itemClicked, this, use);
    const auto add = [&](const QString& text, Qt::Key key, int column) {
        QAction* action = addAction(text, key, this, [this, use, column] {
            if (currentItem())
                use(currentItem(), column);
        });
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    QAction* uses = makeUsesAction(
        this, [this] { return partNamed(Named::Variable, currentIndex().siblingAtColumn(0).data().toString()); });
    QList<QAction*> offered{add(tr("&Try another value"), Qt::Key_F2, 1), uses, makeCopyAction(this)};
    if (owner == Of::Thing)
        offered.removeOne(uses);
    if (hasHistory)
        offered.prepend(add(tr("&Go to its last change"), Qt::Key_Return, 0));
    offerOnRightClick(this, offered);
}

void VariableList::showVariables(const VariableValues& variables)
{
    const int count = std::min(static_cast<int>(variables.size()), kMostVariables);
    while (topLevelItemCount() > count)
        delete takeTopLevelItem(topLevelItemCount() - 1);
    auto variable = variables.begin();
    for (int row = 0; row < count; ++row, ++variable) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, variable->first);
        item->setText(1, shownValue(variable->second));
    }
}

int VariableList::wholeHeight() const
{
    return header()->sizeHint().height() + topLevelItemCount() * sizeHintForRow(0) + 4;
}

} // namespace tsumiki
