#include "editor/map/StampPalette.h"

#include "editor/edits/Stamps.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"

#include <QPainter>
#include <QTextDocument>

namespace tsumiki {
namespace {

constexpr int kThumbnailSide = 56;

/// In the middle of a square, at twice the size for dense screens.
QIcon thumbnailOf(const QImage& picture)
{
    QPixmap square(2 * kThumbnailSide, 2 * kThumbnailSide);
    square.fill(Qt::transparent);
    const QImage fitted = picture.scaled(square.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&square).drawImage(square.rect().center() - fitted.rect().center(), fitted);
    QIcon icon(square);
    // Otherwise the chosen one is tinted.
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

} // namespace

StampPalette::StampPalette(StampTool& tool, Document& document)
    : m_tool(tool),
      m_document(document),
      m_list(new QListWidget),
      m_rename(makeAction(this, "rename", tr("&Rename the stamp…"))),
      m_remove(makeAction(this, "delete", tr("&Delete the stamp")))
{
    m_list->setObjectName("stamps");
    m_list->setAccessibleName(tr("Stamps"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize({kThumbnailSide, kThumbnailSide});
    m_list->setGridSize({kThumbnailSide + 24, kThumbnailSide + 2 * fontMetrics().height() + 8});
    m_list->setMinimumHeight(4 * m_list->gridSize().height());
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fillWith(this, column({createButtons(), m_list}, m_list));

    connect(m_rename, &QAction::triggered, this, &StampPalette::rename);
    connect(m_remove, &QAction::triggered, this, [this] {
        if (const std::optional<QString> name = ownChoice())
            removeStamp(m_document, *name);
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row < std::ssize(m_tool.list().stamps()))
            m_tool.choose(m_tool.list().stamps()[row].name);
    });
    connect(&tool.list(), &StampList::changed, this, &StampPalette::listStamps);
    connect(&tool, &ToolHandler::changed, this, &StampPalette::showChoice);
    listStamps();
}

QWidget* StampPalette::createButtons()
{
    QList<QAction*> turns;
    for (const auto& [name, text, turn] : {std::tuple("rotate", tr("Turn the stamp (T)"), Turn::Clockwise),
                                           {"flip-across", tr("Flip it left to right (X)"), Turn::FlipAcross},
                                           {"flip-down", tr("Flip it top to bottom (Y)"), Turn::FlipDown}}) {
        turns << makeAction(this, name, text);
        // The Edit menu's have those names.
        turns.last()->setObjectName(QString(name) + "-stamp");
        connect(turns.last(), &QAction::triggered, this, [this, turn = turn] { m_tool.turn(turn); });
    }
    QAction* add = makeAction(this, "add", tr("&Make a stamp of the selected cells…"));
    connect(add, &QAction::triggered, this, [this] { m_tool.makeFromSelection(this); });
    const QList<QAction*> keeping{add, m_rename, m_remove};
    for (QAction* action : keeping)
        action->setObjectName(action->objectName() + "-stamp");
    offerOnRightClick(m_list, keeping);
    return toolRow(turns << nullptr << keeping);
}

void StampPalette::listStamps()
{
    const QSignalBlocker quiet(m_list);
    const std::vector<ListedStamp>& stamps = m_tool.list().stamps();
    // Rows are used again, so that the list stays where it was scrolled to.
    while (m_list->count() > std::ssize(stamps))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(stamps); ++row) {
        const ListedStamp& stamp = stamps[row];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(stamp.name.text);
        item->setSizeHint(m_list->gridSize());
        item->setIcon(stamp.picture.isNull() ? icon("error") : thumbnailOf(stamp.picture));
        const QString about = stamp.region
            ? fill(tr("%1\n%2 × %3 cells"), stamp.name.text, stamp.region->bounds().width, stamp.region->bounds().depth)
            : stamp.region.error();
        item->setToolTip(Qt::convertFromPlainText(about));
    }
    showChoice();
}

void StampPalette::showChoice()
{
    const QSignalBlocker quiet(m_list);
    const ListedStamp* chosen = m_tool.chosen();
    m_list->setCurrentRow(chosen ? static_cast<int>(chosen - m_tool.list().stamps().data()) : -1);
    m_rename->setEnabled(ownChoice().has_value());
    m_remove->setEnabled(ownChoice().has_value());
}

std::optional<QString> StampPalette::ownChoice() const
{
    const ListedStamp* chosen = m_tool.chosen();
    const bool isOwn = chosen && chosen->name.isOwn && stampNamesOf(m_document.project()).contains(chosen->name.text);
    return isOwn ? std::optional(chosen->name.text) : std::nullopt;
}

void StampPalette::rename()
{
    const std::optional<QString> from = ownChoice();
    if (!from)
        return;
    const QString to = askName(this, Text::tr("Rename"), *from, [&](const QString& typed) {
        return checkStampName(m_document.project(), typed, *from);
    });
    if (to.isEmpty())
        return;
    renameStamp(m_document, *from, to);
    m_tool.choose({to});
}

} // namespace tsumiki
