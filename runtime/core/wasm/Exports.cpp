// The core's C interface, as WebAssembly exports. `runtime/script/src/rules/core.ts` declares the same functions.
// One instance holds one match. A function that returns `const int*` gives a list whose first value is its length;
// it lasts until the next call.

#include "Hits.h"
#include "Mesher.h"
#include "Picking.h"
#include "Raycast.h"
#include "Tape.h"
#include "World.h"

#include <memory>

#define EXPORT extern "C" __attribute__((visibility("default")))

using namespace tsumiki::core;

namespace {

std::unique_ptr<World> world;
Tape tape;
Bytes bytes;
std::vector<int> values;

const int* list(std::initializer_list<int> items)
{
    values.assign(1, static_cast<int>(items.size()));
    values.insert(values.end(), items);
    return values.data();
}

int addressOf(const void* data)
{
    return static_cast<int>(reinterpret_cast<std::uintptr_t>(data));
}

int orDefault(int value, int fallback)
{
    return value < 0 ? fallback : value;
}

} // namespace

/// Room for the bytes that the next call reads.
EXPORT std::uint8_t* reserveBytes(int size)
{
    bytes.resize(size);
    return bytes.data();
}

EXPORT const int* limits()
{
    return list({kMaxEntities, kMaxCoordinate, kMaxSpeed, static_cast<int>(kMaxHits)});
}

// The match

EXPORT void createWorld(std::uint32_t seed, int camera, int rounds, int countdownSeconds, int width, int depth,
                        int height)
{
    world.reset();
    world = std::make_unique<World>(MatchSetup{
        seed, static_cast<CameraMode>(camera), rounds, countdownSeconds * kTicksPerSecond, {width, depth, height}});
}

EXPORT const int* flow()
{
    const MatchFlow& match = world->flow();
    return list({static_cast<int>(match.phase()), match.tick(), match.step(), match.round(), match.waitLeft(),
                 match.winner(), match.wins(0), match.wins(1)});
}

EXPORT int phase()
{
    return static_cast<int>(world->flow().phase());
}
EXPORT int roundTick()
{
    return world->flow().tick();
}
EXPORT int matchStep()
{
    return world->flow().step();
}
EXPORT bool waitTick()
{
    return world->flow().wait();
}
EXPORT void endRound(int winner)
{
    world->flow().endRound(winner);
}
EXPORT void endMatch(int winner)
{
    world->flow().endMatch(winner);
}
/// A negative `fov` gives the camera back to its mode.
EXPORT void steerCamera(int x, int y, int z, int yaw, int pitch, int fov)
{
    world->steerCamera(fov < 0 ? std::nullopt : std::optional(CameraPose{{x, y, z}, {yaw, pitch}, fov}));
}
EXPORT void readInput()
{
    world->readInput();
}
EXPORT void steer()
{
    world->steer();
}
EXPORT void moveBodies()
{
    world->move();
}
EXPORT void adoptFacings()
{
    world->adoptFacings();
}
EXPORT int randomBelow(int count)
{
    return world->random().below(count);
}
EXPORT double randomFraction()
{
    return world->random().next() / 4294967296.0;
}

/// Of the world and of the reserved bytes, which hold the game's own data.
EXPORT std::uint64_t hash()
{
    Hasher hasher;
    world->addTo(hasher);
    hasher.addBytes(bytes);
    return hasher.value();
}

// Entities

/// A negative value stands for the default.
EXPORT int addKind(int body, int radius, int height, int speed, int jump, int gravity, int max, int behaviour,
                   int range)
{
    const Kind usual;
    return world->entities().addKind(
        {static_cast<Body>(body), orDefault(radius, usual.radius), orDefault(height, usual.height),
         orDefault(speed, usual.speed), orDefault(jump, usual.jump), orDefault(gravity, usual.gravity),
         orDefault(max, usual.max), static_cast<Behaviour>(behaviour), orDefault(range, usual.range)});
}

