#include "editor/widgets/NameTree.h"

#include "editor/widgets/Icons.h"
#include "editor/widgets/ListFilter.h"
#include "editor/widgets/Search.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

namespace tsumiki {
namespace {

constexpr int kKeyRole = Qt::UserRole;
constexpr int kIsOpenRole = Qt::UserRole + 1;
constexpr auto kDraggedRowsType = "application/x-tsumiki-rows";

class NameItem : public QStandardItem {
public:
    explicit NameItem(NameRow row)
    {
        row.children.reset();
        show(row);
    }

    const NameRow& shown() const { return m_row; }

    /// But for its children.
    void show(const NameRow& row)
    {
        m_row = row;
        Qt::ItemFlags flags = Qt::ItemIsEnabled;
        flags.setFlag(Qt::ItemIsSelectable, row.isSelectable).setFlag(Qt::ItemIsDragEnabled, row.isDraggable);
        setFlags(flags.setFlag(Qt::ItemIsDropEnabled, row.takesDrops));
        emitDataChanged();
    }

    QVariant data(int role) const override
    {
        switch (role) {
        case Qt::DisplayRole:
            return m_row.text;
        case Qt::DecorationRole:
            return m_row.icon ? tsumiki::icon(m_row.icon) : QVariant();
        case Qt::ToolTipRole:
            return m_row.toolTip;
        case Qt::ForegroundRole:
            return m_row.isFaint ? QApplication::palette().placeholderText() : QVariant();
        case Qt::FontRole:
            return m_row.isBold ? boldFont() : QVariant();
        case kKeyRole:
            return m_row.key;
        case kIsOpenRole:
            return m_row.isOpen;
        default:
            return QStandardItem::data(role);
        }
    }

private:
    static QFont boldFont()
    {
        QFont font;
        font.setBold(true);
        return font;
    }

    NameRow m_row;
};

NameItem& nameItemAt(const QStandardItem& parent, int row)
{
    return static_cast<NameItem&>(*parent.child(row));
}

void removeItemsNotAmong(QStandardItem& parent, const std::vector<NameRow>& rows)
{
    QSet<QString> keys;
    for (auto row = rows.begin(); parent.hasChildren() && row != rows.end(); ++row)
        keys << row->key;
    for (int end = parent.rowCount(); end > 0; --end) {
        int first = end;
        while (first > 0 && !keys.contains(nameItemAt(parent, first - 1).shown().key))
            --first;
        if (first < end)
            parent.removeRows(first, end - first);
        end = first;
    }
}

/// Gives it an item for each row, in their order. A new one has no children yet, since Qt 6.4's `insertRows` would not
/// tell those which model they are in.
void addItemsFor(QStandardItem& parent, const std::vector<NameRow>& rows)
{
    int place = 0;
    QList<QStandardItem*> added;
    const auto insertAdded = [&] {
        if (!added.isEmpty())
            parent.insertRows(place, added);
        place += static_cast<int>(std::exchange(added, {}).size());
    };
    for (const NameRow& row : rows) {
        if (place < parent.rowCount() && nameItemAt(parent, place).shown().key == row.key) {
            insertAdded();
            ++place;
        } else {
            added << new NameItem(row);
        }
    }
    insertAdded();
    // Those that have moved up, and so were added anew.
    if (place < parent.rowCount())
        parent.removeRows(place, parent.rowCount() - place);
}

/// `filled` gains the items that have been given their first children.
void updateItems(QStandardItem& parent, const NameRows& wanted, QList<QStandardItem*>& filled)
{
    static const std::vector<NameRow> none;
    const std::vector<NameRow>& rows = wanted ? *wanted : none;
    if (!parent.hasChildren() && !rows.empty())
        filled << &parent;
    removeItemsNotAmong(parent, rows);
    addItemsFor(parent, rows);
    for (int place = 0; place < std::ssize(rows); ++place) {
        NameItem& item = nameItemAt(parent, place);
        const NameRow& row = rows[place];
        const bool hasOtherChildren = item.shown().children != row.children;
        if (item.shown() != row)
            item.show(row);
        if (hasOtherChildren)
            updateItems(item, row.children, filled);
    }
}

/// They are a property of the drag's data, so a drag from another program has none.
QList<QStringList> draggedPathsOf(const QMimeData& data)
{
    return data.property(kDraggedRowsType).value<QList<QStringList>>();
}

} // namespace

NameRows shareRows(std::vector<NameRow> rows)
{
    return std::make_shared<const std::vector<NameRow>>(std::move(rows));
}

class NameTree::Model : public QStandardItemModel {
public:
    explicit Model(NameTree& tree) : QStandardItemModel(0, 1, &tree), m_tree(tree) {}

    /// Invalid where there is no such row.
    QModelIndex indexAt(const QStringList& path) const
    {
        const QStandardItem* item = invisibleRootItem();
        for (const QString& key : path) {
            int row = 0;
            while (row < item->rowCount() && nameItemAt(*item, row).shown().key != key)
                ++row;
            if (row == item->rowCount())
                return {};
            item = item->child(row);
        }
        return item->index();
    }

