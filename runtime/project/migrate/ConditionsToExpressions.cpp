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

/// Returns whether a list can say it.
bool addToConditionList(const SyntaxNode& node, Json& list)
{
    if (node.sort != SyntaxNode::Sort::Operator || node.children.size() != 2)
        return false;
    const SyntaxNode& left = node.children.front();
    const SyntaxNode& right = node.children.back();
    if (node.op == SyntaxNode::Op::And)
        return addToConditionList(left, list) && addToConditionList(right, list);
    list.push_back({{"var", left.name}, {"is", writeExpression(node).section(' ', -2, -2)}, {"value", right.number}});
    return left.sort == SyntaxNode::Sort::Variable && right.sort == SyntaxNode::Sort::Number;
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
        for (const char* block : {"do", "else", "choices"}) {
            if (line.contains(block))
                conditionsToExpressionsInEvents(line[block]);
        }
    }
}

void expressionsToConditions(Json& line)
{
    if (line.contains("if") && line["if"].is_string()) {
        const auto text = line["if"].get<QString>();
        const auto tree = parseExpression(text);
        if (Json list = Json::array(); text.isEmpty() || (tree && addToConditionList(*tree, list)))
            line["if"] = list;
    }
    for (const char* block : {"do", "else", "choices"}) {
        if (line.contains(block) && line[block].is_array())
            std::for_each(line[block].begin(), line[block].end(), expressionsToConditions);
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
