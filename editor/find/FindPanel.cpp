#include "editor/find/FindPanel.h"

#include "editor/finding/Uses.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"
#include "editor/widgets/UsesAction.h"
#include "editor/widgets/WhileShown.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeView>
#include <QtConcurrentRun>

namespace tsumiki {
namespace {

constexpr std::chrono::milliseconds kPauseAfterEdit{400};

/// The list is a moment behind the project after an edit.
bool isStillThere(const Project& project, const FoundPlace& found)
{
    if (found.place.owner)
        return exists(project, *found.place.owner);
    if (found.thing != ThingId::None)
        return exists(project, {EventOwner::Sort::Thing, found.map(), found.thing});
    return found.place.file == kSettingsFile || project.maps.contains(found.map())
        || project.files.contains(found.place.file);
}

} // namespace

FindPanel::FindPanel(Document& document)
    : m_document(document), m_words(new QLineEdit), m_summary(hintLabel()), m_list(new QTreeView)
{
    layOut();
    m_pauseAfterEdit.setSingleShot(true);
    m_pauseAfterEdit.setInterval(kPauseAfterEdit);
    m_words->installEventFilter(this);
    const auto currentPart = [this] {
        const FoundPlace* found = m_found.placeAt(m_list->currentIndex());
        return found ? found->part : std::nullopt;
    };
    offerOnRightClick(m_list,
                      {makeRowAction(m_list, "go-to-found", tr("&Go there"), [this] { chooseCurrent(); }),
                       makeUsesAction(m_list, currentPart), makeCopyAction(m_list)});

    connect(m_words, &QLineEdit::textChanged, this, [this] {
        m_used.reset();
        askAnew();
    });
    connect(m_words, &QLineEdit::returnPressed, this, [this] {
        m_choosesFirst = m_isNewQuestion;
        if (!m_choosesFirst)
            chooseCurrent();
    });
    connect(m_list, &QTreeView::clicked, this, &FindPanel::chooseCurrent);
    connect(m_list, &QTreeView::activated, this, &FindPanel::chooseCurrent);
    connect(&m_search, &QFutureWatcherBase::finished, this, &FindPanel::takeAnswer);
    connect(&m_pauseAfterEdit, &QTimer::timeout, this, whileShown(this, [this] { search(); }));
    connect(&document, &Document::edited, this, [this] {
        m_copy.reset();
        m_index.reset();
        if (m_used || !m_words->text().isEmpty()) {
            m_needsSearch = true;
            m_pauseAfterEdit.start();
        }
    });
    const auto forget = [this] {
        const QSignalBlocker blocker(m_words);
        m_words->clear();
        m_used.reset();
        m_copy.reset();
        m_index.reset();
        m_needsSearch = m_isSearching;
        m_found.setPlaces({});
        m_summary->setText(summaryOfNothing());
    };
    connect(&document, &Document::opened, this, forget);
    forget();
}

void FindPanel::layOut()
{
    m_words->setObjectName("findWords");
    m_words->setAccessibleName(tr("Find"));
    m_words->setPlaceholderText(tr("A name, or any words"));
    m_summary->setObjectName("findSummary");
    m_summary->setWordWrap(false);
    m_summary->setMargin(0);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_list->setObjectName("found");
    m_list->setAccessibleName(tr("What was found"));
    m_list->setModel(&m_found);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 30 * fontMetrics().horizontalAdvance('n'));

    auto* heading = new QWidget;
    auto* layout = new QHBoxLayout(heading);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addWidget(m_words, 1);
    layout->addWidget(m_summary, 2);
    fillWith(this, column({heading, m_list}, m_list));
    setFocusProxy(m_words);
}

void FindPanel::beginTyping()
{
    m_words->setFocus();
    m_words->selectAll();
    // The index is then ready by the time of the first letter.
    if (!m_index && !m_used) {
        m_needsSearch = true;
        search();
    }
}

void FindPanel::showUses(const NamedPart& part)
{
    const QSignalBlocker blocker(m_words);
    m_words->clear();
    m_used = part;
    askAnew();
}

bool FindPanel::eventFilter(QObject*, QEvent* event)
{
    return passMoveToList(*event, *m_list);
}

FindPanel::Answer FindPanel::findWords(const Project& project, std::shared_ptr<const FindIndex> index,
                                       const QString& words)
{
    if (!index)
        index = std::make_shared<const FindIndex>(project);
    FindIndex::Results results = index->find(words, kMostRows);
    QString summary = fill(tr("%1 found"), results.count);
    if (words.trimmed().isEmpty())
        summary = summaryOfNothing();
    else if (results.count == 0)
        summary = tr("Nothing was found. Try fewer words.");
    else if (results.count > kMostRows)
        summary = fill(tr("The first %1 of %2. Type more to narrow them."), kMostRows, results.count);
    return {std::move(results.best), summary, std::move(index)};
}

FindPanel::Answer FindPanel::findUses(const Project& project, const NamedPart& part)
{
    FoundPlaces uses = placesUsing(project, part);
    const QString summary = summaryOfUses(project, part, std::ssize(uses));
    return {std::move(uses), summary};
}

QString FindPanel::summaryOfNothing()
{
    return tr("It looks in names, events, every language's texts and scripts.");
}

void FindPanel::askAnew()
{
    m_isNewQuestion = m_needsSearch = true;
    m_choosesFirst = false;
    if (m_used || !m_index)
        m_summary->setText(tr("Searching…"));
    search();
}

void FindPanel::search()
{
    if (m_isSearching || !std::exchange(m_needsSearch, false))
        return;
    m_isSearching = true;
    if (!m_copy)
        m_copy = std::make_shared<const Project>(m_document.project());
    m_search.setFuture(QtConcurrent::run([project = m_copy, index = m_index, used = m_used, words = m_words->text()] {
        Answer answer = used ? findUses(*project, *used) : findWords(*project, index, words);
        answer.project = project;
        return answer;
    }));
}

void FindPanel::takeAnswer()
{
    m_isSearching = false;
    Answer answer = m_search.future().takeResult();
    if (answer.index && answer.project == m_copy)
        m_index = answer.index;
    if (m_needsSearch) {
        if (m_isNewQuestion || !m_pauseAfterEdit.isActive())
            search();
        return;
    }
    const bool keepsPlace = !std::exchange(m_isNewQuestion, false);
    const int row = keepsPlace ? std::max(m_list->currentIndex().row(), 0) : 0;
    const int top = keepsPlace ? m_list->verticalScrollBar()->value() : 0;
    m_found.setPlaces(std::move(answer.places));
    m_summary->setText(answer.summary);
    m_list->doItemsLayout();
    m_list->setCurrentIndex(m_found.index(std::min(row, m_found.rowCount() - 1), 0));
    m_list->verticalScrollBar()->setValue(top);
    if (std::exchange(m_choosesFirst, false))
        chooseCurrent();
}

void FindPanel::chooseCurrent()
{
    const FoundPlace* found = m_found.placeAt(m_list->currentIndex());
    if (!found)
        return;
    // A variable is nowhere but where it is used.
    if (found->place.file.isEmpty())
        showUses(*found->part);
    else if (isStillThere(m_document.project(), *found))
        Q_EMIT placeChosen(FoundPlace(*found));
}

} // namespace tsumiki
