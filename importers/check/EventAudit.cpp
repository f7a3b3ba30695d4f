#include "importers/check/EventAudit.h"

#include "project/actions/EventGathering.h"
#include "project/actions/EventParts.h"
#include "project/actions/Followers.h"
#include "project/actions/LineNames.h"
#include "project/actions/Sentences.h"
#include "project/expressions/ExpressionCompiler.h"
#include "project/model/LayerCheck.h"
#include "project/model/PictureName.h"
#include "project/model/Pictures.h"
#include "project/storage/TextFiles.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

Problem problemAt(const Reference& cause, const char* rule, const QString& message)
{
    return {rule, cause.name.isEmpty() ? Json() : Json(cause.name), nullptr, message, cause};
}

QString rulesOf(const Project& project)
{
    return scriptText(project.file(kRulesFile).value_or(QByteArray()));
}

void checkIds(const Project& project, const std::vector<Reference>& references, bool hasEveryMap, EventAudit& audit)
{
    // By map, and under no name for all of them.
    std::map<QString, QHash<QString, int>> counts;
    for (const auto& [name, map] : project.maps) {
        for (const Thing& thing : map.things()) {
            if (thing.idText().isEmpty())
                continue;
            ++counts[{}][thing.idText()];
            if (++counts[name][thing.idText()] == 2)
                audit.advice.push_back(problemAt(
                    {Named::Thing, thing.idText(), mapPath(name), "things",
                     EventOwner{EventOwner::Sort::Thing, name, thing.id}},
                    "id",
                    fill(Text::tr("%1 has two things with the id \"%2\", and events find only the first. Change one."),
                         titleOf(project, {EventOwner::Sort::Map, name}), excerpt(thing.idText()))));
        }
    }
    const QStringList companions = companionIdsOf(project);
    for (const Reference& use : references) {
        const bool isMapMissing = use.map.isEmpty() ? !hasEveryMap : !project.maps.contains(use.map);
        if (use.what != Named::Thing || isMapMissing || counts[use.map].contains(use.name)
            || companions.contains(use.name))
            continue;
        audit.problems.push_back(
            problemAt(use, "missing",
                      use.map.isEmpty()
                          ? fill(Text::tr("%1 names the thing \"%2\", which no map has. Pick another."),
                                 nameOfPlace(project, use), excerpt(use.name))
                          : fill(Text::tr("%1 names the thing \"%2\", which is not on the map \"%3\". Pick another."),
                                 nameOfPlace(project, use), excerpt(use.name), use.map)));
    }
}

void checkVariables(const Project& project, const std::vector<Reference>& references, EventAudit& audit)
{
    QSet<QString> settled{"score", "lives"};
    for (const Reference& use : references) {
        if (use.writes)
            settled << use.name;
    }
    const QString rules = rulesOf(project);
    for (const Reference& use : references) {
        if (use.what != Named::Variable || settled.contains(use.name))
            continue;
        settled << use.name;
        if (!rules.contains(use.name))
            audit.advice.push_back(problemAt(use, "unset",
                                             fill(Text::tr("%1 reads the variable \"%2\", which nothing sets, so it is "
                                                           "always 0. Set it, or pick another."),
                                                  nameOfPlace(project, use), excerpt(use.name))));
    }
}

/// That of a part of some events, by a name or an expression in it.
Reference partWith(const QString& text, const Project& project, const EventOwner& owner, const EventPart& part)
{
    Reference reference = referenceTo(project, owner, part.path);
    reference.name = text;
    return reference;
}

void checkCalls(const Project& project, EventAudit& audit)
{
    const auto findCalls = [&](const EventOwner& owner, Json events, std::vector<Reference>& calls) {
        forEachPart(events, {}, [&](const EventPart& part) {
            if (part.type && part.type->is<core::action::Call>())
                calls.push_back(partWith(part.value["call"].get<QString>(), project, owner, part));
        });
    };
    const QString rules = rulesOf(project);
    for (const Reference& call : gatherFromEvents<Reference>(project, findCalls)) {
        if (call.name.isEmpty() || !rules.contains(call.name))
            audit.problems.push_back(
                problemAt(call, "missing",
                          fill(Text::tr("%1 calls \"%2\", which game.js does not export. Add it, or change the name."),
                               nameOfPlace(project, call), excerpt(call.name))));
    }
}

