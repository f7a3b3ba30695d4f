#include "project/actions/ItemSentences.h"

#include "project/actions/Describing.h"
#include "project/actions/Sentences.h"

namespace tsumiki {
namespace {

template<typename Record> QString labelAmong(const Dictionary<Record>& records, const QString& variable)
{
    const Record* record = records.find(variable);
    return record && !record->name.shown().isEmpty() ? record->name.shown().simplified() : variable;
}

/// Empty unless the action is of that type, and writes to a variable of the whole game.
template<typename Action> QString variableWrittenBy(const Json& action)
{
    const ActionType* type = actionTypeOf(action);
    if (!type || !type->is<Action>())
        return {};
    const core::VariableName variable = variableNamedBy(action[Action::kKey].template get<QString>());
    return variable.of.empty() ? QString::fromStdU16String(variable.name) : QString();
}

QString sentenceOfGift(const QString& label, const Json& count)
{
    const core::Expression value = compileExpression(count);
    const std::optional<int> taken = describing::amountBelowZero(value);
    return taken ? fill(Text::tr("Take away %1 × %2"), label, *taken)
                 : fill(Text::tr("Give %1 × %2"), label, describing::number(value));
}

QString sentenceOfStep(const QString& label, const std::vector<Wording>& steps, int step)
{
    if (step == 0)
        return fill(Text::tr("Quest “%1” is not begun"), label);
    if (step < 0 || step > std::ssize(steps))
        return fill(Text::tr("Quest “%1”, step %2, which it does not have"), label, step);
    const QString words = describing::text(steps[step - 1].toWords());
    return step == std::ssize(steps) ? fill(Text::tr("Quest “%1” is done: “%2”"), label, words)
                                     : fill(Text::tr("Quest “%1”, step %2: “%3”"), label, step, words);
}

} // namespace

QString labelOfItem(const Settings& settings, const QString& item)
{
    return labelAmong(settings.items, item);
}

QString labelOfQuest(const Settings& settings, const QString& quest)
{
    return labelAmong(settings.quests, quest);
}

QString itemChangedBy(const Settings& settings, const Json& action)
{
    const QString variable = variableWrittenBy<core::action::Add>(action);
    return settings.items.contains(variable) ? variable : QString();
}

QString questMovedBy(const Settings& settings, const Json& action)
{
    const QString variable = variableWrittenBy<core::action::Set>(action);
    return settings.quests.contains(variable) && action.value("value", Json()).is_number() ? variable : QString();
}

QString sentenceOfAction(const Settings& settings, const Json& action)
{
    if (const QString item = itemChangedBy(settings, action); !item.isEmpty())
        return sentenceOfGift(labelOfItem(settings, item), action.value("value", Json(1)));
    if (const QString quest = questMovedBy(settings, action); !quest.isEmpty())
        return sentenceOfStep(labelOfQuest(settings, quest), settings.quests.find(quest)->steps, action["value"]);
    const Fields& fields = actionTypeOf(action)->fields;
    if (fields.empty() || fields.front().names != Named::Item)
        return sentenceOfAction(action);
    Json labelled = action;
    // To the JSON library, a string is a list of itself.
    for (Json& item : labelled[fields.front().key])
        item = labelOfItem(settings, item.get<QString>());
    return sentenceOfAction(labelled);
}

} // namespace tsumiki
