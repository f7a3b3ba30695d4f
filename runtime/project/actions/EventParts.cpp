#include "project/actions/EventParts.h"

#include "project/actions/Conditions.h"
#include "project/model/Wording.h"

#include <QRegularExpression>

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
    for (std::size_t index = 0; holder.contains("if") && index < holder["if"].size(); ++index)
        visit({holder["if"][index], conditionFields(), path, map});
    for (const char* key : {"do", "else"}) {
        QString inside = map;
        visitBlock(holder, key, path, inside, visit);
        if (inside != map)
            mapAfter.clear();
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

void forEachName(Json& events, const QString& map, const std::function<void(const EventName&)>& visit)
{
    forEachPart(events, map, [&](const EventPart& part) {
        for (const Field& field : part.fields) {
            const auto name = part.value.find(field.key);
            if (!field.names || name == part.value.end() || !name->is_string()
                || (field.names == Named::Thing && (*name == kSelfId || *name == kPlayerId)))
                continue;
            visit({*name, resolved(*field.names, name->get<QString>()), part,
                   field.names == Named::Variable && part.type != nullptr});
        }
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

QStringList variablesShownIn(const Json& text)
{
    static const QRegularExpression braced(R"(\{([\p{L}\p{N}_-]+)\})");
    const Wording wording = Wording::fromJson(text);
    QStringList names;
    for (const QRegularExpressionMatch& match : braced.globalMatch(wording.en + '\n' + wording.ja))
        names << match.captured(1);
    names.removeDuplicates();
    return names;
}

QStringList variablesIn(Json events)
{
    QStringList names;
    forEachName(events, {}, [&](const EventName& found) {
        if (found.what == Named::Variable)
            names << found.name.get<QString>();
    });
    forEachText(events, [&](const Json& text, const EventPart&) { names << variablesShownIn(text); });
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
