#include "editor/sprites/Swatches.h"

#include "editor/sprites/PixelPainting.h"
#include "editor/widgets/Actions.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tsumiki {

void showAsSquares(QListView* list, int side)
{
    constexpr int gap = 6;
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setUniformItemSizes(true);
    list->setIconSize({side, side});
    list->setGridSize({side + gap, side + gap});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

Swatches::Swatches(const QString& name, const QString& title, int side)
{
    setObjectName(name);
    setAccessibleName(title);
    showAsSquares(this, side);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    offerOnRightClick(this, {makeRowAction(this, "copy-colour", tr("&Copy its code"), [this] {
                          QGuiApplication::clipboard()->setText(currentItem()->toolTip());
                      })});
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { Q_EMIT chosen(index.row()); });
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!selectedItems().isEmpty())
            Q_EMIT chosen(row(selectedItems().first()));
    });
}

void Swatches::setColours(const QList<QRgb>& colours)
{
    if (std::exchange(m_colours, colours) == colours)
        return;
    const QSignalBlocker blocker(this);
    clear();
    for (const QRgb colour : colours) {
        auto* item = new QListWidgetItem(this);
        item->setIcon(colourIcon(colour, iconSize().width()));
        item->setToolTip(QColor(colour).name());
        item->setData(Qt::AccessibleTextRole, item->toolTip());
    }
    fitHeight();
}

void Swatches::mark(qsizetype index)
{
    const QSignalBlocker blocker(this);
    setCurrentRow(static_cast<int>(index), QItemSelectionModel::ClearAndSelect);
}

void Swatches::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    fitHeight();
}

void Swatches::fitHeight()
{
    const int columns = std::max((viewport()->width() - 1) / gridSize().width(), 1);
    const int rows = std::max((count() + columns - 1) / columns, 1);
    setFixedHeight(rows * gridSize().height() + 2 * frameWidth());
}

QList<QRgb> standardColours()
{
    return {0xff3cb44b, 0xff1f7a4d, 0xff2bb8b0, 0xff7fd0f5, 0xff2f7de1, 0xff39406b, 0xff8d4fd1,
            0xfff07ab8, 0xffe04a3c, 0xff8f2438, 0xfff28a2e, 0xffffd23e, 0xffb5dc4a, 0xfff6cba2,
            0xffc28243, 0xff7a4a2b, 0xffffffff, 0xffb4bac8, 0xff63677a, 0xff261c30};
}

} // namespace tsumiki
