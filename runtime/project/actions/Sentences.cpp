#include "project/actions/Sentences.h"

#include "project/actions/Describing.h"
#include "project/model/Project.h"

namespace tsumiki {

QString sentenceOfEvent(const Json& event)
{
    const TriggerType* trigger = triggerTypeOf(event);
    if (!trigger)
        return Text::tr("When it is run:");
    const QString conditions = shownExpression(event.value("if", QString()));
    QString sentence = trigger->sentence(event);
    if (!conditions.isEmpty())
        sentence = trigger->is<core::trigger::When>() ? fill(Text::tr("As soon as %1"), conditions)
                                                      : fill(Text::tr("%1, if %2"), sentence, conditions);
    return fill(event.value("once", false) ? Text::tr("%1, only once:") : Text::tr("%1:"), sentence);
}

QString sentenceOfAction(const Json& action)
{
    return actionTypeOf(action)->sentence(action);
}

QString sentenceOfChoice(const Json& choice)
{
    core::Words words;
    describing::readInto(words, choice["text"]);
    const QString condition = shownExpression(choice.value("if", QString()));
    return condition.isEmpty()
        ? fill(Text::tr("If they choose “%1”:"), describing::text(words))
        : fill(Text::tr("If they choose “%1”, offered while %2:"), describing::text(words), condition);
}

QString titleOf(const Project& project, const EventOwner& owner)
{
    switch (owner.sort) {
    case EventOwner::Sort::Map:
        return fill(Text::tr("The map %1"), owner.name);
    case EventOwner::Sort::Thing:
        return fill(Text::tr("%1, on %2"), keyOf(project, owner).section('/', 2), owner.name);
    case EventOwner::Sort::Kind:
        return fill(Text::tr("Every %1"), owner.name);
    case EventOwner::Sort::Material:
        return fill(Text::tr("The material %1"), project.settings.materials[owner.material].name);
    case EventOwner::Sort::Game:
        return Text::tr("The whole game");
    case EventOwner::Sort::Item:
        return fill(Text::tr("Using the item %1"), owner.name);
    case EventOwner::Sort::Named:
        break;
    }
    return fill(Text::tr("The named event %1"), owner.name);
}

} // namespace tsumiki
