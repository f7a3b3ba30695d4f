#pragma once

#include "editor/document/Document.h"
#include "editor/find/FoundModel.h"
#include "editor/finding/FindIndex.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace tsumiki {

/// Lists the names and texts that have the typed words, or else the uses of one part. It searches off the UI thread,
/// and again after each edit while it shows.
class FindPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr qsizetype kMostRows = 1000;

    explicit FindPanel(Document& document);

    /// Gives its field the keyboard, with what is in it selected.
    void beginTyping();
    void showUses(const NamedPart& part);
    /// Whether its rows answer what was last asked, for the project as it is.
    bool isUpToDate() const { return !m_isSearching && !m_needsSearch; }

Q_SIGNALS:
    /// The place still exists.
    void placeChosen(const tsumiki::FoundPlace& found);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Answer {
        FoundPlaces places = {};
        QString summary = {};
        /// Null where none was needed.
        std::shared_ptr<const FindIndex> index = {};
        /// That which was searched.
        std::shared_ptr<const Project> project = {};
    };

    static Answer findWords(const Project& project, std::shared_ptr<const FindIndex> index, const QString& words);
    static Answer findUses(const Project& project, const NamedPart& part);
    static QString summaryOfNothing();

    void layOut();
    void askAnew();
    void search();
    void takeAnswer();
    void chooseCurrent();

    Document& m_document;
    FoundModel m_found;
    QLineEdit* m_words;
    QLabel* m_summary;
    QTreeView* m_list;
    /// While there is one, its uses are listed.
    std::optional<NamedPart> m_used;

    /// Each is null after an edit. The copy is for the other thread.
    std::shared_ptr<const Project> m_copy;
    std::shared_ptr<const FindIndex> m_index;
    QFutureWatcher<Answer> m_search;
    QTimer m_pauseAfterEdit;
    bool m_isSearching = false;
    bool m_needsSearch = false;
    /// Otherwise the list keeps its place, since only the project has changed.
    bool m_isNewQuestion = false;
    /// Enter was pressed before the answer came.
    bool m_choosesFirst = false;
};

} // namespace tsumiki
