#include "editor/play/VariableList.h"

#include "core/base/Units.h"
#include "editor/widgets/Actions.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace tsumiki {
namespace {

constexpr int kMostVariables = 500;

/// The list goes on showing the match, so what is typed is only passed on.
class ValueDelegate : public QStyledItemDelegate {
public:
    explicit ValueDelegate(VariableList* list) : QStyledItemDelegate(list), m_list(list) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        if (index.column() == 0)
            return nullptr;
        auto* box = new QSpinBox(parent);
        box->setObjectName("variableValue");
        box->setRange(-core::kMaxCoordinate, core::kMaxCoordinate);
        box->setValue(index.data().toInt());
        box->setProperty("before", box->value());
        return box;
    }
    void setEditorData(QWidget*, const QModelIndex&) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override
    {
        auto* box = static_cast<QSpinBox*>(editor);
        box->interpretText();
        if (box->property("before") != box->value())
            Q_EMIT m_list->assigned(index.siblingAtColumn(0).data().toString(), box->value());
        box->setProperty("before", box->value());
    }

private:
    VariableList* m_list;
};

} // namespace

VariableList::VariableList()
{
    setObjectName("variables");
    setAccessibleName(tr("Variables"));
    setHeaderLabels({tr("Variable"), tr("Value")});
    setToolTip(tr("Click a name to go to the tick that last changed it. Click a value to try another."));
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setColumnWidth(0, 130);
    // Or a narrow panel would get a scroll bar, in the place of the last row.
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    header()->setStretchLastSection(false);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new ValueDelegate(this));
    const auto use = [this](QTreeWidgetItem* item, int column) {
        if (column == 0)
            Q_EMIT historyWanted(item->text(0));
        else
            editItem(item, column);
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
    offerOnRightClick(this,
                      {add(tr("&Go to its last change"), Qt::Key_Return, 0),
                       add(tr("&Try another value"), Qt::Key_F2, 1), makeCopyAction(this)});
    hide();
}

void VariableList::showVariables(const Json& variables)
{
    const int count = std::min(static_cast<int>(variables.size()), kMostVariables);
    while (topLevelItemCount() > count)
        delete takeTopLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, variables[row][0].get<QString>());
        item->setText(1, QString::number(variables[row][1].get<double>(), 'f', 0));
    }
    setVisible(count > 0);
    setMaximumHeight(header()->sizeHint().height() + count * sizeHintForRow(0) + 4);
}

} // namespace tsumiki
