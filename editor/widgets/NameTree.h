#pragma once

#include <QWidget>

#include <functional>
#include <memory>

class QLineEdit;
class QMimeData;
class QModelIndex;
class QTreeView;

namespace tsumiki {

struct NameRow;
/// Shared, so that a branch that has not changed is known at once.
using NameRows = std::shared_ptr<const std::vector<NameRow>>;
NameRows shareRows(std::vector<NameRow> rows);

struct NameRow {
    /// It tells the row from those beside it.
    QString key = {};
    QString text = {};
    const char* icon = nullptr;
    QString toolTip = {};
    bool isBold = false;
    bool isFaint = false;
    bool isSelectable = true;
    bool isDraggable = false;
    bool takesDrops = false;
    /// Whether its children show at first.
    bool isOpen = true;
    NameRows children = {};

    bool operator==(const NameRow&) const = default;
};

/// A tree of names under a filter. A row is known by its path: the keys of the rows that lead to it, and its own.
class NameTree : public QWidget {
    Q_OBJECT

public:
    /// A list that is longer than this had better begin closed.
    static constexpr qsizetype kMostOpenRows = 100;

    /// `name` is the object name of its view.
    NameTree(const QString& name, const QString& title, QWidget* parent = nullptr);

    QTreeView& view() const { return *m_view; }
    /// Changes only the rows that differ, so that the rest stay open, chosen and in their place.
    void setRows(const NameRows& rows);
    /// The filter goes too.
    void clear();
    static QStringList pathOf(const QModelIndex& row);
    /// Empty where there is no current row.
    QStringList currentPath() const;
    /// It does not announce this. A row that the filter hides becomes the current one when it is next shown.
    void select(const QStringList& path);

    /// What a drag of these rows carries.
    std::function<QMimeData*(const QList<QStringList>& paths)> dragData;
    /// For its own rows, dragged onto one that takes drops or onto a child of that.
    std::function<bool(const QList<QStringList>& paths, const QStringList& target)> mayDrop;
    std::function<void(const QList<QStringList>& paths, const QStringList& target)> drop;

Q_SIGNALS:
    /// Only by the user's doing.
    void currentChanged();

private:
    class Model;
    class Filter;

    void applyFilter();
    void openAsAtFirst(const QModelIndex& parent);
    void restoreCurrent();

    Model* m_model;
    Filter* m_filter;
    QLineEdit* m_words;
    QTreeView* m_view;
    /// The current row, even while it is not shown.
    QStringList m_wanted;
    bool m_isChanging = false;
};

} // namespace tsumiki
