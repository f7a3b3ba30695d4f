#pragma once

#include "core/events/EventValues.h"

// What has texts in it crosses as JSON. `events.ts` has the types, or else the player declares them.

namespace tsumiki::core::wasm {

inline Name jsonOf(const Name& text)
{
    Name json = u"\"";
    for (const char16_t unit : text) {
        constexpr std::u16string_view digits = u"0123456789abcdef";
        if (unit < u' ' || unit == u'"' || unit == u'\\')
            json += Name(u"\\u00") + digits[unit / 16] + digits[unit % 16];
        else
            json += unit;
    }
    return json + u'"';
}

inline Name jsonOfValue(const Value& value)
{
    return std::holds_alternative<Name>(value) ? jsonOf(textOf(value)) : textOf(value);
}

template<typename Items, typename Write> Name arrayOf(const Items& items, Write write)
{
    Name json(1, u'[');
    for (const auto& item : items)
        json.append(json.size() > 1 ? 1 : 0, u',').append(write(item));
    return json + u']';
}

inline Name arrayOf(const std::vector<Name>& values)
{
    return arrayOf(values, [](const Name& value) { return value; });
}

inline Name objectOf(const std::vector<std::pair<Name, Name>>& members)
{
    Name json = arrayOf(members, [](const auto& member) { return jsonOf(member.first) + u':' + member.second; });
    json.front() = u'{';
    json.back() = u'}';
    return json;
}

inline Name jsonOfWords(const Words& words)
{
    std::vector<std::pair<Name, Name>> members;
    for (const auto& [language, text] : words.translations())
        members.emplace_back(language, jsonOf(text));
    return objectOf(members);
}

} // namespace tsumiki::core::wasm
