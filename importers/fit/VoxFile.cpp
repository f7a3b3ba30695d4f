#include "importers/fit/VoxFile.h"

#include "common/SizeLimits.h"
#include "importers/fit/ByteReader.h"
#include "importers/fit/Model.h"

#include <QHash>

#include <cmath>
#include <span>

namespace tsumiki {
namespace {

using VoxAttributes = QHash<QByteArray, QByteArray>;

void requireOfVox(bool holds)
{
    if (!holds)
        throw gltf::Fault(fill(Text::tr("its %1 data does not decode"), "MagicaVoxel"));
}

/// What a file with no palette means: a cube of six levels without its black, then ramps of red, green, blue and grey.
std::array<VoxFile::Surface, 256> defaultSurfaces()
{
    std::array<VoxFile::Surface, 256> surfaces{};
    std::size_t next = 1;
    for (int at = 0; at < 215; ++at)
        surfaces[next++].colour = qRgb(255 - at / 36 * 51, 255 - at / 6 % 6 * 51, 255 - at % 6 * 51);
    for (const QRgb ramp : {0x110000, 0x001100, 0x000011, 0x111111}) {
        for (const QRgb level : {14, 13, 11, 10, 8, 7, 5, 4, 2, 1})
            surfaces[next++].colour = ramp * level;
    }
    return surfaces;
}

VoxAttributes attributesFrom(ByteReader& chunk)
{
    VoxAttributes attributes;
    for (auto left = chunk.read<qint32>(); left > 0; --left) {
        const QByteArray key = chunk.take(chunk.read<qint32>()).toByteArray();
        attributes[key] = chunk.take(chunk.read<qint32>()).toByteArray();
    }
    return attributes;
}

/// A rotation is a byte: the column of the 1 in each of the first two rows, and each row's sign.
QMatrix4x4 placeOfKey(const VoxAttributes& key)
{
    const int turn = key.value("_r", "4").toInt();
    const VoxFile::Cell columns{turn & 3, turn >> 2 & 3, 3 - (turn & 3) - (turn >> 2 & 3)};
    requireOfVox(std::is_permutation(columns.begin(), columns.end(), VoxFile::Cell{0, 1, 2}.begin()));
    QMatrix4x4 place;
    for (int row = 0; row < 3; ++row) {
        place.setRow(row, {0, 0, 0, static_cast<float>(key["_t"].split(' ').value(row).toShort())});
        place(row, columns[row]) = (turn >> (4 + row) & 1) != 0 ? -1 : 1;
    }
    return place;
}

/// A material keeps the settings of the types that it once had, so only its present type's count. Older files have one
/// `_weight` for whichever type it is.
VoxFile::Surface surfaceOfMaterial(QRgb colour, const VoxAttributes& material)
{
    const auto amount = [&](std::initializer_list<const char*> keys, double most = 1) {
        const auto* key = std::ranges::find_if(keys, [&](const char* each) { return material.contains(each); });
        const double value = key == keys.end() ? 0 : material[*key].toDouble();
        return value > 0 ? std::min(value, most) : 0;
    };
    const QByteArray type = material["_type"];
    if (type == "_glass")
        return {
            .colour = colour, .transparency = amount({"_trans", "_alpha", "_weight"}), .roughness = amount({"_rough"})};
    if (type == "_metal")
        return {.colour = colour, .metal = amount({"_metal", "_weight"}), .roughness = amount({"_rough"})};
    if (type == "_blend")
        return {colour, amount({"_trans", "_alpha"}), 0, amount({"_metal"}), amount({"_rough"})};
    if (type == "_emit") {
        const double glow = amount({"_emit", "_weight"}) * (1 + amount({"_flux"}, 4)) + amount({"_ldr", "_glow"});
        return {.colour = colour, .glow = std::min(glow, 1.0)};
    }
    constexpr double cloudTransparency = 0.5;
    return {.colour = colour, .transparency = type == "_media" ? cloudTransparency : 0};
}

/// The same as a `MATL` chunk would say, from the rest of the `MATT` that came before those.
VoxAttributes attributesOfOldMaterial(ByteReader& chunk)
{
    const QByteArray type = QByteArrayList{"_diffuse", "_metal", "_glass", "_emit"}.value(chunk.read<qint32>());
    VoxAttributes material{{"_type", type}, {"_weight", QByteArray::number(chunk.read<float>())}};
    auto bits = chunk.read<quint32>();
    for (const char* key : {"_plastic", "_rough", "_spec", "_ior", "_att", "_flux", "_glow"}) {
        if ((std::exchange(bits, bits >> 1) & 1) != 0)
            material[key] = QByteArray::number(chunk.read<float>());
    }
    return material;
}

/// Which of a node's keys holds at `frame`, and how far it is from there to the next.
template<typename Keys> auto keyAt(const Keys& keys, int frame, bool loops)
{
    const int first = keys.begin()->first;
    const int length = keys.rbegin()->first - first + 1;
    frame = loops ? first + ((frame - first) % length + length) % length : std::max(frame, first);
    const auto next = keys.upper_bound(frame);
    const auto key = std::prev(next);
    const int gap = next == keys.end() ? 0 : next->first - key->first;
    return std::pair(key, gap == 0 ? 0.0 : static_cast<double>(frame - key->first) / gap);
}

} // namespace

struct VoxFile::Walk {
    int frame = 0;
    int objects = 0;
    qint64 visits = 0;
    std::vector<Placement> placements = {};
};

VoxFile::VoxFile(QByteArrayView bytes) : surfaces(defaultSurfaces())
{
    ByteReader file(bytes);
    requireOfVox(file.take(4) == "VOX ");
    file.take(12);
    for (ByteReader chunks(file.take(file.read<qint32>())); !chunks.rest().isEmpty();) {
        const QByteArrayView id = chunks.take(4);
        const auto length = chunks.read<qint32>();
        chunks.take(4);
        readChunk(id, chunks.take(length));
    }
    // Before there were scenes, a file's shapes were the frames of one.
    if (m_nodes.empty()) {
        m_lastFrame = std::max(static_cast<int>(shapes.size()) - 1, 0);
        for (int frame = 0; frame <= m_lastFrame; ++frame)
            m_nodes[0].shapes[frame] = frame;
    }
}

// `IMAP` and `NOTE` only arrange the editor's palette, and the other chunks set its cameras, lights and timeline.
void VoxFile::readChunk(QByteArrayView id, QByteArrayView body)
{
    ByteReader chunk(body);
    if (id == "SIZE") {
        m_nextSize = {chunk.read<qint32>(), chunk.read<qint32>(), chunk.read<qint32>()};
    } else if (id == "XYZI") {
        shapes.push_back({m_nextSize, chunk.take(4 * qint64{chunk.read<qint32>()})});
    } else if (id == "RGBA") {
        for (Surface& surface : std::span(surfaces).subspan(1)) {
            const QByteArrayView rgba = chunk.take(4);
            surface.colour = qRgb(rgba[0], rgba[1], rgba[2]);
        }
    } else if (id == "MATL" || id == "MATT") {
        Surface& surface = surfaces[chunk.read<quint32>() % surfaces.size()];
        surface
            = surfaceOfMaterial(surface.colour, id == "MATL" ? attributesFrom(chunk) : attributesOfOldMaterial(chunk));
    } else if (id == "LAYR") {
        if (const auto layer = chunk.read<qint32>(); attributesFrom(chunk).value("_hidden") == "1")
            m_hiddenLayers.insert(layer);
    } else if (id == "rOBJ") {
        const VoxAttributes settings = attributesFrom(chunk);
        for (int axis = 0; axis < 3 && settings["_type"] == "_setting"; ++axis) {
            const float length = settings["_scale"].split(' ').value(axis).toFloat();
            voxelScale[axis] = length > 0.001F && length < 1000 ? length : 1;
        }
    } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
        readNode(id, body);
    }
}

