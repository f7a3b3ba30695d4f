// A match as bytes, and its hash.

#include "core/match/World.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

constexpr int kStateFormat = 5;

/// `g.state` where no script writes to it.
std::string jsonOf(const Variables& variables)
{
    std::string members;
    if (const auto score = variables.find(kScore))
        members += "\"score\":" + std::to_string(*score);
    if (const auto lives = variables.find(kLives))
        members += (members.empty() ? "\"lives\":" : ",\"lives\":") + std::to_string(*lives);
    return '{' + members + '}';
}

} // namespace

Bytes World::write() const
{
    Writer writer;
    writer.write(kStateFormat, *this);
    m_entities.writeTo(writer, m_blueprint->kinds.size());
    m_ground.writeTo(writer);
    m_memory.writeTo(writer);
    return writer.take();
}

std::optional<World> World::read(std::shared_ptr<const Blueprint> blueprint, std::span<const std::uint8_t> bytes)
{
    Reader reader(bytes);
    World world(std::move(blueprint), {});
    int format = 0;
    reader.read(format, world);
    world.m_entities.readFrom(reader);
    if (!reader.expect(format == kStateFormat && world.isValid()))
        return std::nullopt;
    if (world.m_mapIndex != kNoMap)
        world.m_ground = Ground(world.m_blueprint->map(world.m_mapIndex), world.m_blueprint->substances);
    world.m_ground.readFrom(reader);
    world.m_memory.readFrom(reader, static_cast<int>(world.m_blueprint->mapNames.size()));
    if (!reader.expect(reader.bytesLeft() == 0) || !world.m_events.rejoin(world))
        return std::nullopt;
    return world;
}

/// Enough that no index leaves its list, and no sum its type.
bool World::isValid() const
{
    const auto isSoundEdit = [](const CellEdit& edit) {
        return CellRect{0, 0, kMaxMapSide + 1, kMaxMapSide + 1}.contains(edit.cell) && edit.layer >= 0
            && edit.layer < kLayerCount;
    };
    const auto isSoundFollowed = [&](const Followed& followed) {
        const bool isThere = followed.id == 0 || m_entities.holds(followed.slot, followed.id);
        return isThere && followed.turnCount <= kMaxCoordinate;
    };
    const bool isSoundCamera = !m_steered
        || (isWithin(m_steered->position, kMaxCoordinate) && m_steered->fovDegrees >= 0 && m_steered->fovDegrees < 180
            && m_steered->span == 0 && isWithin({m_steered->look.yaw, m_steered->look.pitch, 0}, kMaxSpeed));
    return m_mapIndex >= kNoMap && m_mapIndex < std::ssize(m_blueprint->mapNames) && m_flow.isValid()
        && m_touches.isValid() && m_encounters.isValid() && m_variables.isValid() && m_dialogue.isValid()
        && m_presentation.isValid() && m_walkerFeet.isValid() && m_viewing.isValid() && m_combat.isValid()
        && m_input.seat(0).isValid() && m_input.seat(1).isValid()
        && isWithin({m_field.width, m_field.depth, m_field.height}, kMaxSpeed) && isSoundCamera
        && std::all_of(m_edits.begin(), m_edits.end(), isSoundEdit)
        && std::all_of(m_followed.begin(), m_followed.end(), isSoundFollowed);
}

std::uint64_t World::hashWith(std::u16string_view scriptPart) const
{
    Hasher hasher;
    hasher.add(static_cast<std::int64_t>(m_random.state()));
    m_ground.addTo(hasher);
    m_flow.addTo(hasher);
    m_entities.addTo(hasher);
    for (int seat = 0; seat < kMaxSeats; ++seat)
        m_input.seat(seat).addTo(hasher);
    // Each of these adds nothing in a game that has no use for it, so format 1's hashes stand.
    m_variables.addTo(hasher);
    m_events.addTo(hasher);
    m_dialogue.addTo(hasher);
    m_combat.addTo(hasher);
    m_walkerFeet.addTo(hasher);
    if (m_viewing.turned != 0)
        hasher.add(m_viewing.turned);
    hasher.addText(scriptPart);
    for (const Kind& kind : m_entities.kinds()) {
        hasher.addText(u"\n");
        hasher.addText(kind.name);
    }
    return hasher.value();
}

std::uint64_t World::hash(std::u16string_view saved) const
{
    const std::string lines = jsonOf(m_variables) + "\n[]\n[]\n[]\n";
    return hashWith(std::u16string(lines.begin(), lines.end()).append(saved));
}

} // namespace tsumiki::core
