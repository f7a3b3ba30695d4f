#include "project/actions/EventParts.h"

#include "project/expressions/ExpressionCompiler.h"
#include "project/expressions/ExpressionNames.h"
#include "project/model/PictureName.h"

namespace tsumiki {
namespace {

using PartVisitor = std::function<void(const EventPart&)>;

void visitBranches(Json& holder, const EventPath& path, const QString& map, const PartVisitor& visit,
                   QString& mapAfter);

/// `map` follows each `go`. After blocks that may or may not have gone elsewhere, it may be any.
void visitBlock(Json& holder, const char* key, const EventPath& path, QString& map, const PartVisitor& visit)
{
    for (std::size_t index = 0; holder.contains(key) && index < holder[key].size(); ++index) {
        Json& action = holder[key][index];
        const EventPath here = path / key / index;
        const ActionType& type = *actionTypeOf(action);
        if (type.is<core::action::Go>())
            map = action["go"].get<QString>();
        visit({action, type.fields, here, map, &type});
        const QString before = map;
        if (type.blocks == ActionType::Blocks::DoAndElse)
            visitBranches(action, here, before, visit, map);
        if (type.blocks == ActionType::Blocks::Own || type.blocks == ActionType::Blocks::Do)
            visitBlock(action, type.blockKey(), here, map, visit);
        if (type.blocks == ActionType::Blocks::Do && map != before)
            map.clear();
        for (std::size_t at = 0; type.blocks == ActionType::Blocks::Choices && at < action["choices"].size(); ++at) {
            visit({action["choices"][at], choiceFields(), here / "choices" / at, before});
            QString inside = before;
            visitBlock(action["choices"][at], "do", here / "choices" / at, inside, visit);
            map = inside == before ? map : QString();
        }
        if (type.is<core::action::Run>())
            map.clear();
    }
}

void visitBranches(Json& holder, const EventPath& path, const QString& map, const PartVisitor& visit, QString& mapAfter)
{
    for (const char* key : {"do", "else"}) {
        QString inside = map;
        visitBlock(holder, key, path, inside, visit);
        if (inside != map)
            mapAfter.clear();
    }
}

void visitNamesOfField(const Field& field, Json& value, const EventPart& part,
                       const std::function<void(const EventName&)>& visit, const QStringList& unusual)
{
    const auto visitInside = [&](Json& name, Named what) { visit({name, what, part, false}); };
    if (field.sort == Field::Sort::Wording) {
        // To the JSON library, a string is a list of itself.
        for (Json& text : value)
            visitNamesInText(text, visitInside, unusual);
    } else if (field.names == Named::Item && value.is_array()) {
        // A shop gives them.
        for (Json& name : value)
            visit({name, Named::Item, part, true});
    } else if (!field.names || !value.is_string()
               || (field.names == Named::Thing && (value == kSelfId || value == kPlayerId))) {
        return;
    } else if (field.names == Named::Picture) {
        visitPictureName(value, visitInside);
    } else if (field.names != Named::Variable) {
        visit({value, *field.names, part, false});
    } else if (const auto target = value.get<QString>();
               writeName(target) == target || variableNamedBy(target).name == target.toStdU16String()) {
        visit({value, Named::Variable, part, true});
    } else {
        visitNamesInExpression(value, [&](Json& name, Named what) {
            visit({name, what, part, what == Named::Variable});
        });
    }
}

} // namespace

void forEachPart(Json& events, const QString& map, const PartVisitor& visit)
{
    for (std::size_t index = 0; index < events.size(); ++index) {
        const EventPath path = EventPath() / index;
        visit({events[index], eventFields(), path, map});
        QString after;
        visitBranches(events[index], path, map, visit, after);
    }
}

void forEachName(Json& events, const QString& map, const std::function<void(const EventName&)>& visit,
                 const QStringList& unusual)
{
    forEachPart(events, map, [&](const EventPart& part) {
        for (const Field& field : part.fields) {
            if (const auto value = part.value.find(field.key); value != part.value.end())
                visitNamesOfField(field, *value, part, visit, unusual);
        }
        visitExpressions(part.fields, part.value, [&](Json& text, const QString&) {
            visitNamesInExpression(text, [&](Json& name, Named what) { visit({name, what, part, false}); });
        });
    });
}

void forEachText(Json& events, const std::function<void(Json&, const EventPart&)>& visit)
{
    forEachPart(events, {}, [&](const EventPart& part) {
        for (const Field& field : part.fields) {
            if (field.sort == Field::Sort::Wording && part.value.contains(field.key))
                visit(part.value[field.key], part);
        }
    });
}

QStringList variablesIn(Json events)
{
    QStringList names;
    forEachName(events, {}, [&](const EventName& found) {
        if (found.what == Named::Variable)
            names << found.name.get<QString>();
    });
    return names;
}

bool savesTheGame(Json events)
{
    bool saves = false;
    forEachPart(events, {}, [&](const EventPart& part) {
        saves = saves
            || (part.type && (part.type->is<core::action::Save>() || part.type->is<core::action::Checkpoint>()));
    });
    return saves;
}

} // namespace tsumiki
