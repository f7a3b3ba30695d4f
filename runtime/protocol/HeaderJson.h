#pragma once

#include "protocol/Message.h"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>
#include <tuple>
#include <vector>

/// The headers of messages as C++ values. The build writes them into `Headers.h`, from their interfaces in
/// `runtime/script/src/shared`.
namespace tsumiki::wire {

/// A member that is left out when it has no value. A plain `std::optional` is `null` then.
template<typename Value> struct Omissible : std::optional<Value> {
    using std::optional<Value>::optional;
};

template<typename Value, template<typename...> class Template> inline constexpr bool kIs = false;
template<template<typename...> class Template, typename... Parts>
inline constexpr bool kIs<Template<Parts...>, Template> = true;

template<typename Value>
concept Struct = requires(Value value)
{
    Value::visitFields(value, [](const char*, auto&) {});
};

template<typename Value> Json toJson(const Value& value)
{
    if constexpr (Struct<Value>) {
        Json object = Json::object();
        if constexpr (requires { Value::kType; })
            object["type"] = Value::kType;
        Value::visitFields(value, [&]<typename Field>(const char* key, const Field& field) {
            if constexpr (!kIs<Field, Omissible>)
                object[key] = toJson(field);
            else if (field)
                object[key] = toJson(*field);
        });
        return object;
    } else if constexpr (std::is_enum_v<Value>) {
        return namesOf(value)[static_cast<std::size_t>(value)];
    } else if constexpr (kIs<Value, std::optional>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (kIs<Value, std::vector>) {
        Json array = Json::array();
        for (const auto& item : value)
            array.push_back(toJson(item));
        return array;
    } else if constexpr (kIs<Value, std::map>) {
        Json object = Json::object();
        for (const auto& [key, item] : value)
            object[key.toStdString()] = toJson(item);
        return object;
    } else {
        return value;
    }
}

/// Throws `std::exception` for a member that is missing or of another type.
template<typename Value> Value fromJson(const Json& json)
{
    Value value{};
    if constexpr (Struct<Value>) {
        Value::visitFields(value, [&]<typename Field>(const char* key, Field& field) {
            if constexpr (!kIs<Field, Omissible>)
                field = fromJson<Field>(json.at(key));
            else if (json.contains(key))
                field = fromJson<typename Field::value_type>(json[key]);
        });
    } else if constexpr (std::is_enum_v<Value>) {
        const auto names = namesOf(value);
        const auto found = std::find(names.begin(), names.end(), json.get<std::string>());
        if (found == names.end())
            throw std::invalid_argument("an unknown name");
        value = static_cast<Value>(found - names.begin());
    } else if constexpr (kIs<Value, std::optional>) {
        if (!json.is_null())
            value = fromJson<typename Value::value_type>(json);
    } else if constexpr (kIs<Value, std::vector>) {
        for (const Json& item : json.get_ref<const Json::array_t&>())
            value.push_back(fromJson<typename Value::value_type>(item));
    } else if constexpr (kIs<Value, std::map>) {
        for (const auto& [key, item] : json.get_ref<const Json::object_t&>())
            value[QString::fromStdString(key)] = fromJson<typename Value::mapped_type>(item);
    } else {
        value = json.get<Value>();
    }
    return value;
}

template<typename Header> Message messageOf(Address to, const Header& header, const QByteArrayList& blobs = {})
{
    return messageTo(to, toJson(header), blobs);
}

} // namespace tsumiki::wire
