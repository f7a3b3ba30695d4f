#include "Blueprint.h"

#include <algorithm>

namespace tsumiki::core {

Bytes packMap(const Map& map)
{
    Writer writer;
    writer.write(map.colours, map.things, map.heights.width(), map.heights.depth());
    writer.writeRaw(map.heights.heights());
    return writer.take();
}

Map unpackMap(std::span<const std::uint8_t> bytes)
{
    Reader reader(bytes);
    Map map;
    int width = 0;
    int depth = 0;
    reader.read(map.colours, map.things, width, depth);
    map.heights = Heightmap(width, depth, reader.readRaw(reader.bytesLeft()));
    return map;
}

bool Blueprint::isSelfContained() const
{
    return !hasScript
        && std::none_of(kinds.begin(), kinds.end(), [](const Kind& kind) { return kind.body == Body::Rigid; });
}

std::optional<int> Blueprint::mapNamed(const Name& name) const
{
    const auto found = std::find(mapNames.begin(), mapNames.end(), name);
    return found == mapNames.end() ? std::nullopt : std::optional(static_cast<int>(found - mapNames.begin()));
}

} // namespace tsumiki::core
