#include "editor/assets/AssetBrowser.h"

#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tsumiki {
namespace {

/// Each tile fills its cell, whatever its name and its picture, so laying them out asks for no thumbnail.
class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(QListView* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return m_list.gridSize() - QSize(4, 4);
    }

private:
    const QListView& m_list;
};

QWidget* rowOfWidgets(std::initializer_list<std::pair<QWidget*, int>> stretched)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(3, 2, 3, 2);
    for (const auto& [widget, stretch] : stretched)
        layout->addWidget(widget, stretch);
    return row;
}

} // namespace

AssetBrowser::AssetBrowser(AssetMonitor& monitor, Thumbnails& thumbnails, QWidget* parent)
    : QWidget(parent),
      m_monitor(monitor),
      m_model(monitor, thumbnails),
      m_choice(new QComboBox),
      m_search(new QLineEdit),
      m_list(new QListView),
      m_hint(hintLabel()),
      m_deleteShown(new QPushButton(icon("delete"), tr("Delete them all")))
{
    m_choice->setObjectName("assetGroup");
    m_choice->setAccessibleName(tr("Which files to show"));
    addChoiceFilter(m_choice);
    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_search->setObjectName("assetSearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setObjectName("assets");
    m_list->setAccessibleName(tr("Assets"));
    m_list->setModel(&m_filter);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSelectionMode(QListView::ExtendedSelection);
    m_list->setUniformItemSizes(true);
    m_list->setItemDelegate(new TileDelegate(m_list));
    m_list->setIconSize({96, 96});
    m_list->setGridSize({112, 104 + fontMetrics().height() + 8});
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setFrameShape(QFrame::NoFrame);
    m_hint->setObjectName("assetCount");
    m_deleteShown->setObjectName("deleteUnused");
    fillWith(
        this,
        column({rowOfWidgets({{m_choice, 1}, {m_search, 1}}), m_list, rowOfWidgets({{m_hint, 1}, {m_deleteShown, 0}})},
               m_list));

    connect(m_choice, &QComboBox::activated, this, [this](int row) { showGroup(AssetGroup(m_groups[row])); });
    connect(m_search, &QLineEdit::textChanged, this, &AssetBrowser::applyFilter);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AssetBrowser::selectionChanged);
    connect(m_deleteShown, &QPushButton::clicked, this, [this] {
        m_list->selectAll();
        Q_EMIT deletionWanted(selection());
    });
    connect(&monitor.document(), &Document::opened, this, [this] {
        m_search->clear();
        m_list->clearSelection();
        showGroup({});
    });
    refresh();
}

QStringList AssetBrowser::selection() const
{
    QStringList names;
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            names << m_filter.assetAt(m_filter.index(row, 0)).name;
    }
    names.sort();
    return names;
}

QString AssetBrowser::current() const
{
    const QModelIndex index = m_list->currentIndex();
    return m_list->selectionModel()->isSelected(index) ? m_filter.assetAt(index).name : selection().value(0);
}

void AssetBrowser::refresh()
{
    const QStringList names = selection();
    const QString focused = current();
    const int scrolled = m_list->verticalScrollBar()->value();
    {
        const QSignalBlocker blocker(this);
        m_model.update();
        if (!names.isEmpty() && !m_list->selectionModel()->hasSelection()) {
            setSelection(names, focused);
            m_list->doItemsLayout();
            m_list->verticalScrollBar()->setValue(scrolled);
        }
    }
    listGroups();
    applyFilter();
}

void AssetBrowser::showGroup(const AssetGroup& group)
{
    m_group = group;
    m_uncredited.clear();
    for (const AssetModel::Asset& asset : m_model.assets()) {
        if (group.sort == AssetGroup::Sort::Uncredited && asset.credit.trimmed().isEmpty())
            m_uncredited.insert(asset.name);
    }
    listGroups();
    applyFilter();
}

