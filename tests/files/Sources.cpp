#include "tests/files/Sources.h"

#include "project/storage/Files.h"
#include "tests/files/Glb.h"
#include "tests/files/MediaFiles.h"
#include "tests/files/Samples.h"

#include <QHash>
#include <QTemporaryDir>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>

namespace tsumiki {

using namespace pieces;

QByteArray voxOfTwoBars()
{
    return voxFile(voxBar({1, 1, 1}) + voxGroup(0, {1, 2}) + voxShape(1, {{0, 0}})
                   + voxTransform(2, 1, {{{"_t", "0 0 10"}}}));
}

QByteArray voxOfEverything()
{
    return voxFile(voxBar({1, 2}) + voxBar({3}) + voxGroup(0, {1}) + voxShape(2, {{0, 0}, {1, 1}}, {{"_loop", "1"}})
                   + voxTransform(1, 2, {{{"_r", "49"}}, {{"_f", "3"}, {"_t", "4 0 0"}}}, {{"_name", "a"}})
                   + voxChunk("MATL", longs({2}) + voxKeys({{"_type", "_glass"}, {"_trans", "0.5"}}))
                   + voxChunk("MATT", longs({3, 3, 0x3f000000, 32, 0x3f800000}))
                   + voxChunk("rOBJ", voxKeys({{"_type", "_setting"}, {"_scale", "1 1 3"}})));
}

QByteArray asepriteOfADot(quint8 red)
{
    return aseFile({.size = {2, 1}, .milliseconds = {50, 70}},
                   {aseLayer() + aseLayer({.flags = 0}) + aseTag("walk", 0, 1) + aseCel({0}, octets({red, 0, 0, 255}))
                        + aseCel({1}, octets({0, 255, 0, 255})),
                    aseLinkedCel({.x = 1}, 0)});
}

QByteArray asepriteOfEverything()
{
    return aseFile({.size = {4, 2}, .bits = 8, .pixel = {1, 2}},
                   {aseChunk(0x2007, shorts({1, 1}) + longs({65'536, 0, 0})) + asePalette({"abcd", "efgh"})
                        + aseTileset(2, {2, 2}, octets({0, 0, 0, 0, 1, 0, 1, 1})) + aseLayer()
                        + aseLayer({.type = 1, .blend = 12}) + aseLayer({.type = 2, .level = 1})
                        + aseTag("a", 0, 1, 2, 3) + aseSlice(0, 0, 1, 1) + aseCel({.z = 1}, octets({1}))
                        + aseTilemapCel({2}, {1, 0x20000001}),
                    aseLinkedCel({2}, 0)});
}

QByteArray wavOfTwoLoops()
{
    const QByteArray id3
        = "ID3" + octets({3, 0, 0, 0, 0, 0, 23}) + "TXXX" + octets({0, 0, 0, 13, 0, 0, 0}) + "LOOPSTART" + '\0' + "10";
    const QByteArray chunks = wavOf(9, 900, 8000).mid(8) + "smpl" + longs({60}) + samplerLoop(5, 850) + "id3 "
        + longs({id3.size()}) + id3 + '\0';
    return "RIFF" + longs({chunks.size()}) + chunks;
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
