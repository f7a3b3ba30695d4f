#include "tests/files/MediaFiles.h"

namespace tsumiki::pieces {
namespace {

QByteArray withAseSize(const QByteArray& body)
{
    return longs({body.size() + 4}) + body;
}

QByteArray deflatedPiece(const QByteArray& bytes)
{
    return qCompress(bytes).mid(4);
}

QByteArray aseCelOfType(const AseCel& cel, int type, const QByteArray& data)
{
    return aseChunk(0x2005,
                    shorts({cel.layer, cel.x, 0}) + octets({cel.opacity}) + shorts({type, cel.z}) + QByteArray(5, '\0')
                        + data);
}

} // namespace

QByteArray aseChunk(int type, const QByteArray& body)
{
    return withAseSize(shorts({type}) + body);
}

QByteArray aseLayer(const AseLayer& layer)
{
    return aseChunk(0x2004,
                    shorts({layer.flags, layer.type, layer.level, 0, 0, layer.blend, layer.opacity, 0, 0})
                        + (layer.type == 2 ? longs({0}) : QByteArray()));
}

QByteArray aseCel(const AseCel& cel, const QByteArray& pixels, QSize size)
{
    return aseCelOfType(cel, 2, shorts({size.width(), size.height()}) + deflatedPiece(pixels));
}

QByteArray aseLinkedCel(const AseCel& cel, int frame)
{
    return aseCelOfType(cel, 1, shorts({frame}));
}

QByteArray aseTilemapCel(const AseCel& cel, const QList<qint64>& tiles)
{
    return aseCelOfType(cel, 3,
                        shorts({tiles.size(), 1, 32}) + longs({0x1fffffff, 0x80000000, 0x40000000, 0x20000000})
                            + QByteArray(10, '\0') + deflatedPiece(longs(tiles)));
}

QByteArray aseTileset(int count, QSize tile, const QByteArray& pixels)
{
    const QByteArray packed = deflatedPiece(pixels);
    return aseChunk(0x2023,
                    longs({0, 6, count}) + shorts({tile.width(), tile.height()}) + QByteArray(18, '\0')
                        + longs({packed.size()}) + packed);
}

QByteArray asePalette(const QByteArrayList& rgba)
{
    QByteArray body = longs({rgba.size(), 0, rgba.size() - 1, 0, 0});
    for (const QByteArray& colour : rgba)
        body += shorts({0}) + colour;
    return aseChunk(0x2019, body);
}

QByteArray aseTag(const QByteArray& name, int from, int to, int direction, int repeat)
{
    return aseChunk(0x2018,
                    shorts({1, 0, 0, 0, 0, from, to}) + octets({direction})
                        + shorts({repeat, 0, 0, 0, 0, 0, name.size()}) + name);
}

QByteArray aseSlice(int x, int y, int pivotX, int pivotY)
{
    return aseChunk(0x2022, longs({1, 3, 0}) + shorts({0}) + longs({0, x, y, 3, 3, 1, 1, 1, 1, pivotX, pivotY}));
}

QByteArray aseFile(const AseHeader& header, const QByteArrayList& frames)
{
    QByteArray file = longs({0})
        + shorts({0xa5e0, frames.size(), header.size.width(), header.size.height(), header.bits})
        + longs({header.flags}) + shorts({80}) + longs({0, 0, header.clearIndex})
        + octets({0, 0, header.pixel.width(), header.pixel.height()});
    file = file.leftJustified(128, '\0');
    for (int frame = 0; frame < frames.size(); ++frame)
        file += withAseSize(shorts({0xf1fa, 0, header.milliseconds.value(frame), 0, 0, 0}) + frames[frame]);
    return file;
}

QByteArray voxChunk(const char* id, const QByteArray& body)
{
    return id + longs({body.size(), 0}) + body;
}

QByteArray voxKeys(const VoxKeys& keys)
{
    QByteArray bytes = longs({keys.size()});
    for (const auto& [key, value] : keys.toStdMap())
        bytes += longs({key.size()}) + key + longs({value.size()}) + value;
    return bytes;
}

QByteArray voxBar(const QList<int>& colours)
{
    QByteArray voxels = longs({colours.size()});
    for (int x = 0; x < colours.size(); ++x)
        voxels += octets({x, 0, 0, colours[x]});
    return voxChunk("SIZE", longs({colours.size(), 1, 1})) + voxChunk("XYZI", voxels);
}

QByteArray voxTransform(int id, int child, const QList<VoxKeys>& frames, const VoxKeys& attributes, int layer)
{
    QByteArray body = longs({id}) + voxKeys(attributes) + longs({child, -1, layer, frames.size()});
    for (const VoxKeys& frame : frames)
        body += voxKeys(frame);
    return voxChunk("nTRN", body);
}

QByteArray voxShape(int id, const QMap<int, int>& bars, const VoxKeys& attributes)
{
    QByteArray body = longs({id}) + voxKeys(attributes) + longs({bars.size()});
    for (const auto& [frame, bar] : bars.toStdMap())
        body += longs({bar}) + voxKeys({{"_f", QByteArray::number(frame)}});
    return voxChunk("nSHP", body);
}

QByteArray voxGroup(int id, const QList<qint64>& children)
{
    return voxChunk("nGRP", longs({id, 0, children.size()}) + longs(children));
}

QByteArray voxFile(const QByteArray& chunks)
{
    return "VOX " + longs({200}) + "MAIN" + longs({0, chunks.size()}) + chunks;
}

QByteArray samplerLoop(qint64 first, qint64 last, int type)
{
    return longs({0, 0, 0, 60, 0, 0, 0, 1, 0, 0, type, first, last, 0, 0});
}

} // namespace tsumiki::pieces
