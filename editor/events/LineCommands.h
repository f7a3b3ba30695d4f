#pragma once

#include "editor/document/Document.h"
#include "editor/events/EventTree.h"
#include "project/actions/EventOwner.h"

namespace tsumiki {

/// What can be done to the lines of an `EventTree`, by its buttons, its context menu and its keys.
class LineCommands : public QObject {
    Q_OBJECT

public:
    LineCommands(Document& document, EventTree& tree);

    /// A null action is a separator.
    QList<QAction*> toolActions() const;
    QAction* previewAction() const { return m_preview; }
    /// The one whose key is that plain letter, or null.
    QAction* commandFor(const QKeyEvent& press) const;
    /// Call when it, or the tree's selection, has changed.
    void setOwner(const std::optional<EventOwner>& owner);
    /// Asks what to add, unless only a choice can go there.
    void addAt(const Gap& gap);

Q_SIGNALS:
    /// A new line is the current one, and has fields to fill in.
    void added();
    void previewWanted(const tsumiki::EventOwner& owner, const tsumiki::EventPath& line);

private:
    Json events() const;
    /// Returns whether it has been done.
    bool apply(const Json& events, const QString& undoText, const std::optional<EventPath>& selection = {});
    bool insert(const std::optional<Gap>& gap, const Json& lines, const QString& undoText);
    std::optional<Json> askForEvent();
    std::optional<Json> askForAction();
    void move(const EventPath& line, const std::optional<Gap>& gap);
    /// Those of the first one's sort.
    Json selection() const;
    void copy();
    void paste();

    Document& m_document;
    EventTree& m_tree;
    std::optional<EventOwner> m_owner;
    QAction* m_addEvent;
    QAction* m_addAction;
    QAction* m_paste;
    QAction* m_preview;
    QList<QAction*> m_needLines;
};

} // namespace tsumiki
