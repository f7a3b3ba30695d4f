#include "importers/fit/Characters.h"
#include "editor/importing/Import.h"
#include "importers/fit/ModelLoad.h"
#include "importers/fit/Rig.h"
#include "importers/sheets/SheetMetadata.h"
#include "importers/sheets/Slicing.h"
#include "media/ModelNames.h"
#include "media/ModelShape.h"
#include "tests/files/Glb.h"
#include "tests/files/Samples.h"
#include "tests/files/Sources.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

#include <QPainter>

using namespace tsumiki;

/// Models and animations as people have them, dropped together.
class CharactersTest : public QObject {
    Q_OBJECT

    static constexpr auto kTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";

    static std::vector<ImportedFile> dropPaths(const QStringList& paths, const Project& project = {},
                                               const QString& onto = {})
    {
        ImportProgress progress;
        return planImport(project, paths, true, progress, onto);
    }

    /// Of a file in a folder, the folder is dropped. One whose name starts with `_` only lies beside the others.
    static std::vector<ImportedFile> drop(const FileSet& files, const Project& project = {}, const QString& onto = {})
    {
        const QTemporaryDir folder;
        QStringList paths;
        for (const auto& [name, bytes] : files) {
            QDir().mkpath(QFileInfo(folder.filePath(name)).path());
            if (writeFile(folder.filePath(name), bytes) && !name.startsWith('_'))
                paths << folder.filePath(name.section('/', 0, 0));
        }
        paths.removeDuplicates();
        return dropPaths(paths, project, onto);
    }

    static Json jsonOf(const ImportedFile& imported) { return gltf::splitGlb(imported.bytes).json; }
    static QString faultOf(const ImportedFile& imported)
    {
        return imported.isAdmitted() ? QString() : imported.after.problems[0].message;
    }

    static Glb still()
    {
        Glb glb = Glb::banner();
        glb.json.erase("animations");
        return glb;
    }

    static QByteArray clipFor(const char* bone, const char* name)
    {
        Glb glb = Glb::banner();
        glb.json["nodes"] = Json::array({{{"name", "Armature"}}, {{"name", bone}}});
        glb.json["animations"].erase(0);
        glb.json["animations"][0]["name"] = name;
        glb.json.erase("meshes");
        return glb.bytes();
    }

    /// The way from the left shoulder to its elbow as a clip starts.
    static QVector3D leftArmIn(const ImportedFile& imported, const QString& clip)
    {
        const gltf::Model model = gltf::loadFitted(imported.bytes);
        const gltf::Rig rig(model);
        const gltf::ClipPlayer player(model, model.json["animations"].at(ModelNames(model.json).clips.indexOf(clip)));
        const gltf::Pose pose = rig.inScene(player.poseAt(0, rig.rest));
        return (pose[3].translation - pose[2].translation).normalized();
    }

private Q_SLOTS:
    void rolesAreGuessedFromNames_data()
    {
        QTest::addColumn<QString>("clips");
        QTest::addColumn<QString>("roles");
        const auto row = [](const char* clips, const char* roles) { QTest::newRow(clips) << clips << roles; };
        row("2H_Melee_Idle,Jump_Idle,Idle,Walking_Backwards,Walking_A,Walking_B,Running_A,Hit_A",
            R"({"idle": "Idle", "walk": "Walking_A", "run": "Running_A", "jump": "Jump_Idle", "hurt": "Hit_A"})");
        row("Zombie|ZombieBite,Zombie|ZombieIdle,Zombie|ZombieWalk",
            R"({"idle": "Zombie|ZombieIdle", "walk": "Zombie|ZombieWalk", "attack": "Zombie|ZombieBite"})");
        row("Idle.001,FALL", R"({"idle": "Idle.001", "fall": "FALL"})");
        row("待機,歩き,走る", R"({"idle": "待機", "walk": "歩き", "run": "走る"})");
        row("Armature|Swim", R"({"walk": "Armature|Swim", "idle": "Armature|Swim"})");
        row("T-Pose,mixamo.com", R"({"idle": "mixamo.com", "walk": "mixamo.com"})");
        row("Open,Close", "{}");
    }

