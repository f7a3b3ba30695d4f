#include "core/match/WorldBytes.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

bool isMapOf(const Blueprint& game, int index)
{
    return index >= kNoMap && index < std::ssize(game.mapNames);
}

/// Enough that no index leaves its list, and no sum its type.
bool isValid(const World& world)
{
    const auto isValidEdit = [](const CellEdit& edit) {
        return CellRect{0, 0, kMaxMapSide + 1, kMaxMapSide + 1}.contains(edit.cell) && edit.layer >= 0
            && edit.layer < kLayerCount;
    };
    const auto isValidFollowed = [&](const Followed& followed) {
        const bool isThere = followed.id == 0 || world.entities.holds(followed.slot, followed.id);
        return isThere && followed.turnCount <= kMaxCoordinate;
    };
    const auto isValidFrame = [](const Run::Frame& frame) { return areValidValues(frame.parameters); };
    const auto isValidRun = [&](const Run& run) {
        return isMapOf(world.blueprint(), run.home) && isMapOf(world.blueprint(), run.where) && run.seat >= 0
            && run.seat < kMaxSeats && isCount(run.waitLeft) && isWithin(run.place, kMaxCoordinate)
            && isWithin({run.listener.subject, run.frame.next, 0}, kMaxCoordinate) && areValidValues(run.lastVariables)
            && isValidFrame(run.frame) && std::all_of(run.callers.begin(), run.callers.end(), isValidFrame);
    };
    const auto isValidMemory = [&](const auto& each) { return isMapOf(world.blueprint(), each.first); };
    const auto areAll = [](const auto& items, auto test) { return std::all_of(items.begin(), items.end(), test); };
    const auto areValid = [](const auto&... parts) { return (parts.isValid() && ...); };

    const HudState& hud = world.hud;
    const bool isValidHud = hud.bars.size() <= kMaxBars && areAll(hud.bars, isValidRun) && isCount(hud.titleTicks)
        && areAll(hud.explored.maps(), [&](const auto& each) { return each.first != kNoMap && isValidMemory(each); });
    const CameraPose camera = world.steeredCamera.value_or(CameraPose());
    const bool isValidCamera = isWithin(camera.position, kMaxCoordinate) && camera.fovDegrees >= 0
        && camera.fovDegrees < 180 && camera.span == 0 && isWithin({camera.look.yaw, camera.look.pitch, 0}, kMaxSpeed);
    return areValid(world.flow, world.input.seat(0), world.input.seat(1), world.viewing, world.variables, world.events,
                    world.dialogue, world.presentation, world.fights, world.contacts, world.respawnPoints, world.feet)
        && areValid(world.walks, world.companions, world.slides)
        && isWithin({world.field.width, world.field.depth, world.field.height}, kMaxSpeed) && isValidCamera
        && isValidHud && areAll(world.cellEdits, isValidEdit) && areAll(world.followed, isValidFollowed)
        && areAll(world.events.runs, isValidRun) && areAll(world.memory.maps(), isValidMemory);
}

} // namespace

Bytes bytesOf(const MatchState& state)
{
    Writer writer;
    writer.write(state);
    return writer.take();
}

std::optional<World> worldFrom(std::shared_ptr<const Blueprint> blueprint, std::span<const std::uint8_t> bytes)
{
    World world(std::move(blueprint), {});
    // Only the changed cells are written, so the map comes first. Its index is the state's first member.
    Reader(bytes).read(world.mapIndex);
    if (!isMapOf(world.blueprint(), world.mapIndex))
        return std::nullopt;
    if (world.mapIndex != kNoMap)
        world.ground = Ground(world.mapAt(world.mapIndex), world.blueprint().substances);

    Reader reader(bytes);
    reader.read(static_cast<MatchState&>(world));
    if (!reader.expect(reader.bytesLeft() == 0) || !isValid(world))
        return std::nullopt;
    world.queue.triggers = std::make_shared<const TriggerIndex>(world.blueprint(), world.map());
    for (std::vector<Run>* runs : {&world.events.runs, &world.hud.bars}) {
        for (Run& run : *runs)
            run.map = run.home == world.mapIndex ? world.ground.sharedMap() : world.mapAt(run.home);
    }
    for (const Run& run : world.events.runs)
        world.queue.busy.emplace(run.home, run.listener);
    return world;
}

std::uint64_t hashOf(const MatchState& state, std::u16string_view scriptPart)
{
    Hasher hasher;
    hasher.addBytes(bytesOf(state));
    state.ground.addCellsTo(hasher);
    hasher.addText(scriptPart);
    return hasher.value();
}

} // namespace tsumiki::core
