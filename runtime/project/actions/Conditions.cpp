#include "project/actions/Conditions.h"

#include "project/actions/Describing.h"

namespace tsumiki {
namespace {

const Field& comparisonField()
{
    using enum core::Comparison;
    static const Field field = describing::shown({.key = "is",
                                                  .sort = Field::Sort::Word,
                                                  .words = {{Equal, "==", "="},
                                                            {Unequal, "!=", "≠"},
                                                            {Less, "<", "<"},
                                                            {AtMost, "<=", "≤"},
                                                            {More, ">", ">"},
                                                            {AtLeast, ">=", "≥"}},
                                                  .isRequired = true},
                                                 QT_TRANSLATE_NOOP("Text", "Is"));
    return field;
}

} // namespace

const Fields& conditionFields()
{
    using namespace describing;
    static const Fields fields{needed(variableField("var")), comparisonField(),
                               withDefault(valueField(), core::Condition().value)};
    return fields;
}

std::vector<core::Condition> conditionsFrom(const Json& list)
{
    std::vector<core::Condition> conditions;
    for (const Json& each : list)
        conditions.push_back(
            {.variable = each["var"].get<QString>().toStdU16String(),
             .comparison = static_cast<core::Comparison>(comparisonField().wordSpelled(each["is"]).value),
             .value = each["value"].get<int>()});
    return conditions;
}

QString sentenceOfConditions(const std::vector<core::Condition>& conditions)
{
    QStringList parts;
    for (const auto& [variable, comparison, value] : conditions)
        parts << fill("%1 %2 %3", describing::text(variable),
                      comparisonField().wordFor(static_cast<int>(comparison)).label, value);
    return parts.join(Text::tr(" and "));
}

schema::Check schema::conditions()
{
    return list(checkOf(conditionFields()));
}

} // namespace tsumiki
