#include "desktop/session/Replies.h"

#include "common/JsonText.h"
#include "desktop/render/DrawList.h"
#include "project/actions/LineNames.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

using SentEvents = wire::Omissible<std::vector<std::tuple<QString, QString>>>;

/// Adds a line for each to `text`, and returns the first.
LineKey nameEvents(const SentEvents& sent, const Project& project, QString& text)
{
    constexpr std::size_t mostNamed = 6;
    static const QRegularExpression isPath(R"(\A(/\w+)*\z)");
    LineKey first;
    for (std::size_t index = 0; sent && index < std::min(sent->size(), mostNamed); ++index) {
        const auto& [owner, path] = sent->at(index);
        require(isPath.match(path).hasMatch(), "path");
        const QString name = nameOfLine(project, {owner, path});
        if (!name.isEmpty())
            text += '\n' + name;
        if (!name.isEmpty() && first.owner.isEmpty())
            first = {owner, path};
    }
    return first;
}

template<typename Sent> Fault faultFrom(const Sent& sent)
{
    constexpr qsizetype longest = 2000;
    return {sent.file.left(longest), sent.line, sent.message.left(longest)};
}

void requireValues(const std::vector<std::tuple<QString, Json>>& variables)
{
    for (const auto& [name, value] : variables)
        require(value.is_number() || value.is_string(), "variable");
}

} // namespace

Fault readFailure(const Json& header, const Project& project)
{
    const auto sent = wire::fromJson<wire::Failure>(header);
    Fault fault = faultFrom(sent);
    fault.event = nameEvents(sent.events, project, fault.message);
    return fault;
}

std::pair<QString, Place> textAndPlaceOf(const wire::Log& log, const Project& project)
{
    QString text = log.text;
    const LineKey event = nameEvents(log.events, project, text);
    return {text, {log.file, log.line, event}};
}

Fault readSyntaxFault(const Json& header)
{
    return faultFrom(wire::fromJson<wire::Syntax>(header));
}

Json readInspection(const Json& header)
{
    auto sent = wire::fromJson<wire::Inspection>(header);
    requireValues(sent.variables);
    for (wire::ListedThing& thing : sent.listed) {
        thing.name = excerpt(thing.name);
        thing.kind = excerpt(thing.kind);
        requireValues(thing.variables);
    }
    sent.chosenName = excerpt(sent.chosenName);
    Json inspection = wire::toJson(sent);
    inspection["state"] = parseJson(sent.state.toUtf8()).value_or(Json());
    inspection["fields"] = parseJson(sent.fields.toUtf8()).value_or(Json());
    return inspection;
}

} // namespace tsumiki