    void rolesAreGuessedFromNames()
    {
        QFETCH(QString, clips);
        QFETCH(QString, roles);
        QCOMPARE(toBytes(guessRoles(clips.split(','))), toBytes(Json::parse(roles.toUtf8())));
    }

    void clipsJoinTheirCharacterTogetherOrLater()
    {
        const std::vector<ImportedFile> together = drop({{"a-idle.glb", clipFor("mixamorig:bone", "Idle")},
                                                         {"body.glb", still().bytes()},
                                                         {"Hero@Run.glb", clipFor("bone", "mixamo.com")}});
        QCOMPARE(together.size(), 1U);
        COMPARE_JSON(together[0].after.stats["clips"], R"(["Run", "Idle"])");

        const Project project
            = Game().file("assets/a.glb", together[0].bytes).file("assets/b.glb", still().bytes()).project;
        const FileSet jump{{"jump.glb", clipFor("bone", "Jump")}};
        VERIFY_CONTAINS(drop(jump, project).at(0).changes.join(' '), "it is not clear whose");
        const ImportedFile later = drop(jump, project, "a.glb").at(0);
        COMPARE_JSON((Json{later.name, later.after.stats["clips"]}), R"(["a.glb", ["Run", "Idle", "Jump"]])");
        VERIFY_CONTAINS(faultOf(drop({{"a.glb", still().bytes()}, {"b.glb", clipFor("tail", "Wag")}}).at(1)),
                        "the character lacks: tail");
    }

