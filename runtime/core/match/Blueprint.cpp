#include "core/match/Blueprint.h"

#include <algorithm>

namespace tsumiki::core {

std::optional<Subject> visitorOf(const Map& map, const Origin& origin)
{
    for (auto thing = static_cast<Subject>(map.things.size()); thing > 0 && map.things[thing - 1].isVisitor();
         --thing) {
        if (map.things[thing - 1].origin == origin)
            return thing;
    }
    return std::nullopt;
}

Bytes packMap(const Map& map)
{
    Writer writer;
    writer.write(map);
    return writer.take();
}

Map unpackMap(std::span<const std::uint8_t> bytes)
{
    Map map;
    Reader(bytes).read(map);
    return map;
}

bool Blueprint::isSelfContained() const
{
    return !hasScript
        && std::none_of(kinds.begin(), kinds.end(), [](const Kind& kind) { return kind.body == Body::Rigid; });
}

bool Blueprint::hasHoles() const
{
    return std::any_of(substances.begin(), substances.end(),
                       [](const Substance& substance) { return substance.isHole; });
}

bool Blueprint::hasWeapons() const
{
    return std::any_of(kinds.begin(), kinds.end(), [](const Kind& kind) { return kind.attack.weapon != Weapon::None; });
}

std::optional<int> Blueprint::eventNamed(std::u16string_view name) const
{
    return eventOwnedBy(Name(kNamedEventPrefix).append(name));
}

std::optional<int> Blueprint::eventOwnedBy(const Name& owner) const
{
    const auto found = std::partition_point(namedEvents.begin(), namedEvents.end(),
                                            [&](const Event& event) { return event.owner < owner; });
    const bool isThere = found != namedEvents.end() && found->owner == owner;
    return isThere ? std::optional(static_cast<int>(found - namedEvents.begin())) : std::nullopt;
}

const Item* Blueprint::itemNamed(std::u16string_view name) const
{
    const auto found
        = std::partition_point(items.begin(), items.end(), [&](const Item& item) { return item.name < name; });
    return found != items.end() && found->name == name ? &*found : nullptr;
}

std::optional<int> Blueprint::mapNamed(const Name& name) const
{
    const auto found = std::find(mapNames.begin(), mapNames.end(), name);
    return found == mapNames.end() ? std::nullopt : std::optional(static_cast<int>(found - mapNames.begin()));
}

std::optional<int> Blueprint::kindNamed(const Name& name) const
{
    const auto found = std::find_if(kinds.begin(), kinds.end(), [&](const Kind& kind) { return kind.name == name; });
    return found == kinds.end() ? std::nullopt : std::optional(static_cast<int>(found - kinds.begin()));
}

} // namespace tsumiki::core
