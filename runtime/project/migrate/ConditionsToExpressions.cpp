#include "project/migrate/ConditionsToExpressions.h"

#include "project/expressions/ExpressionCompiler.h"
#include "project/schema/Schema.h"

namespace tsumiki {
namespace {

schema::Check conditionListSchema()
{
    using namespace schema;
    return list(object({{"var", text(), kRequired},
                        {"is", oneOf({"==", "!=", "<", "<=", ">", ">="}), kRequired},
                        {"value", integer(-core::kMaxCoordinate, core::kMaxCoordinate), kRequired}}));
}

QString expressionOfList(const Json& conditions)
{
    QStringList parts;
    for (const Json& each : conditions)
        parts << fill("%1 %2 %3", expressionOfTarget(each["var"].get<QString>()), each["is"].get<QString>(),
                      each["value"].get<int>());
    return parts.join(" and ");
}

void convertConditionsUnder(Json& holder, const char* key)
{
    if (holder.contains(key))
        conditionsToExpressionsInEvents(holder[key]);
}

void convertConditionsOfEach(Json& file, const char* owners, const char* key)
{
    if (!file.contains(owners))
        return;
    for (Json& owner : file[owners])
        convertConditionsUnder(owner, key);
}

} // namespace

void conditionsToExpressionsInEvents(Json& events)
{
    for (std::size_t index = 0; events.is_array() && index < events.size(); ++index) {
        Json& line = events[index];
        if (line.contains("if") && line["if"].is_array() && conditionListSchema()(line["if"], {}))
            line["if"] = expressionOfList(line["if"]);
        for (const char* block : {"do", "else", "choices", "scene", "together"}) {
            if (line.contains(block))
                conditionsToExpressionsInEvents(line[block]);
        }
    }
}

void conditionsToExpressionsInMap(Json& map)
{
    convertConditionsUnder(map, "events");
    convertConditionsOfEach(map, "things", "events");
}

Result<> conditionsToExpressions(Json& settings)
{
    convertConditionsUnder(settings, "events");
    convertConditionsOfEach(settings, "kinds", "events");
    convertConditionsOfEach(settings, "materials", "events");
    convertConditionsOfEach(settings, "namedEvents", "do");
    return {};
}

} // namespace tsumiki
