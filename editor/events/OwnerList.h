#pragma once

#include "editor/document/Document.h"
#include "editor/finding/NamedPart.h"
#include "editor/widgets/NameTree.h"
#include "project/actions/EventOwner.h"

#include <QFutureWatcher>

namespace tsumiki {

/// All that has events or could have, to choose from. Named events are added here, and they and variables are renamed.
class OwnerList : public QWidget {
    Q_OBJECT

public:
    explicit OwnerList(Document& document);

    /// Lists them as they are now, and the variables a moment later. A thing with no events is listed only while it is
    /// the `current` one.
    void showOwners(const std::optional<EventOwner>& current);

Q_SIGNALS:
    void chosen(const tsumiki::EventOwner& owner);

private:
    void list();
    /// Off the UI thread, since the first time takes a look at every event.
    void findVariables();
    void takeVariables();
    /// The named event or the variable that the cursor is on.
    std::optional<std::pair<Named, QString>> currentName() const;
    /// Whatever has a name there.
    std::optional<NamedPart> currentPart() const;
    void addNamedEvent();
    void renameCurrent();
    void updateActions();

    Document& m_document;
    NameTree* m_tree;
    QAction* m_rename;
    QAction* m_delete;
    std::optional<EventOwner> m_shown;
    NameRows m_variables;
    QFutureWatcher<QStringList> m_variableSearch;
    bool m_isSearching = false;
    /// Whether the project has changed since the last search began.
    bool m_needsSearch = true;
};

} // namespace tsumiki
