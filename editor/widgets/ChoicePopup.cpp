#include "editor/widgets/ChoicePopup.h"

#include "editor/widgets/ListFilter.h"
#include "editor/widgets/Search.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QScreen>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace tsumiki {
namespace {

/// Its rows are about as high as a menu's.
class RoomyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 6);
    }
};

} // namespace

/// The best come first, and equal ones keep their order.
class ChoicePopup::Matches : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setWords(const QString& words)
    {
        m_words = words.trimmed();
        m_known.clear();
        invalidate();
        sort(m_words.isEmpty() ? -1 : 0);
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override
    {
        return m_words.isEmpty() || likenessAt(sourceModel()->index(row, 0, parent)) != Likeness::None;
    }

    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        return std::pair(likenessAt(left), left.row()) < std::pair(likenessAt(right), right.row());
    }

private:
    Likeness likenessAt(const QModelIndex& choice) const
    {
        const QString text = choice.data().toString();
        const auto known = m_known.constFind(text);
        return known != m_known.cend() ? *known : *m_known.insert(text, likenessOf(m_words, text));
    }

    QString m_words;
    mutable QHash<QString, Likeness> m_known;
};

void ChoicePopup::open(QComboBox& box, const QString& typed)
{
    auto* popup = new ChoicePopup(box);
    popup->place();
    popup->show();
    popup->m_words->setFocus();
    popup->m_words->setText(typed);
    popup->narrow();
}

// It is not the box's child, since what is chosen may end the form that has the box.
ChoicePopup::ChoicePopup(QComboBox& box)
    : QFrame(box.window(), Qt::Popup),
      m_box(&box),
      m_matches(new Matches(this)),
      m_words(filterField("choices/filter")),
      m_list(new QListView)
{
    setAttribute(Qt::WA_DeleteOnClose);
    // Or a click on the box would open it again.
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(StyledPanel);
    m_matches->setSourceModel(box.model());
    m_words->installEventFilter(this);
    m_list->setObjectName("choices");
    m_list->setAccessibleName(box.accessibleName());
    m_list->setModel(m_matches);
    m_list->setIconSize(box.iconSize());
    m_list->setUniformItemSizes(true);
    m_list->setItemDelegate(new RoomyDelegate(this));
    m_list->setFrameShape(NoFrame);
    m_list->setEditTriggers(QListView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(2);
    layout->addWidget(m_words);
    layout->addWidget(m_list);

    connect(&box, &QObject::destroyed, this, &QWidget::close);
    connect(m_words, &QLineEdit::textEdited, this, &ChoicePopup::narrow);
    connect(m_words, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentIndex()); });
    connect(m_list, &QListView::entered, m_list, &QListView::setCurrentIndex);
    connect(m_list, &QListView::clicked, this, &ChoicePopup::choose);
    connect(m_list, &QListView::activated, this, &ChoicePopup::choose);
}

bool ChoicePopup::eventFilter(QObject*, QEvent* event)
{
    return passMoveToList(*event, *m_list);
}

/// Below the box, or above it where there is no room.
void ChoicePopup::place()
{
    constexpr int mostShown = 14;
    constexpr int mostMeasured = 200;
    constexpr int margins = 10;
    int widest = 0;
    for (int row = 0; row < std::min(m_box->count(), mostMeasured); ++row)
        widest = std::max(widest, m_list->sizeHintForIndex(m_matches->index(row, 0)).width());
    const QRect room = m_box->screen()->availableGeometry();
    const QRect box(m_box->mapToGlobal(QPoint()), m_box->size());
    const int wanted = widest + m_list->verticalScrollBar()->sizeHint().width() + margins;
    const QSize size(std::max(box.width(), std::min(wanted, room.width() / 2)),
                     m_words->sizeHint().height() + std::min(m_box->count(), mostShown) * m_list->sizeHintForRow(0)
                         + margins);
    const int top = box.bottom() + size.height() <= room.bottom() ? box.bottom() + 1 : box.top() - size.height();
    setFixedSize(size);
    move(std::max(room.left(), std::min(box.left(), room.right() + 1 - size.width())), std::max(top, room.top()));
}

void ChoicePopup::narrow()
{
    m_matches->setWords(m_words->text());
    const int row = m_words->text().trimmed().isEmpty() ? std::max(m_box->currentIndex(), 0) : 0;
    m_list->setCurrentIndex(m_matches->index(row, 0));
    m_list->scrollTo(m_list->currentIndex(), QListView::PositionAtCenter);
}

void ChoicePopup::choose(const QModelIndex& match)
{
    if (!isVisible() || !match.flags().testFlag(Qt::ItemIsEnabled))
        return;
    const int row = m_matches->mapToSource(match).row();
    const QString text = match.data().toString();
    close();
    // Each of these may end the box.
    const QPointer<QComboBox> box = m_box;
    box->setCurrentIndex(row);
    if (box)
        Q_EMIT box->activated(row);
    if (box)
        Q_EMIT box->textActivated(text);
}

} // namespace tsumiki