EXPORT const int* entityCells()
{
    return world->entities().cells();
}
EXPORT int heightOf(int slot)
{
    return world->entities().heightOf(slot);
}

EXPORT bool isWalker(int slot)
{
    return world->entities().kindOf(slot).body == Body::Walker;
}
EXPORT int spawn(int kind)
{
    return world->entities().spawn(kind).value_or(-1);
}
EXPORT void removeEntity(int slot)
{
    world->entities().remove(slot);
}
EXPORT void restartIds()
{
    world->entities().restartIds();
}
EXPORT void rest(int slot)
{
    world->rest(slot);
}

/// Slots in pairs, or null when there are too many.
EXPORT const int* hits(int kindA, int kindB)
{
    const auto found = findHits(world->entities(), kindA, kindB);
    if (!found)
        return nullptr;
    values.assign(1, static_cast<int>(2 * found->size()));
    for (const Hit& hit : *found)
        values.insert(values.end(), {hit.slotA, hit.slotB});
    return values.data();
}

// The map

EXPORT void loadMap(int width, int depth)
{
    world->loadMap(Heightmap(width, depth, bytes));
}
EXPORT void editCell(int column, int row, int height)
{
    world->editCell({column, row}, height);
}
EXPORT void liftBuried()
{
    world->liftBuried();
}

EXPORT void patchMap(int column, int row, int width, int depth)
{
    world->patchMap({column, row}, Heightmap(width, depth, bytes));
}
EXPORT bool setHeight(int x, int z, int blocks)
{
    return world->setHeight(x, z, blocks);
}
EXPORT const int* field()
{
    return list({world->field().width, world->field().depth, world->field().height});
}

EXPORT int heightAt(int x, int z)
{
    const auto cell = world->map().cellAt(x, z);
    return cell ? world->map().at(*cell) : 0;
}

/// Column, row, width, depth, and the address of those cells' heights. Empty when nothing changed.
EXPORT const int* takeChangedCells()
{
    const CellRect area = world->takeChangedCells();
    if (area.isEmpty())
        return list({});
    const Heightmap patch = world->map().copy(area);
    bytes.assign(patch.heights().begin(), patch.heights().end());
    return list({area.column, area.row, area.width, area.depth, addressOf(bytes.data())});
}

/// The first column and row of the chunks whose meshes depend on these cells, and the ends of both.
EXPORT const int* chunksOver(int column, int row, int width, int depth)
{
    const CellRect chunks = chunksAffectedBy(world->map(), {column, row, width, depth});
    return list({chunks.column, chunks.row, chunks.endColumn(), chunks.endRow()});
}

/// The addresses at which its vertices start and end, and those of its indices.
EXPORT const int* meshChunk(int column, int row)
{
    static TerrainMesh mesh;
    mesh = meshTerrain(world->map(), cellsOfChunk(world->map(), {column, row}));
    return list({addressOf(mesh.vertices.data()), addressOf(mesh.vertices.data() + mesh.vertices.size()),
                 addressOf(mesh.indices.data()), addressOf(mesh.indices.data() + mesh.indices.size())});
}

EXPORT const int* raycastMap(int x, int y, int z, int towardX, int towardY, int towardZ)
{
    const auto hit = raycast(world->map(), {{x, y, z}, {towardX, towardY, towardZ}});
    if (!hit)
        return list({});
    const Vec3 centre = world->map().topOf(hit->cell);
    return list(
        {centre.x, centre.z, static_cast<int>(hit->face), hit->point.x, hit->point.y, hit->point.z, hit->distance});
}

// Picking. Each takes a ray's origin and direction, then the shape's centre, and gives the point, the distance, the
// face, u and v, or an empty list.

static const int* listOf(const std::optional<Pick>& pick)
{
    return pick ? list({pick->point.x, pick->point.y, pick->point.z, pick->distance, pick->face, pick->u, pick->v})
                : list({});
}