    void aVrmFacesForwardShowsItsTermsAndTakesAnyHumanoidsClips()
    {
        Glb waver = Glb::person({"pelvis", "upperarm_l", "lowerarm_l", "upperarm_r", "lowerarm_r", "thigh_l", "calf_l",
                                 "thigh_r", "calf_r"},
                                1);
        waver.json["animations"] = Json::parse(
            R"([{"name": "Idle_Wave", "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]}])");
        const Json sampler{{"input", waver.addFloats("SCALAR", {0})},
                           {"output", waver.addFloats("VEC4", {0, -0.70711F, 0, 0.70711F})}};
        waver.json["animations"][0]["samplers"][0] = sampler;
        waver.json["nodes"][0] = Json::object();
        waver.json.erase("meshes");
        for (const bool isOld : {true, false}) {
            const ImportedFile alone = drop({{"a.vrm", Glb::vrm(isOld).bytes()}}).at(0);
            COMPARE_JSON(alone.after.stats["clips"], R"(["Idle", "Walk", "Run", "Jump"])");
            VERIFY_CONTAINS(alone.changes.join('\n'),
                            isOld ? "Commercial use: not allowed" : "sharing a game is: not allowed");
            QVERIFY(leftArmIn(alone, "Idle").y() < -0.9 && leftArmIn(alone, "Idle").x() > 0.1);
            const ImportedFile waving
                = drop({{"wave.glb", waver.bytes()}}, Game().file("assets/a.glb", alone.bytes).project).at(0);
            COMPARE_JSON(waving.after.stats["clips"], R"(["Walk", "Run", "Jump", "Idle_Wave"])");
            QVERIFY(leftArmIn(waving, "Idle_Wave").z() > 0.99);
        }
    }

    void aTextureBesideABareModelIsOfferedAndOneDroppedWithItIsWorn()
    {
        const QByteArray png = pngOf(QSize(2, 2));
        const ImportedFile alone = drop({{"a.obj", kTriangle}, {"_skin.png", png}, {"_preview.png", png}}).at(0);
        QVERIFY(alone.offeredSkins.size() == 1 && alone.after.stats["images"] == 0);
        QCOMPARE(drop({{"a.obj", kTriangle}, {"skin.png", png}}).at(0).after.stats["images"], 1);
        const QByteArray red = QByteArray("mtllib _a.mtl\nusemtl m\n") + kTriangle;
        QCOMPARE(
            drop({{"a.obj", red}, {"_a.mtl", "newmtl m\nKd 1 0 0\n"}, {"skin.png", png}}).at(0).after.stats["images"],
            0);
    }

    void anObjKeepsItsColoursCutOutsAndPixelsInAnyEncoding()
    {
        QImage leaf(4, 4, QImage::Format_ARGB32);
        leaf.fill(Qt::transparent);
        leaf.setPixel(1, 1, 0xff00ff00);
        for (const auto& [stored, file] :
             {std::pair<QByteArray, QString>("木", "木"), {"\x96\xd8", "木"}, {"Gr\xfcn", "Grün"}}) {
            const ImportedFile imported
                = drop({{"a.obj", "mtllib _" + stored + ".mtl\no " + stored + "\nusemtl " + stored + '\n' + kTriangle},
                        {'_' + file + ".mtl", "newmtl " + stored + "\nmap_Kd _" + stored + ".png\n"},
                        {'_' + file + ".png", pngOf(leaf)}})
                      .at(0);
            QCOMPARE(faultOf(imported), "");
            Json json = jsonOf(imported);
            Json& material = json["materials"][0];
            COMPARE_JSON(
                (Json{material["alphaMode"], material["pbrMetallicRoughness"].value("baseColorFactor", Json{1})[0],
                      json["samplers"][0]["magFilter"]}),
                R"(["MASK", 1, 9728])");
        }
    }

    void coloursThatWerePickedAsBytesAreSrgb()
    {
        for (const auto& [given, stored] : {std::pair("0.5019608", 0.216), {"0.53", 0.53}}) {
            const ImportedFile imported = drop({{"a.obj", QByteArray("mtllib _a.mtl\nusemtl m\n") + kTriangle},
                                                {"_a.mtl", QByteArray("newmtl m\nKd 1 0 ") + given + '\n'}})
                                              .at(0);
            QVERIFY(
                std::abs(jsonOf(imported)["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"][2].get<double>()
                         - stored)
                < 0.001);
        }
        const ImportedFile ply
            = drop({{"a.ply",
                     "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float "
                     "z\nproperty uchar red\nproperty uchar green\n"
                     "property uchar blue\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0 "
                     "128 0 0\n1 0 0 128 0 0\n0 1 0 128 0 0\n3 0 1 2\n"}})
                  .at(0);
        const Json colours = jsonOf(ply)["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"];
        QVERIFY(std::abs(gltf::loadFitted(ply.bytes).read(colours).parts[0] - 0.216) < 0.001);
    }

    void voxelsAreMergedAndPlacedByTheirScene()
    {
        const ImportedFile imported = drop({{"a.vox", voxOfTwoBars()}}).at(0);
        QCOMPARE(imported.after.stats["triangles"], 12);
        const ModelShape::Point extent = ModelShape(imported.bytes).extent();
        QCOMPARE((QList{qRound(10 * extent[0]), qRound(10 * extent[1]), qRound(10 * extent[2])}), (QList{3, 11, 1}));
        VERIFY_CONTAINS(faultOf(drop({{"a.vox", voxOfTwoBars().chopped(3)}}).at(0)), "cut short");
        VERIFY_CONTAINS(faultOf(drop({{"a.blend", "BLENDER"}}).at(0)), "Export it from there as glTF");
    }

    void anAsepriteFileBecomesASpriteAndItsNextVersionReplacesIt()
    {
        Game game;
        for (const quint8 red : {255, 99}) {
            const std::vector<ImportedFile> importedFiles = drop({{"Dot.aseprite", asepriteOfADot(red)}}, game.project);
            for (const auto& [path, bytes] : changesOf(importedFiles))
                game.file(path, bytes.value_or(QByteArray()));
            QCOMPARE(game.project.files.size(), 2U);
            COMPARE_JSON(Json::parse(game.project.sprites().at("dot"))["clips"]["walk"]["directions"]["down"],
                         R"({"frames": [0, 1], "durations": [50, 70]})");
            const QImage sheet = QImage::fromData(game.project.assets().at("dot.png"));
            QCOMPARE((QList{sheet.pixel(0, 0), sheet.pixel(0, 1), sheet.pixel(1, 1)}),
                     (QList{qRgb(red, 0, 0), 0U, qRgb(red, 0, 0)}));
        }
    }

    void aFolderOfNumberedFramesBecomesASprite()
    {
        const QByteArray png = pngOf(QSize(4, 4));
        const std::vector<ImportedFile> importedFiles
            = drop({{"Cat/idle_1.png", png}, {"Cat/walk/10.png", png}, {"Cat/walk/9.png", png}});
        Json sprite = Json::parse(changesOf(importedFiles).at("sprites/cat.json").value_or(QByteArray()));
        COMPARE_JSON((Json{importedFiles.size(), sprite["clips"]["walk"]["directions"]["down"]["frames"],
                           sprite["frames"][2]["name"]}),
                     R"([1, [1, 2], "walk/10.png"])");
        QCOMPARE(drop({{"Cat/a1.png", png}, {"Cat/a2.png", pngOf(QSize(5, 4))}}).size(), 2U);
    }

    void anAtlasOfSomeFramesKeepsTheTagsThatItCanAndAWideLpcSheetWalks()
    {
        QStringList notes;
        const Result<Sprite> sprite = readAtlas(R"({"frames": {
            "a 4.aseprite": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "pivot": {"x": 0.25, "y": 1}},
            "a 5.aseprite": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}}}, "meta": {"frameTags": [
            {"name": "idle", "from": 0, "to": 3}, {"name": "jump", "from": 4, "to": 5, "repeat": "2"}]}})",
                                                &notes);
        VERIFY_OK(sprite);
        Json file = Json::parse(writeSprite(*sprite));
        COMPARE_JSON((Json{file["clips"].size(), file["clips"]["jump"]["mode"],
                           file["clips"]["jump"]["directions"]["down"]["frames"], file["pivot"]["x"]}),
                     R"([1, "once", [0, 1, 0, 1], 0.25])");
        VERIFY_CONTAINS(notes.join(' '), "idle");

        QImage wide(1152, 2112, QImage::Format_ARGB32);
        wide.fill(Qt::transparent);
        for (const QPoint dot : {QPoint(30, 530), QPoint(94, 530), QPoint(1000, 1500)})
            wide.setPixel(dot, 0xffff0000);
        QCOMPARE(sliceImage(wide).value_or(Sprite()).preset, "lpc");
    }

    void directionsInColumnsAreFoundAlsoWhereFiguresTouch()
    {
        QImage sheet(64, 64, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        for (int row = 0; row < 4; ++row) {
            painter.fillRect(0, 16 * row + 2, 64, 12 - row, Qt::darkGreen);
            for (const int eye : {6, 34, 58})
                painter.fillRect(eye, 16 * row + 4, 4, 3, Qt::white);
        }
        painter.end();
        Json sprite = Json::parse(writeSprite(sliceImage(sheet).value_or(Sprite())));
        COMPARE_JSON((Json{sprite["preset"], sprite["clips"]["walk"]["directions"]["left"]["frames"]}),
                     R"(["columns", [2, 6, 10, 14]])");
    }

    void realCharactersAndSourcesComeInWhole()
    {
        SKIP_IN_QUICK_RUN();
        if (corpusPath("characters").isEmpty())
            QSKIP("The corpus of real files is not here.");
        for (const CorpusRow& row : corpusTable("characters")) {
            QStringList paths = (row["file"] + ' ' + row["extra_files"]).split(' ');
            paths.removeIf([](const QString& name) { return name == "-" || name.endsWith(".mtl"); });
            for (QString& path : paths)
                path = corpusPath("characters/" + path);
            const ImportedFile imported = dropPaths(paths).at(0);
            QCOMPARE(faultOf(imported), "");
            for (const char* role : {"idle", "walk", "run", "jump"}) {
                if (row[role] != "-")
                    QCOMPARE(imported.after.stats["roles"].value(role, QString()), row[role].section(".dae", 0, 0));
            }
        }
        for (const CorpusRow& row : corpusTable("voxels"))
            QVERIFY(dropPaths({corpusPath("voxels/" + row["file"])}).at(0).after.stats.value("triangles", 0) > 12);
        for (const CorpusRow& row : corpusTable("aseprite")) {
            const Sprite sprite = dropPaths({corpusPath("aseprite/" + row["file"])}).at(0).sprite.value_or(Sprite());
            QCOMPARE(std::ssize(sprite.frames), row["frames"].toInt());
            QCOMPARE(sprite.frames[0].wholeSize(), QSize(row["width"].toInt(), row["height"].toInt()));
        }
    }
};

TSUMIKI_TEST(CharactersTest)
#include "CharactersTest.moc"
