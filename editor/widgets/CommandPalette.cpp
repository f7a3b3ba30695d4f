#include "editor/widgets/CommandPalette.h"

#include "editor/widgets/Actions.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>

namespace tsumiki {

CommandPalette::CommandPalette(const QString& title, std::vector<Entry> entries, QWidget* parent)
    : QDialog(parent), m_entries(std::move(entries)), m_words(new QLineEdit), m_matches(new QTreeWidget)
{
    setWindowTitle(title);
    resize(600, 420);
    std::stable_partition(m_entries.begin(), m_entries.end(), std::mem_fn(&Entry::isOffered));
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
    // An input method gives full-width letters and spaces.
    const auto folded
        = [](const QString& text) { return text.normalized(QString::NormalizationForm_KC).toCaseFolded(); };
    const QStringList words = folded(m_words->text()).split(' ', Qt::SkipEmptyParts);
    m_matches->clear();
    for (const Entry& entry : m_entries) {
        const auto& [action, place, isInHiddenTab] = entry;
        const QString name = withoutMnemonic(action->text());
        // Its object name is English in any language.
        const QString findable = folded(name + ' ' + place + ' ' + action->objectName());
        if (!std::all_of(words.begin(), words.end(), [&](const QString& word) { return findable.contains(word); }))
            continue;
        auto* item
            = new QTreeWidgetItem(m_matches, {name, place, action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setForeground(1, palette().placeholderText());
        item->setDisabled(!entry.isOffered());
    }
    m_matches->setCurrentItem(m_matches->topLevelItem(0));
}

void CommandPalette::choose()
{
    if (const QTreeWidgetItem* item = m_matches->currentItem(); item && !item->isDisabled())
        accept();
}

} // namespace tsumiki