bool AssetBrowser::select(const QString& name)
{
    const QModelIndex place = m_model.indexOf(name);
    if (!place.isValid())
        return false;
    if (!m_filter.mapFromSource(place).isValid()) {
        m_search->clear();
        showGroup({});
    }
    setSelection({name}, name);
    m_list->scrollTo(m_list->currentIndex());
    return true;
}

void AssetBrowser::listGroups()
{
    using enum AssetGroup::Sort;
    std::vector<AssetGroup> groups;
    QStringList labels;
    const auto offer = [&](const AssetGroup& group, const QString& label) {
        groups.push_back(group);
        labels << label;
    };
    offer({All}, tr("All files"));
    offer({OfType, AssetType::Image}, tr("Images"));
    offer({OfType, AssetType::Sound}, tr("Sounds"));
    offer({OfType, AssetType::Model}, tr("Models"));
    offer({OfType, AssetType::Font}, tr("Fonts"));
    offer({Unused}, tr("Unused"));
    offer({Faulty}, tr("With a problem"));
    offer({Uncredited}, tr("With no credit"));
    const QStringList folders = m_model.folders();
    for (const QString& folder : folders)
        offer({.sort = InFolder, .name = folder}, folder);
    if (!folders.isEmpty())
        offer({InFolder}, tr("In no folder"));
    if (m_group.sort == OnMap && m_group.name.isEmpty())
        offer(m_group, tr("On every map"));
    else if (m_group.sort == OnMap && m_monitor.document().map(m_group.name))
        offer(m_group, fill(tr("On the map \"%1\""), m_group.name));
    // Its folder has been emptied, or its map is gone.
    if (std::ranges::count(groups, m_group) == 0)
        m_group = {};
    if (groups != m_groups) {
        m_groups = groups;
        m_choice->clear();
        for (int row = 0; row < labels.size(); ++row) {
            const AssetGroup::Sort sort = groups[row].sort;
            m_choice->addItem(sort == InFolder ? icon("open") : sort == OnMap ? icon("map") : QIcon(), labels[row]);
        }
    }
    m_choice->setCurrentIndex(static_cast<int>(std::ranges::find(m_groups, m_group) - m_groups.begin()));
}

void AssetBrowser::applyFilter()
{
    std::set<QString> names = m_uncredited;
    if (m_group.sort == AssetGroup::Sort::OnMap) {
        const AssetTotals& totals = m_monitor.audit().totals;
        const auto map = std::ranges::find(totals.maps(), m_group.name, &MapCost::map);
        names = map == totals.maps().end() ? totals.everywhere().assets : map->assets;
    }
    m_filter.choose(m_group, m_search->text(), std::move(names));
    describeList();
    Q_EMIT selectionChanged();
}

void AssetBrowser::describeList()
{
    const int shown = m_filter.rowCount();
    qint64 size = 0;
    for (int row = 0; row < shown; ++row)
        size += m_filter.assetAt(m_filter.index(row, 0)).size;
    const bool isWhole = m_group == AssetGroup() && shown == m_model.rowCount();
    m_hint->setText(isWhole ? tr("Drop images, sounds, models or whole folders on the window.")
                            : fill(tr("Files: %1 of %2, %3"), shown, m_model.rowCount(), sizeText(size)));
    m_deleteShown->setVisible(m_group.sort == AssetGroup::Sort::Unused && shown > 0);
}

void AssetBrowser::setSelection(const QStringList& names, const QString& current)
{
    const auto placeOf = [this](const QString& name) { return m_filter.mapFromSource(m_model.indexOf(name)); };
    // Neighbours are one range, since a view goes through all of the ranges for each tile that it draws.
    QItemSelection ranges;
    for (const QString& name : names) {
        const QModelIndex place = placeOf(name);
        if (place.isValid() && !ranges.isEmpty() && ranges.last().bottom() + 1 == place.row())
            ranges.last() = {ranges.last().topLeft(), place};
        else if (place.isValid())
            ranges << QItemSelectionRange(place);
    }
    m_list->selectionModel()->setCurrentIndex(placeOf(current), QItemSelectionModel::NoUpdate);
    m_list->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

} // namespace tsumiki
