#include "editor/edits/Vocabulary.h"

#include "editor/edits/ItemNames.h"
#include "editor/edits/Names.h"
#include "project/expressions/ExpressionCompiler.h"
#include "project/model/References.h"
#include "project/model/VariableNames.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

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
        const bool isBonus = function.op == SyntaxNode::Op::Bonus;
        const bool takesAName = isBonus || function.op == SyntaxNode::Op::Equipped;
        if (takesAName && (isBonus ? vocabulary.bonuses : vocabulary.equipment).isEmpty())
            continue;
        if (use == ExpressionUse::InText || !function.isOnlyInText)
            all.push_back({function.name,
                           {QString(function.name) + (takesAName ? "(\"" : "("),
                            fill("%1  —  %2", function.example, Text::tr(function.help))}});
    }
    std::ranges::copy(thingsToSuggest(vocabulary, "."), std::back_inserter(all));
    return all;
}

Candidates marksToSuggest()
{
    Candidates all;
    const auto add = [&](const QString& mark, const QString& help) {
        all.push_back({mark, {mark + '}', fill("%1  —  %2", mark, help)}});
    };
    for (const char* colour : {"red", "orange", "yellow", "green", "blue", "purple", "pink", "gray"})
        add(QString("color:") + colour, Text::tr("colours the words after it"));
    add("/color", Text::tr("ends a colour"));
    add("wait:0.5", Text::tr("stops the typing for that many seconds"));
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

Vocabulary Vocabulary::of(const Project& project, const QString& map, const QString& namedEvent)
{
    constexpr qsizetype mostThings = 2000;
    const VariableNames names(project);
    Vocabulary all{names.parametersOf(namedEvent) + variablesOf(project), thingIdsOn(project, map).mid(0, mostThings),
                   names.own()};
    all.variables.removeDuplicates();
    all.itemsAndQuests = project.settings.items.names() + project.settings.quests.names();
    for (const auto& [name, item] : project.settings.items) {
        if (!item.slot.isEmpty())
            all.equipment << name;
    }
    all.bonuses = bonusNamesOf(project.settings);
    all.ownVariables.removeIf([](const QString& name) { return bodyMembers().contains(name); });
    return all;
}

QString Vocabulary::someVariable() const
{
    const auto own = std::ranges::find_if(variables, [this](const QString& name) {
        return name != "score" && name != "lives" && !itemsAndQuests.contains(name);
    });
    return own == variables.end() ? "score" : *own;
}

Suggestions suggestionsAfter(const QString& typed, const Vocabulary& vocabulary, ExpressionUse use)
{
    static const QRegularExpression inName(R"re(\b(thing|equipped|bonus)\(\s*"([^"]*)$)re");
    static const QRegularExpression inDistance(R"(\bdistance\(([^()]|\([^()]*\))*$)");
    if (const QRegularExpressionMatch match = inName.match(typed); match.hasMatch()) {
        const QHash<QString, QStringList> offered{
            {"thing", vocabulary.things}, {"equipped", vocabulary.equipment}, {"bonus", vocabulary.bonuses}};
        Candidates names;
        for (const QString& name : offered[match.captured(1)])
            names.push_back({name, {writeText(name).mid(1) + ')', name}});
        return thoseBeginning(match.captured(2), names);
    }
    if (use == ExpressionUse::InText
        && (typed.startsWith("color:") || typed.startsWith("wait:") || typed.startsWith('/')))
        return thoseBeginning(typed, marksToSuggest());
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
    if (inDistance.match(before).hasMatch())
        return thoseBeginning(typed.mid(start), thingsToSuggest(vocabulary, {}));
    Candidates candidates = valuesToSuggest(vocabulary, use);
    if (use == ExpressionUse::InText && start == 0)
        std::ranges::copy(marksToSuggest(), std::back_inserter(candidates));
    return thoseBeginning(typed.mid(start), candidates);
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
