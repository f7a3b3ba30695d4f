#pragma once

#include <QMap>
#include <QSize>
#include <QtEndian>

/// The pieces of Aseprite, MagicaVoxel and sound files, written from their specifications.
namespace tsumiki::pieces {

/// Little-endian.
template<typename Number> QByteArray numbers(const QList<qint64>& values)
{
    QByteArray bytes;
    for (const qint64 value : values) {
        const auto stored = qToLittleEndian(static_cast<Number>(value));
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

inline constexpr auto octets = numbers<quint8>;
inline constexpr auto shorts = numbers<qint16>;
inline constexpr auto longs = numbers<qint32>;

struct AseLayer {
    /// 1 is visible, 8 the background, and 64 a reference.
    int flags = 1;
    /// 1 is a group, and 2 a tilemap of tileset 0.
    int type = 0;
    int level = 0;
    int blend = 0;
    int opacity = 255;
};
struct AseCel {
    int layer = 0;
    int x = 0;
    int opacity = 255;
    int z = 0;
};
struct AseHeader {
    QSize size{1, 1};
    int bits = 32;
    /// With 1, layers' opacity counts, and with 2 that of groups.
    int flags = 3;
    int clearIndex = 0;
    QSize pixel{1, 1};
    /// Of each frame. With 0, they last the header's 80 ms.
    QList<int> milliseconds = {};
};

QByteArray aseChunk(int type, const QByteArray& body);
QByteArray aseLayer(const AseLayer& layer = AseLayer());
QByteArray aseCel(const AseCel& cel, const QByteArray& pixels, QSize size = {1, 1});
QByteArray aseLinkedCel(const AseCel& cel, int frame);
/// A row of tiles. The top three bits of each number flip it across, down and diagonally.
QByteArray aseTilemapCel(const AseCel& cel, const QList<qint64>& tiles);
QByteArray aseTileset(int count, QSize tile, const QByteArray& pixels);
QByteArray asePalette(const QByteArrayList& rgba);
QByteArray aseTag(const QByteArray& name, int from, int to, int direction = 0, int repeat = 0);
/// With nine patches. The pivot is measured from its corner.
QByteArray aseSlice(int x, int y, int pivotX, int pivotY);
/// Each frame is its chunks.
QByteArray aseFile(const AseHeader& header, const QByteArrayList& frames);

using VoxKeys = QMap<QByteArray, QByteArray>;

QByteArray voxChunk(const char* id, const QByteArray& body);
QByteArray voxKeys(const VoxKeys& keys);
/// A bar along x, of a voxel in each of those colours.
QByteArray voxBar(const QList<int>& colours);
QByteArray voxTransform(int id, int child, const QList<VoxKeys>& frames, const VoxKeys& attributes = {}, int layer = 0);
/// Its bars, by the frame at which each begins.
QByteArray voxShape(int id, const QMap<int, int>& bars, const VoxKeys& attributes = {});
QByteArray voxGroup(int id, const QList<qint64>& children);
QByteArray voxFile(const QByteArray& chunks);

/// The body of a WAV file's `smpl` chunk. `type` 1 goes back and forth.
QByteArray samplerLoop(qint64 first, qint64 last, int type = 0);

} // namespace tsumiki::pieces
