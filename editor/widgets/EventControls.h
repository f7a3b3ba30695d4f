#pragma once

#include "editor/document/Document.h"
#include "editor/edits/EventEdits.h"

#include <QMenu>
#include <QPushButton>

// The ways into events that several panels offer.

namespace tsumiki {

/// Says how many events something has, and asks for them to be shown.
class EventsButton : public QPushButton {
    Q_OBJECT

public:
    /// `title` has a %1 for their number.
    EventsButton(Document& document, const QString& name, QString title);

    /// With none, it is off.
    void setOwner(const std::optional<EventOwner>& owner);

Q_SIGNALS:
    void wanted(const tsumiki::EventOwner& owner);

private:
    void showCount();

    Document& m_document;
    QString m_title;
    std::optional<EventOwner> m_owner;
};

/// An item for each recipe. `place` says where it is to go at that moment, if anywhere.
class RecipeMenu : public QMenu {
    Q_OBJECT

public:
    RecipeMenu(Document& document, const std::function<std::optional<Pick>()>& place, QWidget* parent);

Q_SIGNALS:
    void applied(const tsumiki::EventOwner& thing);
};

} // namespace tsumiki