void checkFrames(const Project& project, EventAudit& audit)
{
    for (const Reference& use : picturesIn(project)) {
        const PictureName picture = PictureName::from(use.name);
        if (picture.frame && exists(project, Named::Sprite, picture.name)
            && *picture.frame >= frameCountOf(project, picture.name))
            audit.problems.push_back(
                problemAt(use, "missing",
                          fill(Text::tr("%1 names a frame that the sprite \"%2\" does not have. Pick another."),
                               nameOfPlace(project, use), picture.name)));
    }
}

/// The name of `cause` is an expression that cannot be read.
Problem syntaxProblem(const Project& project, const Reference& cause, ExpressionUse use)
{
    const SyntaxError error = parseExpression(cause.name, use).error();
    return problemAt(cause, "syntax",
                     fill(Text::tr("%1 has a mistake in \"%2\", at character %3. %4"), nameOfPlace(project, cause),
                          excerpt(cause.name), error.at + 1, error.message));
}

/// Braces may be meant as they stand, as in {^_^}. They are then shown so, and need not stop an export.
bool looksLikeExpression(const QString& text, const QSet<QString>& variables)
{
    static const QRegularExpression word(R"([\p{L}\p{N}_]+)");
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        if (match.captured().front().isDigit() || variables.contains(match.captured())
            || functionNamed(match.captured()))
            return true;
    }
    return false;
}

void checkBraces(const Project& project, const std::vector<Reference>& references, EventAudit& audit)
{
    QSet<QString> variables;
    for (const Reference& use : references) {
        if (use.what == Named::Variable)
            variables << use.name;
    }
    const auto findMistakes = [&](const EventOwner& owner, Json events, std::vector<Reference>& mistakes) {
        forEachText(events, [&](const Json& value, const EventPart& part) {
            QSet<QString> seen;
            for (const QString& each : Wording::fromJson(value).texts()) {
                for (const BracedPiece& piece : bracedIn(each)) {
                    if (!seen.contains(piece.text) && !parseExpression(piece.text, ExpressionUse::InText))
                        mistakes.push_back(partWith(piece.text, project, owner, part));
                    seen << piece.text;
                }
            }
        });
    };
    for (const Reference& mistake : gatherFromEvents<Reference>(project, findMistakes)) {
        if (!variables.contains(mistake.name))
            (looksLikeExpression(mistake.name, variables) ? audit.problems : audit.advice)
                .push_back(syntaxProblem(project, mistake, ExpressionUse::InText));
    }
}

void checkExpressions(const Project& project, EventAudit& audit)
{
    Json settings = toJson(project.settings);
    visitExpressions(describedFields<Settings>(), settings, [&](const Json& text, const QString& path) {
        if (const Reference place{.name = text.get<QString>(), .file = kSettingsFile, .place = path};
            !parseExpression(place.name))
            audit.problems.push_back(syntaxProblem(project, place, ExpressionUse::Value));
    });
    const auto findMistakes = [&](const EventOwner& owner, Json events, std::vector<Reference>& mistakes) {
        forEachPart(events, {}, [&](const EventPart& part) {
            visitExpressions(part.fields, part.value, [&](const Json& text, const QString&) {
                if (!parseExpression(text.get<QString>()))
                    mistakes.push_back(partWith(text.get<QString>(), project, owner, part));
            });
        });
    };
    for (const Reference& mistake : gatherFromEvents<Reference>(project, findMistakes))
        audit.problems.push_back(syntaxProblem(project, mistake, ExpressionUse::Value));
}

} // namespace

EventAudit::EventAudit(const Project& project, const std::vector<Reference>& references, const QStringList& unreadable)
{
    for (const auto& [name, kind] : project.settings.kinds) {
        const Reference cause{Named::Kind, {}, kSettingsFile, fill("kinds.%1.attack.shot", name)};
        if (kind.attack.weapon == core::Weapon::Shot && !kind.attack.shot)
            problems.push_back(
                problemAt(cause, "missing",
                          fill(Text::tr("%1 names no kind to shoot. Choose one."), nameOfPlace(project, cause))));
    }
    const bool hasEveryMap
        = std::ranges::none_of(unreadable, [](const QString& path) { return path.startsWith(kMapFolder); });
    const bool hasRules = !unreadable.contains(kRulesFile);
    checkExpressions(project, *this);
    checkBraces(project, references, *this);
    checkIds(project, references, hasEveryMap, *this);
    if (hasRules)
        checkCalls(project, *this);
    if (hasRules && hasEveryMap)
        checkVariables(project, references, *this);
    checkFrames(project, *this);
}

} // namespace tsumiki
