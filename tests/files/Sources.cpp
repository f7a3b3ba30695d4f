#include "tests/files/Sources.h"

#include "project/storage/Files.h"
#include "tests/files/Glb.h"

#include <QHash>
#include <QTemporaryDir>
#include <QtEndian>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>

namespace tsumiki {
namespace {

template<typename Number> QByteArray numbers(std::initializer_list<int> values)
{
    QByteArray bytes;
    for (const int value : values) {
        const auto stored = qToLittleEndian(static_cast<Number>(value));
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

const auto octets = numbers<quint8>;
const auto shorts = numbers<qint16>;
const auto longs = numbers<qint32>;

int lengthOf(const QByteArray& bytes)
{
    return static_cast<int>(bytes.size());
}

} // namespace

QByteArray voxOfTwoBars()
{
    const auto chunk = [](const char* id, const QByteArray& body) -> QByteArray {
        return id + longs({lengthOf(body), 0}) + body;
    };
    const QByteArray chunks = chunk("SIZE", longs({3, 1, 1}))
        + chunk("XYZI", longs({3}) + octets({0, 0, 0, 1, 1, 0, 0, 1, 2, 0, 0, 1}))
        + chunk("nGRP", longs({0, 0, 2, 1, 2})) + chunk("nSHP", longs({1, 0, 1, 0, 0}))
        + chunk("nTRN", longs({2, 0, 1, -1, 0, 1, 1, 2}) + "_t" + longs({6}) + "0 0 10");
    return "VOX " + longs({200}) + "MAIN" + longs({0, lengthOf(chunks)}) + chunks;
}

QByteArray asepriteOfADot(quint8 red)
{
    const auto sized = [](const QByteArray& body) -> QByteArray { return longs({lengthOf(body) + 4}) + body; };
    const auto layer = [&](int flags) { return sized(shorts({0x2004, flags, 0, 0, 0, 0, 0, 255, 0, 0})); };
    const auto cel = [&](int index, int x, int type, const QByteArray& data) {
        return sized(shorts({0x2005, index, x, 0}) + octets({255}) + shorts({type, 0}) + QByteArray(5, '\0') + data);
    };
    const auto dot = [](int r, int g) -> QByteArray {
        return shorts({1, 1}) + qCompress(octets({r, g, 0, 255})).mid(4);
    };
    const QByteArray tags = sized(shorts({0x2018, 1, 0, 0, 0, 0, 0, 1}) + QByteArray(13, '\0') + shorts({4}) + "walk");
    return (longs({0}) + shorts({0xa5e0, 2, 2, 1, 32}) + longs({1})).leftJustified(128, '\0')
        + sized(shorts({0xf1fa, 5, 50, 0, 5, 0}) + layer(1) + layer(0) + tags + cel(0, 0, 2, dot(red, 0))
                + cel(1, 0, 2, dot(0, 255)))
        + sized(shorts({0xf1fa, 1, 70, 0, 1, 0}) + cel(0, 1, 1, shorts({0})));
}

QByteArray gifOfTwoDots()
{
    const auto frame = [](int packedPixel) -> QByteArray {
        const QByteArray timing = octets({0x21, 0xf9, 4, 0}) + shorts({10, 0});
        return timing + ',' + shorts({0, 0, 1, 1}) + octets({0, 2, 2, packedPixel, 1, 0});
    };
    return "GIF89a" + shorts({1, 1}) + octets({0x80, 0, 0, 255, 0, 0, 0, 0, 255}) + frame(0x44) + frame(0x4c) + ';';
}

QByteArray hillsAs(const QString& ending)
{
    const QByteArray glb = Glb::hills(3).bytes();
    Assimp::Importer importer;
    Assimp::Exporter exporter;
    const aiScene* scene = importer.ReadFileFromMemory(glb.constData(), glb.size(), 0, "glb");
    // FBX is as text, because Assimp cannot read the binary one that it writes.
    const QString format = QHash<QString, QString>{{"dae", "collada"}, {"fbx", "fbxa"}}.value(ending, ending);
    const QTemporaryDir folder;
    const QString path = folder.filePath("hills." + ending);
    if (scene)
        exporter.Export(scene, format.toStdString(), path.toStdString());
    return readFile(path, 1 << 20).value_or(QByteArray());
}

} // namespace tsumiki
