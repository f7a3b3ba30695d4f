#include "player/Wire.h"

namespace tsumiki::player {

std::vector<std::string_view> namesIn(std::string_view members)
{
    constexpr std::string_view between = ", ";
    std::vector<std::string_view> names;
    for (std::size_t start = members.find_first_not_of(between); start != std::string_view::npos;) {
        const std::size_t end = members.find_first_of(between, start);
        names.push_back(members.substr(start, end - start));
        start = members.find_first_not_of(between, end);
    }
    return names;
}

const Json& memberOf(const Json& object, std::string_view key)
{
    static const Json null;
    const auto found = object.find(std::string(key));
    return found == object.end() ? null : *found;
}

Json parsed(std::string_view text)
{
    return Json::parse(text.begin(), text.end(), nullptr, false);
}

std::string printed(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace tsumiki::player
