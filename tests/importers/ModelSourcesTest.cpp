#include "editor/importing/Import.h"
#include "importers/fit/Metadata.h"
#include "importers/fit/ModelLoad.h"
#include "importers/fit/Terms.h"
#include "media/ModelNames.h"
#include "media/ModelShape.h"
#include "project/model/Credits.h"
#include "tests/files/Glb.h"
#include "tests/files/MediaFiles.h"
#include "tests/files/Samples.h"
#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

using namespace tsumiki;
using namespace tsumiki::pieces;

/// What comes in of MagicaVoxel, VRM and glTF files, and their terms.
class ModelSourcesTest : public QObject {
    Q_OBJECT

    static ImportedFile imported(const QString& name, const QByteArray& file, const Project& project = {})
    {
        const QTemporaryDir folder;
        putFiles(folder.path(), {{name, file}});
        ImportProgress progress;
        return planImport(project, {folder.filePath(name)}, true, progress).at(0);
    }
    static gltf::Model modelOfVox(const QByteArray& chunks)
    {
        return gltf::loadFitted(imported("a.vox", voxFile(chunks)).bytes);
    }

    /// A node's property at that time of the first clip, as whole numbers.
    static QList<int> valueAt(gltf::Model& model, int node, const char* path, double seconds)
    {
        std::vector<double> value = model.items("nodes").at(node).at(path);
        const Json clip = model.items("animations").at(0);
        for (const Json& channel : clip["channels"]) {
            if (channel["target"]["node"] != node || channel["target"]["path"] != path)
                continue;
            const Json& sampler = clip["samplers"][channel["sampler"].get<int>()];
            const auto key = std::ranges::count_if(model.read(sampler["input"]).parts,
                                                   [&](double time) { return time <= seconds; });
            value = model.read(sampler["output"]).picked({static_cast<unsigned>(key - 1)}).parts;
        }
        return {qRound(value[0]), qRound(value[1]), qRound(value[2])};
    }
    /// For each tenth of a second, the nodes that show.
    static QStringList showings(gltf::Model& model, int nodes, int frames)
    {
        QStringList shown(frames);
        for (int at = 0; at < nodes * frames; ++at) {
            if (const int frame = at / nodes; valueAt(model, at % nodes, "scale", (frame + 0.5) / 10)[1] == 1)
                shown[frame] += QString::number(at % nodes);
        }
        return shown;
    }

    static Glb vrmWith(bool isOld, const char* meta)
    {
        Glb vrm = Glb::vrm(isOld);
        vrm.json["extensions"].front()["meta"] = Json::parse(meta);
        return vrm;
    }
    static Terms termsOfAsset(const char* members)
    {
        Glb glb = Glb::banner();
        glb.json["asset"].update(Json::parse(members));
        return Terms::of("a.glb", withoutMetadata(glb.bytes()));
    }

private Q_SLOTS:
    void voxelsKeepTheirGlassGlowAndMetal()
    {
        const auto material
            = [](int colour, const VoxKeys& keys) { return voxChunk("MATL", longs({colour}) + voxKeys(keys)); };
        gltf::Model model = modelOfVox(
            voxBar({1, 2, 2, 3, 4, 5}) + voxChunk("RGBA", octets({255, 0, 0, 255}).repeated(256))
            + voxChunk("IMAP", QByteArray(256, '\7')) + material(1, {{"_type", "_diffuse"}, {"_emit", "1"}})
            + material(2, {{"_type", "_glass"}, {"_trans", "0.5"}})
            + material(3, {{"_type", "_emit"}, {"_emit", "0.25"}, {"_flux", "1"}})
            + material(4, {{"_type", "_metal"}, {"_weight", "0.75"}, {"_rough", "0.5"}})
            + voxChunk("MATT", longs({5, 2, 0x3e800000, 0})));
        QStringList surfaces;
        for (const Json* primitive : model.primitives()) {
            const Json surface = model.items("materials").at(primitive->at("material"));
            const auto number
                = [&](const char* path, double absent) { return surface.value(Json::json_pointer(path), absent); };
            surfaces << fill("%1 faces, %2 %3, glow %4, metal %5", model.read(primitive->at("indices")).count() / 6,
                             surface.value("alphaMode", QString("OPAQUE")),
                             number("/pbrMetallicRoughness/baseColorFactor/3", 1), number("/emissiveFactor/0", 0),
                             number("/pbrMetallicRoughness/metallicFactor", 1));
        }
        // What lies against glass has a face there.
        surfaces.sort();
        QCOMPARE(surfaces,
                 (QStringList{"4 faces, BLEND 0.5, glow 0, metal 0", "5 faces, BLEND 0.75, glow 0, metal 0",
                              "5 faces, OPAQUE 1, glow 0, metal 0.75", "5 faces, OPAQUE 1, glow 0.5, metal 0",
                              "6 faces, OPAQUE 1, glow 0, metal 0"}));
    }