    QMimeData* mimeData(const QModelIndexList& indexes) const override
    {
        QList<QStringList> paths;
        std::ranges::transform(indexes, std::back_inserter(paths), &NameTree::pathOf);
        QMimeData* data = m_tree.dragData ? m_tree.dragData(paths) : new QMimeData;
        data->setData(kDraggedRowsType, "rows");
        data->setProperty(kDraggedRowsType, QVariant::fromValue(paths));
        return data;
    }

    QStringList mimeTypes() const override { return {kDraggedRowsType}; }
    /// After a move, the view would remove the rows itself.
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }

    bool canDropMimeData(const QMimeData* data, Qt::DropAction, int, int, const QModelIndex& parent) const override
    {
        return m_tree.mayDrop && m_tree.mayDrop(draggedPathsOf(*data), pathOf(parent));
    }

    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override
    {
        if (!canDropMimeData(data, action, row, column, parent))
            return false;
        m_tree.drop(draggedPathsOf(*data), pathOf(parent));
        return true;
    }

private:
    NameTree& m_tree;
};

class NameTree::Filter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    bool isOn() const { return !m_words.isEmpty(); }
    bool finds(const QModelIndex& index) const
    {
        return likenessOf(m_words, index.data().toString()) != Likeness::None;
    }
    void setWords(const QString& words)
    {
        m_words = words.trimmed();
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override
    {
        return !isOn() || finds(sourceModel()->index(row, 0, parent));
    }

private:
    QString m_words;
};

NameTree::NameTree(const QString& name, const QString& title, QWidget* parent)
    : QWidget(parent),
      m_model(new Model(*this)),
      m_filter(new Filter(this)),
      m_words(filterField(name + "/filter")),
      m_view(new QTreeView)
{
    m_filter->setRecursiveFilteringEnabled(true);
    m_filter->setAutoAcceptChildRows(true);
    m_filter->setSourceModel(m_model);
    m_words->setClearButtonEnabled(true);
    m_view->setObjectName(name);
    m_view->setAccessibleName(title);
    m_view->setModel(m_filter);
    m_view->setHeaderHidden(true);
    m_view->setUniformRowHeights(true);
    // A drop on the edge of a row is then on that row too.
    m_view->setDragDropOverwriteMode(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_words);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);

    connect(m_words, &QLineEdit::textChanged, this, &NameTree::applyFilter);
    connect(m_words, &QLineEdit::returnPressed, this, [this] {
        QModelIndex first = m_filter->index(0, 0);
        while (first.isValid() && !(m_filter->finds(first) && first.flags().testFlag(Qt::ItemIsSelectable)))
            first = m_view->indexBelow(first);
        if (!first.isValid())
            return;
        m_view->setCurrentIndex(first);
        m_view->setFocus();
        Q_EMIT m_view->activated(first);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (m_isChanging)
            return;
        m_wanted = currentPath();
        Q_EMIT currentChanged();
    });
}

void NameTree::setRows(const NameRows& rows)
{
    const QScopedValueRollback changing(m_isChanging, true);
    QList<QStandardItem*> filled;
    updateItems(*m_model->invisibleRootItem(), rows, filled);
    for (const QStandardItem* item : filled) {
        if (item->data(kIsOpenRole).toBool() || m_filter->isOn())
            m_view->expand(m_filter->mapFromSource(item->index()));
    }
    if (currentPath() != m_wanted)
        restoreCurrent();
}

void NameTree::clear()
{
    m_wanted.clear();
    setRows({});
    m_words->clear();
}

QStringList NameTree::pathOf(const QModelIndex& row)
{
    QStringList path;
    for (QModelIndex index = row; index.isValid(); index = index.parent())
        path.prepend(index.data(kKeyRole).toString());
    return path;
}

QStringList NameTree::currentPath() const
{
    return pathOf(m_view->currentIndex());
}

void NameTree::select(const QStringList& path)
{
    const QScopedValueRollback changing(m_isChanging, true);
    m_wanted = path;
    restoreCurrent();
}

void NameTree::applyFilter()
{
    const QScopedValueRollback changing(m_isChanging, true);
    m_filter->setWords(m_words->text());
    if (m_filter->isOn()) {
        m_view->expandAll();
    } else {
        m_view->collapseAll();
        openAsAtFirst({});
    }
    restoreCurrent();
}

void NameTree::openAsAtFirst(const QModelIndex& parent)
{
    for (int row = 0; row < m_filter->rowCount(parent); ++row) {
        if (const QModelIndex index = m_filter->index(row, 0, parent);
            m_filter->hasChildren(index) && index.data(kIsOpenRole).toBool()) {
            m_view->expand(index);
            openAsAtFirst(index);
        }
    }
}

void NameTree::restoreCurrent()
{
    const QModelIndex index = m_filter->mapFromSource(m_model->indexAt(m_wanted));
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
        m_view->expand(above);
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

} // namespace tsumiki
