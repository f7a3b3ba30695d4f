#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/PictureIcons.h"
#include "editor/writing/TextSearch.h"
#include "project/texts/GameTexts.h"

#include <QAbstractTableModel>
#include <QFutureWatcher>
#include <QSet>

namespace tsumiki {

struct TextFilter {
    /// An empty one is the texts that are on no map, or that nobody speaks.
    std::optional<QString> map = {};
    std::optional<QString> speaker = {};
    /// The one that is shown beside the author's own. One that the game lacks stands for its second.
    QString language = {};
    bool isOnlyUntranslated = false;
    TextSearch search = TextSearch();
};

/// The game's texts that pass a filter, in the order of play. A speaker's name is a column of its message. A row that
/// is edited stays, whether or not it still passes.
class TextModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Place, Speaker, Source, TranslatedSpeaker, Translation, ColumnCount };
    static constexpr int kFaceSide = 28;

    TextModel(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    /// Follows the document, by the files that have changed. It lists many of them off the UI thread.
    void refresh();
    /// Until then its rows are only to look at.
    bool isUpToDate() const { return m_isUpToDate; }

    const TextFilter& filter() const { return m_filter; }
    void setFilter(TextFilter filter);
    /// As soon as it is up to date.
    void filterAgain();
    /// The author's own first.
    const QStringList& languages() const { return m_listing.languages; }
    QString own() const { return languages().value(0); }
    /// Empty in a game of one language.
    QString secondLanguage() const;
    QString languageOf(int column) const { return column >= TranslatedSpeaker ? secondLanguage() : own(); }
    /// Those that have any text, in the order of play.
    QStringList maps() const;
    QStringList speakers() const;
    qsizetype unfilteredCount() const { return std::ssize(m_all); }

    const GameText& textAt(int row) const { return *m_rows[row]; }
    /// -1 where it is not shown.
    int rowOf(const QString& holder, const std::string& path) const;
    /// A question and its choices, for any one of them. Otherwise just that text.
    std::vector<const GameText*> speechAt(int row) const;
    /// Typing in a cell is one undo step for as long as `gesture` stays the same.
    void write(const QModelIndex& cell, const QString& text, int gesture = 0);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;

Q_SIGNALS:
    /// It is up to date again. `hasOtherLines` unless it has the same lines and the same speakers.
    void refreshed(bool hasOtherLines);

private:
    struct Listing {
        TextsByFile files;
        QStringList languages;
        QString startMap;
    };

    static Listing listingOf(const Project& project, const QStringList& languages);
    void adopt(Listing listing);
    void adoptWords(Listing listing);
    bool hasSameLinesAs(const Listing& listing) const;
    void listRows();
    QString textIn(const QModelIndex& cell) const;
    /// Every use of that speaker's name, with this for its translation.
    std::vector<GameText> translatedNames(const QString& name, const QString& translation) const;

    Document& m_document;
    Listing m_listing;
    /// These point into the listing.
    std::vector<const GameText*> m_all;
    std::vector<const GameText*> m_rows;
    TextFilter m_filter;
    bool m_isUpToDate = false;
    bool m_needsFiltering = false;
    /// Since the last refresh.
    QSet<QString> m_changedMaps;
    QFutureWatcher<Listing> m_job;
    /// Whether the document is still as that job has it.
    bool m_isJobCurrent = false;
    mutable std::optional<PictureIcons> m_faces;
};

} // namespace tsumiki
