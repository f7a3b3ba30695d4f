#include "editor/widgets/CommandPalette.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Search.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>
#include <map>
#include <optional>

namespace tsumiki {
namespace {

/// The less, the better. Of two names that match alike, more of the shorter one has been typed.
using PaletteRank = std::tuple<bool, bool, Likeness, qsizetype>;

std::optional<PaletteRank> rankOf(const CommandPalette::Entry& entry, const QString& typed)
{
    const QString name = withoutMnemonic(entry.action->text());
    // This is English in any language.
    const QString key = entry.action->objectName();
    const bool isLast = !entry.isOffered();
    if (typed.trimmed().isEmpty())
        return PaletteRank{isLast, false, Likeness::Same, 0};
    const auto [likeness, length] = std::min(std::pair(likenessOf(typed, name), name.size()),
                                             std::pair(likenessOf(typed, entry.english), entry.english.size()));
    if (likenessOf(typed, key) == Likeness::Same)
        return PaletteRank{isLast, false, Likeness::Same, name.size()};
    if (likeness != Likeness::None)
        return PaletteRank{isLast, false, likeness, length};
    const Likeness loosely = likenessOf(typed, QStringList{name, entry.place, key, entry.english}.join(' '));
    return loosely == Likeness::None ? std::nullopt : std::optional(PaletteRank{isLast, true, loosely, 0});
}

} // namespace

CommandPalette::CommandPalette(const QString& title, std::vector<Entry> entries, QWidget* parent)
    : QDialog(parent), m_entries(std::move(entries)), m_words(new QLineEdit), m_matches(new QTreeWidget)
{
    setWindowTitle(title);
    resize(600, 420);
    m_words->setAccessibleName(windowTitle());
    m_words->setPlaceholderText(tr("Type part of its name"));
    m_matches->setAccessibleName(tr("Commands"));
    m_matches->setHeaderHidden(true);
    m_matches->setRootIsDecorated(false);
    m_matches->setColumnCount(3);
    m_matches->header()->setStretchLastSection(false);
    m_matches->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_matches->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_matches);
    connect(m_words, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
    connect(m_matches, &QTreeWidget::itemClicked, this, &CommandPalette::choose);
    showMatches();
}

QAction* CommandPalette::ask()
{
    return exec() == Accepted ? m_matches->currentItem()->data(0, Qt::UserRole).value<QAction*>() : nullptr;
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const QList<int> moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose();
    else if (moves.contains(event->key()))
        static_cast<QObject*>(m_matches)->event(event);
    else
        QDialog::keyPressEvent(event);
}

void CommandPalette::showMatches()
{
    std::multimap<PaletteRank, const Entry*> found;
    for (const Entry& entry : m_entries) {
        if (const std::optional<PaletteRank> rank = rankOf(entry, m_words->text()))
            found.emplace(*rank, &entry);
    }
    m_matches->clear();
    for (const auto& [rank, entry] : found) {
        QAction* action = entry->action;
        auto* item = new QTreeWidgetItem(
            m_matches,
            {withoutMnemonic(action->text()), entry->place, action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setForeground(1, palette().placeholderText());
        item->setDisabled(!entry->isOffered());
    }
    m_matches->setCurrentItem(m_matches->topLevelItem(0));
}

void CommandPalette::choose()
{
    if (const QTreeWidgetItem* item = m_matches->currentItem(); item && !item->isDisabled())
        accept();
}

} // namespace tsumiki
