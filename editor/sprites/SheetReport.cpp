#include "editor/sprites/SheetReport.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Notice.h"

#include <QtWidgets>

namespace tsumiki {

SheetReport::SheetReport(Document& document)
    : m_document(document),
      m_summary(headingLabel()),
      m_list(new QTreeWidget),
      m_sliceOne(new QPushButton(tr("Slice by hand"))),
      m_sliceRest(new QPushButton(tr("Slice all the rest")))
{
    auto* close = new QPushButton(tr("Close"));
    close->setObjectName("closeReport");
    m_summary->setObjectName("sheetSummary");
    m_sliceOne->setObjectName("sliceByHand");
    m_sliceOne->setToolTip(tr("Makes a sprite of it by the likeliest layout, for you to correct."));
    m_sliceRest->setObjectName("sliceRest");
    m_list->setObjectName("sheetReport");
    m_list->setAccessibleName(tr("Imported images"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFixedHeight(4 * (fontMetrics().height() + 4));
    offerOnRightClick(m_list, {makeCopyAction(m_list)});
    auto* row = new QHBoxLayout;
    row->addWidget(m_summary, 1);
    for (QPushButton* button : {m_sliceOne, m_sliceRest, close})
        row->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addWidget(m_list);
    hide();

    connect(close, &QPushButton::clicked, this, [this] { showSheets({}); });
    connect(&document, &Document::opened, this, [this] { showSheets({}); });
    connect(&document, &Document::otherFilesChanged, this, &SheetReport::followSprites);
    connect(m_sliceOne, &QPushButton::clicked, this, [this] { Q_EMIT slicingWanted({current()->image}); });
    connect(m_sliceRest, &QPushButton::clicked, this, [this] { Q_EMIT slicingWanted(unsliced()); });
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_sliceOne, &QPushButton::click);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        m_sliceOne->setEnabled(current() && current()->sprite.isEmpty());
        if (current() && !current()->sprite.isEmpty())
            Q_EMIT spriteWanted(current()->sprite);
    });
}

void SheetReport::showSheets(std::vector<ImportedSheet> sheets)
{
    m_list->clear();
    m_sheets = std::move(sheets);
    std::stable_partition(m_sheets.begin(), m_sheets.end(),
                          [](const ImportedSheet& sheet) { return sheet.sprite.isEmpty(); });
    const QSignalBlocker blocker(m_list);
    for (const ImportedSheet& sheet : m_sheets)
        m_list->addTopLevelItem(new QTreeWidgetItem({sheet.image}));
    m_list->setCurrentItem(m_list->topLevelItem(0));
    refresh();
    m_list->resizeColumnToContents(0);
    setVisible(!m_sheets.empty());
}

const ImportedSheet* SheetReport::current() const
{
    return m_list->currentItem() ? &m_sheets[m_list->currentIndex().row()] : nullptr;
}

QStringList SheetReport::unsliced() const
{
    QStringList images;
    for (const ImportedSheet& sheet : m_sheets) {
        if (sheet.sprite.isEmpty())
            images << sheet.image;
    }
    return images;
}

/// Slicing, undo, renaming and deleting all change what it has to say.
void SheetReport::followSprites(const QStringList& paths)
{
    const FileSet& files = m_document.project().files;
    const auto isOnlyRedrawn
        = [&](const QString& path) { return path.startsWith(kAssetFolder) && files.contains(path); };
    if (m_sheets.empty() || std::ranges::all_of(paths, isOnlyRedrawn))
        return;
    QHash<QString, QString> spritesByImage;
    for (const QString& path : paths) {
        if (path.startsWith(kSpriteFolder) && files.contains(path))
            spritesByImage.insert(readSprite(files.at(path)).value_or(Sprite()).image, nameAt(path));
    }
    bool hasChanged = false;
    std::vector<ImportedSheet> left;
    for (ImportedSheet sheet : m_sheets) {
        const QString sprite
            = files.contains(spritePath(sheet.sprite)) ? sheet.sprite : spritesByImage.value(sheet.image);
        if (std::exchange(sheet.sprite, sprite) != sprite) {
            sheet.remark.clear();
            hasChanged = true;
        }
        if (files.contains(kAssetFolder + sheet.image))
            left.push_back(std::move(sheet));
    }
    if (hasChanged || left.size() != m_sheets.size())
        showSheets(std::move(left));
}

void SheetReport::refresh()
{
    for (int row = 0; row < std::ssize(m_sheets); ++row) {
        const ImportedSheet& sheet = m_sheets[row];
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QString text = !sheet.sprite.isEmpty()
            ? fill(tr("Became the sprite %1."), sheet.sprite) + ' ' + sheet.remark
            : sheet.remark.isEmpty() ? tr("Not sliced.")
                                     : fill(tr("Not sliced: %1"), sheet.remark);
        item->setIcon(0, sheet.sprite.isEmpty() ? iconOf(Severity::Warning) : icon("check"));
        item->setText(1, text.trimmed());
        item->setToolTip(1, "<qt>" + text.toHtmlEscaped());
    }
    const qsizetype left = unsliced().size();
    m_summary->setText(fill(tr("%1 of %2 images became sprites."), std::ssize(m_sheets) - left, m_sheets.size()));
    m_sliceOne->setEnabled(current() && current()->sprite.isEmpty());
    m_sliceRest->setEnabled(left > 0);
}

} // namespace tsumiki
