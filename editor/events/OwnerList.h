#pragma once

#include "editor/document/Document.h"
#include "project/actions/EventOwner.h"
#include "project/schema/Field.h"

#include <QWidget>

class QTreeWidget;

namespace tsumiki {

/// All that has events or could have, to choose from. Named events are added here, and they and variables are renamed.
class OwnerList : public QWidget {
    Q_OBJECT

public:
    explicit OwnerList(Document& document);

    /// Lists them as they are now. A thing with no events is listed only while it is the `current` one.
    void showOwners(const std::optional<EventOwner>& current);

Q_SIGNALS:
    void chosen(const tsumiki::EventOwner& owner);

private:
    struct Item {
        QString text;
        /// 0 for a heading.
        int depth = 0;
        std::optional<EventOwner> owner = {};
        bool hasEvents = true;

        bool operator==(const Item&) const = default;
    };

    std::vector<Item> itemsWith(const std::optional<EventOwner>& current) const;
    /// The named event or the variable that the cursor is on.
    std::optional<std::pair<Named, QString>> currentName() const;
    void addNamedEvent();
    void onCurrentChanged();

    Document& m_document;
    QTreeWidget* m_tree;
    QAction* m_rename;
    QAction* m_delete;
    std::vector<Item> m_items;
    std::optional<EventOwner> m_shown;
};

} // namespace tsumiki
