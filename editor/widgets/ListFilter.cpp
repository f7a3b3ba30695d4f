#include "editor/widgets/ListFilter.h"

#include "common/Result.h"
#include "editor/widgets/ChoicePopup.h"
#include "editor/widgets/Search.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QTreeView>

namespace tsumiki {
namespace {

/// Up to this many are taken in at a glance.
constexpr int kMostChoicesWithoutFilter = 7;
constexpr int kMostRowsWithoutFilter = 10;

void hideRowsNotFound(QAbstractItemView& list, const QString& words, int first, int last)
{
    for (int row = first; row <= last; ++row) {
        const bool isHidden
            = !words.isEmpty() && likenessOf(words, list.model()->index(row, 0).data().toString()) == Likeness::None;
        if (auto* tree = qobject_cast<QTreeView*>(&list); tree && tree->isRowHidden(row, {}) != isHidden)
            tree->setRowHidden(row, {}, isHidden);
        else if (auto* flat = qobject_cast<QListView*>(&list); flat && flat->isRowHidden(row) != isHidden)
            flat->setRowHidden(row, isHidden);
    }
}

class ChoiceOpener : public QObject {
public:
    explicit ChoiceOpener(QComboBox& box) : QObject(&box), m_box(box) { box.installEventFilter(this); }

    bool eventFilter(QObject*, QEvent* event) override
    {
        const QString letter = letterTyped(*event);
        if (letter.isEmpty() && !(opensTheList(*event) && m_box.count() > kMostChoicesWithoutFilter))
            return false;
        ChoicePopup::open(m_box, letter);
        return true;
    }

private:
    QString letterTyped(const QEvent& event) const
    {
        if (event.type() != QEvent::KeyPress || m_box.isEditable() || m_box.count() == 0)
            return {};
        const QString text = static_cast<const QKeyEvent&>(event).text();
        return !text.isEmpty() && text.front().isPrint() && !text.front().isSpace() ? text : QString();
    }

    bool opensTheList(const QEvent& event) const
    {
        if (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick)
            return m_box.isEnabled() && static_cast<const QMouseEvent&>(event).button() == Qt::LeftButton;
        if (event.type() != QEvent::KeyPress)
            return false;
        const auto& press = static_cast<const QKeyEvent&>(event);
        return press.key() == Qt::Key_F4 || (press.key() == Qt::Key_Space && !m_box.isEditable())
            || (press.key() == Qt::Key_Down && press.modifiers().testFlag(Qt::AltModifier));
    }

    QComboBox& m_box;
};

} // namespace

QLineEdit* filterField(const QString& name)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(Text::tr("Filter"));
    field->setAccessibleName(field->placeholderText());
    return field;
}

bool passMoveToList(QEvent& event, QAbstractItemView& list)
{
    static const QList<int> moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event.type() != QEvent::KeyPress || !moves.contains(static_cast<QKeyEvent&>(event).key()))
        return false;
    static_cast<QObject&>(list).event(&event);
    return true;
}

QLineEdit* filterOver(QAbstractItemView* list, const QString& name)
{
    QLineEdit* field = filterField(name);
    const QAbstractItemModel* model = list->model();
    const auto apply = [=](int first, int last) { hideRowsNotFound(*list, field->text().trimmed(), first, last); };
    const auto showIfOfUse = [=] {
        // Until it is in a panel, showing it would make it a window.
        if (const bool isOfUse = model->rowCount() > kMostRowsWithoutFilter || !field->text().isEmpty();
            !isOfUse || field->parentWidget())
            field->setVisible(isOfUse);
    };
    QObject::connect(field, &QLineEdit::textChanged, list, [=] { apply(0, model->rowCount() - 1); });
    QObject::connect(model, &QAbstractItemModel::rowsInserted, field, [=](const QModelIndex&, int first, int last) {
        apply(first, last);
        showIfOfUse();
    });
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, field, showIfOfUse);
    QObject::connect(model, &QAbstractItemModel::dataChanged, field,
                     [=](const QModelIndex& first, const QModelIndex& last) { apply(first.row(), last.row()); });
    showIfOfUse();
    return field;
}

void addChoiceFilter(QComboBox* box)
{
    new ChoiceOpener(*box);
}

} // namespace tsumiki
