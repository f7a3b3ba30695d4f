#pragma once

#include "editor/edits/EventEdits.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace tsumiki {

class EventTree;
class LineCommands;
class LineForm;
class OwnerList;
class RecipeMenu;

/// The Events tab: whose events, those as sentences, and the current line's fields in the Inspector.
class EventsPanel : public QWidget {
    Q_OBJECT

public:
    using Picked = std::function<void(const Pick&)>;

    explicit EventsPanel(Document& document, QWidget* parent = nullptr);

    /// The caller owns it.
    QWidget* inspector() const;
    /// `part` is a JSON pointer to one of its lines.
    void showOwner(const EventOwner& owner, const std::string& part = {});
    /// As an inspection's `running`.
    void light(const Json& running);

Q_SIGNALS:
    /// `map` is empty where the one that is open will do.
    void pickWanted(const QString& map, const QString& prompt, const tsumiki::EventsPanel::Picked& picked);
    /// `line` is an event, or a `scene` in one.
    void previewWanted(const tsumiki::EventOwner& owner, const tsumiki::EventPath& line);
    /// Whenever the current line, or what it says, may have changed. `line` is empty where there is none.
    void lineChosen(const tsumiki::EventOwner& owner, const tsumiki::EventPath& line);

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showLine();
    void askForPick(const EventPath& line, const QString& key, const QString& map, bool makesWayBack);

    Document& m_document;
    std::optional<EventOwner> m_owner;
    OwnerList* m_owners;
    EventTree* m_tree;
    LineCommands* m_commands;
    RecipeMenu* m_recipes;
    QLabel* m_title;
    QScrollArea* m_inspector;
    /// Null while the current row has no fields.
    LineForm* m_form = nullptr;
};

} // namespace tsumiki