    void aVoxelSceneIsTurnedMirroredScaledAndHidden()
    {
        const ImportedFile scene
            = imported("a.vox",
                       voxFile(voxBar({1, 1, 1, 1, 1}) + voxGroup(0, {1, 2, 3})
                               + voxShape(9, {{0, 0}})
                               // Its x becomes -y, and its y becomes -x.
                               + voxTransform(1, 9, {{{"_r", "49"}, {"_t", "0 20 0"}}}, {{"_name", "arm"}})
                               + voxTransform(2, 9, {{{"_t", "90 0 0"}}}, {{"_hidden", "1"}})
                               + voxTransform(3, 9, {{{"_t", "90 0 0"}}}, {}, 4)
                               + voxChunk("LAYR", longs({4}) + voxKeys({{"_hidden", "1"}}))
                               + voxChunk("rOBJ", voxKeys({{"_type", "_setting"}, {"_scale", "1 1 3"}}))));
        const ModelShape shape(scene.bytes);
        QList<int> bounds;
        for (int axis = 0; axis < 3; ++axis)
            bounds << qRound(10 * shape.low[axis]) << qRound(10 * shape.high[axis]);
        QCOMPARE(bounds, (QList{-1, 0, 0, 3, -22, -17}));
        QCOMPARE(ModelNames::ofGlb(scene.bytes).parts, QStringList{"arm"});
        QCOMPARE(scene.after.stats["animations"], 0);
    }

    void voxelFramesBecomeAClip()
    {
        const QByteArray bars = voxBar({1}) + voxBar({1, 1}) + voxBar({1, 1, 1});
        gltf::Model old = modelOfVox(voxChunk("PACK", longs({3})) + bars);
        QCOMPARE(showings(old, 3, 3), (QStringList{"0", "1", "2"}));

        gltf::Model model = modelOfVox(bars + voxGroup(0, {1, 3}) + voxShape(2, {{0, 0}, {3, 1}})
                                       + voxTransform(1, 2, {{{"_f", "0"}}, {{"_f", "4"}, {"_t", "8 0 0"}}})
                                       + voxShape(3, {{0, 0}, {1, 2}}, {{"_loop", "1"}}));
        QCOMPARE(showings(model, 4, 5), (QStringList{"02", "03", "02", "13", "12"}));
        QCOMPARE(valueAt(model, 0, "translation", 0.25), (QList{4, 0, 0}));
        QCOMPARE(guessRoles(ModelNames(model.json).clips).value("idle", QString()), "animation");
    }

    void aVoxelSceneThatHoldsItselfOrIsHugeIsRefused()
    {
        const auto fault = [](const QByteArray& chunks) {
            return imported("a.vox", voxFile(voxBar({1}) + chunks)).after.problems.at(0).message;
        };
        VERIFY_CONTAINS(fault(voxGroup(0, {0})), "MagicaVoxel data does not decode");
        VERIFY_CONTAINS(fault(voxShape(0, {{0, 1}})), "MagicaVoxel data does not decode");
        VERIFY_CONTAINS(fault(voxGroup(0, QList<qint64>(3000, 1)) + voxShape(1, {{0, 0}})), "too many objects");
    }

    void hiddenNodesAreNotDrawnUnlessAClipShowsThem()
    {
        const ImportedFile file = imported("a.glb", Glb::blinker().bytes());
        QCOMPARE(file.changes, QStringList{"Left out what is hidden in it."});
        QCOMPARE(ModelShape(file.bytes).extent()[0], 1.0);
        gltf::Model model = gltf::loadFitted(file.bytes);
        QVERIFY(model.items("nodes").at(4).contains("mesh"));
        QCOMPARE(valueAt(model, 4, "scale", 0.5) + valueAt(model, 4, "scale", 1), (QList{0, 0, 0, 1, 1, 1}));
    }

    void aVrmKeepsVertexColoursUnlessItsShaderIgnoresThem()
    {
        for (int sort = 0; sort < 4; ++sort) {
            const bool isOld = sort % 2 == 0;
            const bool isToon = sort >= 2;
            Glb vrm = Glb::vrm(isOld);
            Json& primitive = vrm.json["meshes"][0]["primitives"][0];
            primitive["attributes"]["COLOR_0"] = Json(primitive["attributes"]["POSITION"]);
            primitive["material"] = 0;
            vrm.json["materials"]
                = Json::parse(isToon && !isOld ? R"([{"extensions": {"VRMC_materials_mtoon": {}}}])" : "[{}]");
            if (isOld)
                vrm.json["extensions"]["VRM"]["materialProperties"][0]["shader"]
                    = isToon ? "VRM/MToon" : "VRM_USE_GLTFSHADER";
            QCOMPARE(imported("a.vrm", vrm.bytes()).bytes.contains("COLOR_0"), !isToon);
        }
    }

