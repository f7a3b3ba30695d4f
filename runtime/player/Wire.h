#pragma once

#include "player/Crossing.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

/// The JSON of what crosses. Nothing here throws, because the page's module has no exceptions.
namespace tsumiki::player {

using Json = nlohmann::ordered_json;

/// The parts of a `Naming`'s members.
std::vector<std::string_view> namesIn(std::string_view members);
/// Null where `object` is none, or has no such key.
const Json& memberOf(const Json& object, std::string_view key);
/// A discarded value where `text` is not JSON.
Json parsed(std::string_view text);
std::string printed(const Json& json);

template<typename Value>
concept Record = requires
{
    Value::kNaming;
};
template<typename Value>
concept Maybe = std::is_same_v<Value, std::optional<typename Value::value_type>>;
template<typename Value>
concept List = std::is_same_v<Value, std::vector<typename Value::value_type>>;

template<typename Value>
concept Tuple = std::is_same_v<Value, std::array<typename Value::value_type, std::tuple_size<Value>::value>>;

template<typename Value> const std::vector<std::string_view>& namesOf()
{
    static const std::vector<std::string_view> names = [] {
        if constexpr (Record<Value>)
            return namesIn(Value::kNaming.members);
        else
            return namesIn(namingOf(Value{}).members);
    }();
    return names;
}

template<typename Value> Json toJson(const Value& value)
{
    if constexpr (Record<Value>) {
        Json object = Json::object();
        auto name = namesOf<Value>().begin();
        std::apply([&](const auto&... field) { ((object[std::string(*name++)] = toJson(field)), ...); },
                   value.fields());
        return object;
    } else if constexpr (std::is_enum_v<Value>) {
        return std::string(namesOf<Value>()[static_cast<std::size_t>(value)]);
    } else if constexpr (Maybe<Value>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (List<Value> || Tuple<Value>) {
        Json array = Json::array();
        for (const auto& item : value)
            array.push_back(toJson(item));
        return array;
    } else {
        return value;
    }
}

/// What is missing or of the wrong type leaves its part of `value` as it was.
template<typename Value> void fromJson(const Json& json, Value& value)
{
    if constexpr (Record<Value>) {
        auto name = namesOf<Value>().begin();
        std::apply([&](auto&... field) { (fromJson(memberOf(json, *name++), field), ...); }, value.fields());
    } else if constexpr (std::is_enum_v<Value>) {
        std::string name;
        fromJson(json, name);
        const auto& names = namesOf<Value>();
        if (const auto found = std::find(names.begin(), names.end(), name); found != names.end())
            value = static_cast<Value>(found - names.begin());
    } else if constexpr (std::is_same_v<Value, Json>) {
        value = json;
    } else if constexpr (Maybe<Value>) {
        if (!json.is_null())
            fromJson(json, value.emplace());
    } else if constexpr (List<Value> || Tuple<Value>) {
        if (!json.is_array())
            return;
        if constexpr (List<Value>)
            value.resize(json.size());
        for (std::size_t index = 0; index < std::min(json.size(), value.size()); ++index)
            fromJson(json[index], value[index]);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        if (const auto* text = json.get_ptr<const std::string*>())
            value = *text;
    } else if constexpr (std::is_same_v<Value, bool>) {
        if (const auto* flag = json.get_ptr<const bool*>())
            value = *flag;
    } else if (json.is_number()) {
        using Limits = std::numeric_limits<Value>;
        value = static_cast<Value>(std::clamp<double>(json.get<double>(), Limits::lowest(), Limits::max()));
    }
}

} // namespace tsumiki::player
