#include "project/storage/ReplayCommands.h"

namespace tsumiki {
namespace {

/// How one command is read. It is known by its first member's key.
struct CommandFormat {
    std::vector<schema::Member> members;
    core::ScreenCommand (*read)(const Json& json);
};

std::vector<CommandFormat> commandFormats()
{
    using namespace schema;
    const Check isTrue = satisfying([](const Json& value) { return value == true; }, "true");
    return {{{{"choose", integer(-core::kMaxCoordinate, core::kMaxCoordinate)}},
             [](const Json& json) -> core::ScreenCommand { return core::Choose{json["choose"]}; }},
            {{{"close", isTrue}}, [](const Json&) -> core::ScreenCommand { return core::Close{}; }},
            {{{"enter", text()}},
             [](const Json& json) -> core::ScreenCommand {
                 return core::Enter{json["enter"].get<QString>().toStdU16String()};
             }},
            {{{"skip", isTrue}}, [](const Json&) -> core::ScreenCommand { return core::Skip{}; }}};
}

struct CommandWriter {
    Json operator()(const core::Choose& choose) const { return {{"choose", choose.choice}}; }
    Json operator()(const core::Close&) const { return {{"close", true}}; }
    Json operator()(const core::Enter& enter) const { return {{"enter", QString::fromStdU16String(enter.text)}}; }
    Json operator()(const core::Skip&) const { return {{"skip", true}}; }
};

std::optional<CommandFormat> formatOfCommand(const Json& json)
{
    for (const CommandFormat& format : commandFormats()) {
        if (json.contains(format.members.front().key))
            return format;
    }
    return std::nullopt;
}

} // namespace

schema::Check commandSchema()
{
    return [](const Json& json, const QString& path) {
        if (const std::optional<CommandFormat> format = formatOfCommand(json))
            return schema::closedObject(format->members)(json, path);
        const auto refuse = [](const Json&) { return false; };
        return schema::satisfying(refuse, Text::tr("a command, such as {\"choose\": 0}"))(json, path);
    };
}

core::ScreenCommand commandFrom(const Json& json)
{
    const std::optional<CommandFormat> format = formatOfCommand(json);
    return format ? format->read(json) : core::ScreenCommand();
}

Json commandAsJson(const core::ScreenCommand& command)
{
    return std::visit(CommandWriter(), command);
}

} // namespace tsumiki