    void aVrmsTermsAreListedWithTheirDefaultsAndFillInItsCredit()
    {
        const ImportedFile file = imported("a.vrm",
                                           vrmWith(false, R"({"name": "Mia", "authors": ["Aki", "Bo"],
            "thirdPartyLicenses": "Hair\nby Cy", "commercialUsage": "personalProfit", "thumbnailImage": 0})")
                                               .bytes());
        for (const char* line :
             {"Author: Aki, Bo", "Who may use it: only its author", "Commercial use: only by individuals",
              "Politics and religion: not allowed", "Modification: not allowed", "Credit: required",
              "Redistribution, which sharing a game is: not allowed"})
            QVERIFY2(file.changes.contains(line), line);
        Project project;
        admit(project, {file});
        QCOMPARE(creditLinesOf(project), QStringList{"Mia, Aki, Bo, Hair by Cy (https://vrm.dev/licenses/1.0/)"});

        // Another model under that name brings its own, but what was typed stays.
        project.settings.licences["a.glb"] = "Asked in person";
        const QByteArray other = imported("a.vrm",
                                          vrmWith(true, R"({"author": "Di", "licenseName": "CC_BY",
            "otherPermissionUrl": "https://example.invalid/a"})")
                                              .bytes())
                                     .bytes;
        QCOMPARE(Terms::of("a.glb", other).licence, "CC BY, https://example.invalid/a");
        admit(project, {imported("a.glb", other, project)});
        QCOMPARE(creditLinesOf(project), QStringList{"Di (Asked in person)"});
    }

    void termsThatForbidSharingAreKnownEvenAfterAnExport()
    {
        const auto forbids = [](bool isOld, const char* meta) {
            return Terms::of("a.glb", withoutMetadata(imported("a.vrm", vrmWith(isOld, meta).bytes()).bytes))
                .forbidsSharing;
        };
        QVERIFY(forbids(false, "{}") && forbids(true, "{}")
                && forbids(true, R"({"licenseName": "Redistribution_Prohibited"})"));
        QVERIFY(forbids(
            true,
            R"({"licenseName": "Other", "otherLicenseUrl": "https://example.invalid/?redistribution=disallow"})"));
        QVERIFY(!forbids(
            true, R"({"licenseName": "Other", "otherLicenseUrl": "https://example.invalid/?redistribution=allow"})"));
        QVERIFY(!forbids(true, R"({"licenseName": "CC0"})"));
        QVERIFY(!forbids(false, R"({"allowRedistribution": true, "copyrightInformation": "All rights reserved"})"));
        for (const char* asset :
             {R"({"copyright": "Aki. Do not redistribute."})", R"({"copyright": "再配布は禁止です"})",
              R"({"copyright": "Aki, all rights reserved"})", R"({"extras": {"license": "SKETCHFAB Standard"}})",
              R"({"copyright": "Redistribution is not permitted"})"})
            QVERIFY2(termsOfAsset(asset).forbidsSharing, asset);
        for (const char* asset :
             {"{}", R"({"copyright": "Aki. Free to redistribute; resale is prohibited"})",
              R"({"copyright": "再配布可、販売禁止"})", R"({"extras": {"license": "CC-BY-4.0", "author": 7}})"})
            QVERIFY2(!termsOfAsset(asset).forbidsSharing, asset);
        const Terms stated = termsOfAsset(
            R"({"copyright": "2020", "extras": {"license": "CC-BY-4.0", "author": "Aki", "title": "Fox"}})");
        QCOMPARE((QStringList{stated.credit, stated.licence}), (QStringList{"Fox, Aki, 2020", "CC-BY-4.0"}));
    }

    void exportSaysWhenAModelMayNotBePassedOn()
    {
        const QTemporaryDir folder;
        putFiles(
            folder.path(),
            {{"kept.vrm", Glb::vrm(false).bytes()}, {"free.vrm", vrmWith(true, R"({"licenseName": "CC0"})").bytes()}});
        QCOMPARE(runProgram("tsumiki new game --template blank", folder.path()).status, 0);
        QCOMPARE(runProgram("tsumiki import game kept.vrm free.vrm --fit", folder.path()).status, 0);
        const Outcome exported = runProgram("tsumiki export game -o a.tsumiki", folder.path());
        QCOMPARE(exported.status, 0);
        VERIFY_CONTAINS(exported.messages, "Warning: kept.glb may not be passed on");
        QVERIFY(!exported.messages.contains("free.glb"));
    }
};

TSUMIKI_TEST(ModelSourcesTest)
#include "ModelSourcesTest.moc"
