#include "project/storage/ReplayCommands.h"

namespace tsumiki {
namespace {

/// How one command is read. It is known by its first member's key.
struct CommandFormat {
    std::vector<schema::Member> members;
    std::function<core::ScreenCommand(const Json& json)> read;
};

/// One that is only a text.
template<typename Command> CommandFormat formatWithText(const char* key)
{
    return {{{key, schema::text()}},
            [key](const Json& json) { return Command{json[key].get<QString>().toStdU16String()}; }};
}

template<typename Command> CommandFormat formatOfTrade(const char* key)
{
    return {{{key, schema::text()}, {"count", schema::integer(-core::kMaxCoordinate, core::kMaxCoordinate)}},
            [key](const Json& json) {
                return Command{json[key].get<QString>().toStdU16String(), json.value("count", 1)};
            }};
}

std::vector<CommandFormat> commandFormats()
{
    using namespace schema;
    const Check isTrue = satisfying([](const Json& value) { return value == true; }, "true");
    return {{{{"choose", integer(-core::kMaxCoordinate, core::kMaxCoordinate)}},
             [](const Json& json) { return core::Choose{json["choose"]}; }},
            {{{"close", isTrue}}, [](const Json&) { return core::Close{}; }},
            formatWithText<core::Enter>("enter"),
            {{{"skip", isTrue}}, [](const Json&) { return core::Skip{}; }},
            formatWithText<core::Use>("use"),
            formatWithText<core::Equip>("equip"),
            formatWithText<core::Unequip>("unequip"),
            formatOfTrade<core::Buy>("buy"),
            formatOfTrade<core::Sell>("sell")};
}

struct CommandWriter {
    Json operator()(const core::Choose& choose) const { return {{"choose", choose.choice}}; }
    Json operator()(const core::Close&) const { return {{"close", true}}; }
    Json operator()(const core::Enter& enter) const { return {{"enter", QString::fromStdU16String(enter.text)}}; }
    Json operator()(const core::Skip&) const { return {{"skip", true}}; }
    Json operator()(const core::Use& use) const { return {{"use", QString::fromStdU16String(use.item)}}; }
    Json operator()(const core::Equip& equip) const { return {{"equip", QString::fromStdU16String(equip.item)}}; }
    Json operator()(const core::Unequip& off) const { return {{"unequip", QString::fromStdU16String(off.slot)}}; }
    Json operator()(const core::Buy& buy) const
    {
        return {{"buy", QString::fromStdU16String(buy.item)}, {"count", buy.count}};
    }
    Json operator()(const core::Sell& sell) const
    {
        return {{"sell", QString::fromStdU16String(sell.item)}, {"count", sell.count}};
    }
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
