#pragma once

#include "editor/edits/EventLines.h"
#include "project/model/Settings.h"

#include <QTreeWidget>

namespace tsumiki {

/// Shows a list of events as sentences. It changes nothing, and only tells what is asked for.
class EventTree : public QTreeWidget {
    Q_OBJECT

public:
    /// An `Else` or an `Adder` has the path of its list.
    struct Entry {
        enum class Sort { Line, Else, Adder };

        Sort sort = Sort::Line;
        EventPath path;

        bool operator==(const Entry&) const = default;
    };

    /// `settings` outlast it, and give the names of items and quests.
    explicit EventTree(const Settings& settings);

    /// A named event is one event, and stays one. What is folded is remembered for each `owner`.
    void showEvents(const Json& events, bool isNamed, const QString& owner);
    std::optional<Entry> current() const;
    /// The line that the current row is, or belongs to.
    std::optional<EventPath> currentLine() const;
    /// Unfolds what it lies in.
    void select(const Entry& entry);
    void foldAll(bool folds);
    /// In the order of the page, with none that lies inside another.
    std::vector<EventPath> selectedLines() const;
    /// Where lines of that sort go that are added at the current row.
    std::optional<Gap> gapFor(LineSort sort) const;
    /// Those with these paths are lit.
    void light(const QStringList& paths);

Q_SIGNALS:
    /// By Enter, or by a click on a row that adds.
    void opened(const tsumiki::EventTree::Entry& entry);
    void dragged(const tsumiki::EventPath& line, const tsumiki::Gap& gap);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Drop {
        Gap gap;
        /// Where to draw it.
        QLine mark;
    };

    void addList(QTreeWidgetItem& parent, const EventPath& list);
    QTreeWidgetItem& addRow(QTreeWidgetItem& parent, const Entry& entry, const QString& text);
    QString sentenceAt(const EventPath& path) const;
    /// `events` have the rows that there are.
    void rewordRows(const Json& events);
    void colourRows();
    void lightRows();
    /// For each row, what it is known by while lines around it come and go. Empty for one that cannot fold.
    std::vector<QByteArray> foldKeys() const;
    void restoreFolds();
    void onFoldsChanged();
    std::optional<Drop> dropAt(QPoint point) const;

    const Settings& m_settings;
    Json m_events;
    bool m_isNamed = false;
    QString m_owner;
    QHash<QString, QSet<QByteArray>> m_folded;
    /// In the order of the page.
    std::vector<std::pair<QTreeWidgetItem*, Entry>> m_rows;
    QStringList m_lit;
    std::optional<EventPath> m_pressed;
    QPoint m_pressedAt;
    bool m_isDragging = false;
    std::optional<Drop> m_drop;
};

} // namespace tsumiki