void VoxFile::readNode(QByteArrayView id, QByteArrayView body)
{
    ByteReader chunk(body);
    Node& node = m_nodes[chunk.read<qint32>()];
    const VoxAttributes attributes = attributesFrom(chunk);
    node.name = QString::fromUtf8(attributes["_name"]);
    node.isHidden = attributes["_hidden"] == "1";
    node.loops = attributes["_loop"] == "1";
    if (id == "nTRN") {
        node.children = {chunk.read<qint32>()};
        chunk.take(4);
        node.layer = chunk.read<qint32>();
    }
    const auto count = chunk.read<qint32>();
    for (int index = 0; index < count; ++index) {
        const int number = id == "nTRN" ? 0 : chunk.read<qint32>();
        if (id == "nGRP") {
            node.children.push_back(number);
            continue;
        }
        const VoxAttributes key = attributesFrom(chunk);
        const int frame = key.contains("_f") ? key["_f"].toUShort() : index;
        m_lastFrame = std::max(m_lastFrame, count > 1 ? frame : 0);
        if (id == "nTRN")
            node.places[frame] = placeOfKey(key);
        else
            node.shapes[frame] = number;
    }
}

std::vector<std::vector<VoxFile::Placement>> VoxFile::frames() const
{
    std::vector<std::vector<Placement>> all;
    for (Walk walk; walk.frame <= m_lastFrame; ++walk.frame) {
        walk.objects = 0;
        visit(walk, 0, {}, 0);
        all.push_back(std::exchange(walk.placements, {}));
    }
    return all;
}

void VoxFile::visit(Walk& walk, int id, Placement placement, int depth) const
{
    constexpr int deepest = 64;
    requireOfVox(depth <= deepest && m_nodes.contains(id));
    if (++walk.visits > 200 * qint64{limits::kModelNodes})
        throw gltf::Unfit(tooManyVoxObjects());
    const Node& node = m_nodes.at(id);
    if (node.isHidden || m_hiddenLayers.contains(node.layer))
        return;
    if (!node.name.isEmpty())
        placement.name = node.name;
    if (!node.places.empty()) {
        // Between keys it moves by whole voxels, and keeps its turn.
        const auto [key, share] = keyAt(node.places, walk.frame, node.loops);
        QMatrix4x4 place = key->second;
        for (int axis = 0; axis < 3 && share > 0; ++axis)
            place(axis, 3)
                += static_cast<float>(std::round(share * (std::next(key)->second(axis, 3) - place(axis, 3))));
        placement.place *= place;
    }
    if (!node.shapes.empty()) {
        placement.object = walk.objects++;
        placement.shape = keyAt(node.shapes, walk.frame, node.loops).first->second;
        requireOfVox(placement.shape >= 0 && placement.shape < std::ssize(shapes));
        if (!shapes[placement.shape].voxels.isEmpty())
            walk.placements.push_back(placement);
    }
    for (const int child : node.children)
        visit(walk, child, placement, depth + 1);
}

QString tooManyVoxObjects()
{
    return Text::tr("it has too many objects or frames. Split the scene into several files.");
}

} // namespace tsumiki
