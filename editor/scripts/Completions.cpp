#include "editor/scripts/Completions.h"

#include <QRegularExpression>

namespace tsumiki {

namespace {

struct ApiMember {
    const char* owner;
    const char* name;
    const char* parameters;
    const char* type;
    const char* help;
};

#include "ApiMembers.h"

/// The type of a chain such as `g.input().pointer`. A variable with any other name is most often an entity.
QString typeOfChain(const QString& chain)
{
    static const QHash<QString, QString> typeByName{
        {"g", "Game"},          {"ctx", "Context"},     {"context", "Context"}, {"snapshot", "Snapshot"},
        {"snap", "Snapshot"},   {"s", "Snapshot"},      {"prev", "Moment"},     {"v", "Preview"},
        {"input", "SeatInput"}, {"pointer", "Pointer"}, {"body", "RigidBody"},  {"ray", "Ray"},
        {"hit", "ShapeHit"},    {"state", ""},          {"scene", ""},          {"camera", ""},
        {"console", ""}};
    QStringList links = chain.split('.');
    const QString root = links.takeFirst();
    QString type = typeByName.value(root, root.isEmpty() || !root[0].isLower() ? "" : "Entity");
    for (const QString& link : links) {
        const auto* member = std::find_if(std::begin(kApiMembers), std::end(kApiMembers), [&](const ApiMember& each) {
            return type == each.owner && link.section('[', 0, 0) == each.name;
        });
        type = member == std::end(kApiMembers) ? QString()
                                               : QString(member->type).remove(link.endsWith(']') ? "[]" : "");
    }
    return type;
}

std::vector<Completion> membersAfter(QString code)
{
    static const QRegularExpression arguments(R"(\([^()]*\)|\?(?=\.|$)|(?<=\[)[^\[\]]+(?=\]))");
    static const QRegularExpression chain(R"([\w$.\[\]]*$)");
    while (code.contains(arguments))
        code.remove(arguments);
    static const QRegularExpression opening(R"(^.*(\[(?!\])|\.\.\.))");
    const QString type = typeOfChain(chain.match(code).captured().remove(opening));
    std::vector<Completion> members;
    for (const ApiMember& member : kApiMembers) {
        if (type == member.owner)
            members.push_back({member.name, member.parameters, QCoreApplication::translate("Api", member.help)});
    }
    return members;
}

std::vector<Completion> namesIn(const Project& project)
{
    std::vector<Completion> names;
    for (const auto& kind : project.settings.kinds)
        names.push_back({kind.first, {}, Text::tr("A kind of this project.")});
    for (const auto& map : project.maps)
        names.push_back({map.first, {}, Text::tr("A map of this project.")});
    for (const auto& sprite : project.sprites())
        names.push_back({sprite.first, {}, Text::tr("A sprite of this project.")});
    for (const auto& asset : project.assets())
        names.push_back({asset.first, {}, Text::tr("A file in assets.")});
    for (const auto& sound : project.settings.meta.sounds)
        names.push_back({sound.first, {}, Text::tr("An effect that has a sound.")});
    return names;
}

} // namespace

Completions completionsAfter(const QString& line, const Project& project)
{
    static const QRegularExpression closedText(R"((['"`])(?:\\.|(?!\1).)*+\1)");
    static const QRegularExpression openText(R"(['"]([^'"]*)$)");
    static const QRegularExpression member(R"(\.(\w*)$)");
    // A line this long is not one that a person is typing.
    const QString code = line.right(300).replace(closedText, "0");
    Completions found;
    if (code.contains("//"))
        return found;
    if (const auto text = openText.match(code); text.hasMatch())
        found = {text.captured(1), namesIn(project)};
    else if (const auto word = member.match(code); word.hasMatch())
        found = {word.captured(1), membersAfter(code.left(word.capturedStart()))};
    std::erase_if(found.offered,
                  [&](const Completion& each) { return !each.text.startsWith(found.typed, Qt::CaseInsensitive); });
    return found;
}

} // namespace tsumiki
