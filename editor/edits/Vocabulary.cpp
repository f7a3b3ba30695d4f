#include "editor/edits/Vocabulary.h"

#include "editor/edits/Names.h"
#include "project/actions/EventParts.h"
#include "project/expressions/ExpressionCompiler.h"
#include "project/model/References.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

void addMembersIn(const Json& expression, QStringList& names)
{
    const QString text = expression.is_string() ? expression.get<QString>() : QString();
    if (const auto tree = parseExpression(text)) {
        forEachNode(*tree, [&](const SyntaxNode& node) {
            if (node.sort == SyntaxNode::Sort::Member && !bodyMembers().contains(node.name))
                names << node.name;
        });
    }
}

/// A suggestion, and the name by whose start it is found.
using Candidates = std::vector<std::pair<QString, Suggestion>>;

Candidates membersToSuggest(const Vocabulary& vocabulary)
{
    Candidates all;
    for (const QString& name : vocabulary.ownVariables + bodyMembers())
        all.push_back({name, {writeName(name), name}});
    return all;
}

/// `after` follows each in what is put in.
Candidates thingsToSuggest(const Vocabulary& vocabulary, const QString& after)
{
    Candidates all;
    for (const QString& id : QStringList{kSelfId, kPlayerId} + vocabulary.things) {
        const QString thing = writeExpression({.sort = SyntaxNode::Sort::Thing, .name = id});
        all.push_back({id, {thing + after, thing}});
    }
    all.push_back({"thing", {"thing(\"", "thing(\"…\")"}});
    return all;
}

Candidates valuesToSuggest(const Vocabulary& vocabulary, ExpressionUse use)
{
    Candidates all;
    for (const QString& name : vocabulary.variables)
        all.push_back({name, {writeName(name), name}});
    for (const ExpressionFunction& function : expressionFunctions()) {
        if (use == ExpressionUse::InText || !function.isOnlyInText)
            all.push_back(
                {function.name,
                 {QString(function.name) + '(', fill("%1  —  %2", function.example, Text::tr(function.help))}});
    }
    std::ranges::copy(thingsToSuggest(vocabulary, "."), std::back_inserter(all));
    return all;
}

/// What has been typed in full needs no list, which would only take the next Enter.
Suggestions thoseBeginning(const QString& start, const Candidates& candidates)
{
    Suggestions found{start.size()};
    for (const auto& [name, suggestion] : candidates) {
        if (name.startsWith(start, Qt::CaseInsensitive))
            found.list.push_back(suggestion);
    }
    if (found.list.size() == 1 && found.list.front().text == start)
        found.list.clear();
    return found;
}

} // namespace

Vocabulary Vocabulary::of(const Project& project, const QString& map)
{
    constexpr qsizetype mostThings = 2000;
    Vocabulary all{variablesOf(project), thingIdsOn(project, map).mid(0, mostThings)};
    forEachOwner(project, [&](const EventOwner&, Json events) {
        forEachPart(events, {}, [&](const EventPart& part) {
            visitExpressions(part.fields, part.value,
                             [&](const Json& text, const QString&) { addMembersIn(text, all.ownVariables); });
            for (const Field& field : part.fields) {
                if (field.names == Named::Variable)
                    addMembersIn(part.value.value(field.key, Json()), all.ownVariables);
            }
            const Json parameters = part.value.value("with", Json());
            for (auto each = parameters.begin(); parameters.is_object() && each != parameters.end(); ++each)
                all.variables << QString::fromStdString(each.key());
        });
    });
    for (QStringList* names : {&all.variables, &all.ownVariables}) {
        names->removeDuplicates();
        names->sort();
    }
    return all;
}

QString Vocabulary::someVariable() const
{
    const auto own
        = std::ranges::find_if(variables, [](const QString& name) { return name != "score" && name != "lives"; });
    return own == variables.end() ? "score" : *own;
}

Suggestions suggestionsAfter(const QString& typed, const Vocabulary& vocabulary, ExpressionUse use)
{
    static const QRegularExpression inId(R"re(\bthing\(\s*"([^"]*)$)re");
    static const QRegularExpression inDistance(R"(\bdistance\(([^()]|\([^()]*\))*$)");
    if (const QRegularExpressionMatch match = inId.match(typed); match.hasMatch()) {
        Candidates ids;
        for (const QString& id : vocabulary.things)
            ids.push_back({id, {writeText(id).mid(1) + ')', id}});
        return thoseBeginning(match.captured(1), ids);
    }
    if (typed.count('"') % 2 != 0 || typed.count('`') % 2 != 0)
        return {};
    qsizetype start = typed.size();
    while (start > 0 && isNameCharacter(typed[start - 1].unicode()))
        --start;
    const QString before = typed.left(start);
    if (before.endsWith('.'))
        return before.size() > 1 && before[start - 2].isDigit()
            ? Suggestions()
            : thoseBeginning(typed.mid(start), membersToSuggest(vocabulary));
    return thoseBeginning(typed.mid(start),
                          inDistance.match(before).hasMatch() ? thingsToSuggest(vocabulary, {})
                                                              : valuesToSuggest(vocabulary, use));
}

std::optional<SyntaxError> errorInText(const QString& text, const Vocabulary& vocabulary)
{
    for (const BracedPiece& piece : bracedIn(text)) {
        const auto tree = parseExpression(piece.text, ExpressionUse::InText);
        // A variable's bare name will do, whatever it has in it.
        if (!tree && !vocabulary.variables.contains(piece.text))
            return SyntaxError{piece.at + tree.error().at, tree.error().length, tree.error().message};
    }
    return std::nullopt;
}

} // namespace tsumiki
