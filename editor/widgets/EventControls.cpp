#include "editor/widgets/EventControls.h"

#include "editor/library/Recipes.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "project/model/Identity.h"

namespace tsumiki {

EventsButton::EventsButton(Document& document, const QString& name, QString title)
    : m_document(document), m_title(std::move(title))
{
    setObjectName(name);
    setIcon(tsumiki::icon("events"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, [this] { Q_EMIT wanted(m_owner.value_or(EventOwner())); });
    connect(&document, &Document::edited, this, &EventsButton::showCount);
    showCount();
}

void EventsButton::setOwner(const std::optional<EventOwner>& owner)
{
    m_owner = owner;
    showCount();
}

void EventsButton::showCount()
{
    setEnabled(m_owner && exists(m_document.project(), *m_owner));
    setText(fill(m_title, m_owner ? eventsOf(m_document.project(), *m_owner).size() : 0));
}

RecipeMenu::RecipeMenu(Document& document, const std::function<std::optional<Pick>()>& place, QWidget* parent)
    : QMenu(parent)
{
    setTitle(tr("Re&cipes"));
    decorate(menuAction(), "recipes", {});
    for (const auto& [name, title] : recipes()) {
        addAction(makeAction(this, "recipe-" + name, title));
        connect(actions().last(), &QAction::triggered, this, [this, &document, place, name = name, title = title] {
            const std::optional<Pick> pick = place();
            if (!pick)
                return;
            EventOwner owner{EventOwner::Sort::Thing, pick->map};
            const auto edit = [&](Project& project) {
                owner.thing = applyRecipe(project, name, *pick);
                giveId(project.settings, document.folder());
            };
            document.editProject(edit, title);
            Q_EMIT applied(owner);
        });
    }
}

} // namespace tsumiki