EXPORT const int* pickPlane(int x, int y, int z, int dx, int dy, int dz, int cx, int cy, int cz, int normalX,
                            int normalY, int normalZ)
{
    return listOf(pickPlane({{x, y, z}, {dx, dy, dz}}, {cx, cy, cz}, {normalX, normalY, normalZ}));
}

EXPORT const int* pickBox(int x, int y, int z, int dx, int dy, int dz, int cx, int cy, int cz, int width, int height,
                          int depth)
{
    return listOf(pickBox({{x, y, z}, {dx, dy, dz}}, {cx, cy, cz}, {width, height, depth}));
}

EXPORT const int* pickSphere(int x, int y, int z, int dx, int dy, int dz, int cx, int cy, int cz, int radius)
{
    return listOf(pickSphere({{x, y, z}, {dx, dy, dz}}, {cx, cy, cz}, radius));
}

// Input

/// The key whose name is in the reserved bytes, or -1.
EXPORT int findKey()
{
    return keyNamed({reinterpret_cast<const char*>(bytes.data()), bytes.size()}).value_or(-1);
}

/// The reserved bytes are from `packInput`.
EXPORT void recordInput(bool replaces)
{
    if (replaces)
        tape.clear();
    tape.append(bytes);
}
EXPORT void playInput()
{
    tape.play(world->flow().step(), world->input());
}

EXPORT void pushKey(int seat, int key, int down)
{
    world->input().push(seat, KeyChange{key, down != 0});
}
EXPORT void pushPointer(int seat, int x, int y)
{
    world->input().push(seat, Pointer{x, y});
}
EXPORT void pushWheel(int seat, int notches)
{
    world->input().push(seat, WheelTurn{notches});
}
EXPORT void pushLook(int seat, int yaw, int pitch)
{
    world->input().push(seat, Look{yaw, pitch});
}
EXPORT void pushRay(int seat, int x, int y, int z, int towardX, int towardY, int towardZ)
{
    world->input().push(seat, Ray{{x, y, z}, {towardX, towardY, towardZ}});
}

/// Bit 0 is down, bit 1 pressed and bit 2 released.
EXPORT int keyState(int seat, int key)
{
    const SeatInput& input = world->input().seat(seat);
    return (input.isDown(key) ? 1 : 0) | (input.wasPressed(key) ? 2 : 0) | (input.wasReleased(key) ? 4 : 0);
}

/// x, y, dx, dy, wheel, the ray's six values and, where it meets the ground, x and z.
EXPORT const int* pointerState(int seat)
{
    const SeatInput& input = world->input().seat(seat);
    const Ray ray = world->pointerRay(seat);
    list({input.pointer().x, input.pointer().y, input.pointerMove().x, input.pointerMove().y, input.wheel(),
          ray.origin.x, ray.origin.y, ray.origin.z, ray.direction.x, ray.direction.y, ray.direction.z});
    if (const auto ground = groundPoint(ray)) {
        values.insert(values.end(), {ground->x, ground->z});
        values[0] += 2;
    }
    return values.data();
}

// Cameras

/// Yaw, pitch, how often the rules have turned the seat, and the id of the entity that its camera rides on.
EXPORT const int* seatLook(int seat)
{
    const Look look = world->input().seat(seat).look();
    return list({look.yaw, look.pitch, world->turnCount(seat), world->followedId(seat)});
}

static const int* listOf(const CameraPose& pose)
{
    return list({pose.position.x, pose.position.y, pose.position.z, pose.look.yaw, pose.look.pitch, pose.fovDegrees});
}

EXPORT const int* seatCamera(int seat, int yaw, int pitch, int alpha, int viewWidth, int viewHeight)
{
    return listOf(world->camera(seat, {yaw, pitch}, alpha, viewWidth, viewHeight));
}

EXPORT const int* homeCamera(int viewWidth, int viewHeight)
{
    return listOf(fixedCamera(world->field(), viewWidth, viewHeight));
}
