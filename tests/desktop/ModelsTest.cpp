#include "importers/check/Audit.h"
#include "importers/fit/Fit.h"
#include "tests/files/Glb.h"
#include "tests/files/MediaFiles.h"
#include "tests/files/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

class ModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoCopiesOfASkinnedModelMoveIndependently()
    {
        const Sketch sketch(R"(
            const { scene: model, animations } = ctx.model('banner.glb');
            add(ctx.clone(model), -2);
            const mixer = new THREE.AnimationMixer(add(ctx.clone(model), 2));
            mixer.clipAction(animations[1]).play();
            mixer.update(0.5);)",
                            {}, Game().file("assets/banner.glb", Glb::banner().bytes()));
        COMPARE_COLOUR(sketch.at(-2, 0), "#ff6633", 1);
        COMPARE_COLOUR(sketch.at(2, 2), "#ff6633", 1);
        QCOMPARE(countPixels(sketch.picture, "#ff6633"), 800);
    }

    void aModelAppearanceIsSizedToItsBodyAndPlaysItsClips()
    {
        Game game(R"({"kinds": {"hero": {"body": "walker", "height": 1000, "appearance": {"model": "banner.glb"}}}})");
        game.file("assets/banner.glb", Glb::banner().bytes());
        game.rules(R"(export function init(g) {
            g.spawn('hero', { x: -3000 }); g.spawn('hero', { vx: 1 }); g.spawn('hero', { x: 3000, clip: 'walk' }); })");
        game.visual(R"(export function init(ctx) {
            ctx.scene.background = new ctx.THREE.Color('black');
            ctx.camera = new ctx.THREE.OrthographicCamera(-5, 5, 5, -5, -9, 9); })");
        Match match(game.project, {}, Session::Mode::Play);
        const QImage picture = pictureOf(match.frame(1, {{100, 100}, 0.5}), {100, 100});
        QCOMPARE(countPixels(picture.copy(15, 40, 10, 10), "#ff6633"), 100);
        QCOMPARE(countPixels(picture.copy(45, 30, 10, 10), "#ff6633"), 100);
        QCOMPARE(countPixels(picture.copy(75, 30, 10, 10), "#ff6633"), 100);
    }

    void aVoxelModelShowsItsFramesInTurn()
    {
        using namespace pieces;
        const auto glow = [](int colour) {
            return voxChunk("MATL", longs({colour}) + voxKeys({{"_type", "_emit"}, {"_emit", "1"}}));
        };
        const QByteArray palette = octets({255, 0, 0, 255, 0, 0, 255, 255}).leftJustified(1024, '\0');
        const QTemporaryDir folder;
        // Two materials make a group of each frame, to which three.js gives no name.
        putFiles(folder.path(),
                 {{"a.vox", voxFile(voxBar({1, 3}) + voxBar({2, 3}) + voxChunk("RGBA", palette) + glow(1) + glow(2))}});
        const Game game = Game().file("assets/a.glb", fitFile(folder.filePath("a.vox"), {1 << 20}).value().bytes);
        const Sketch sketch(R"(
            const { scene: model, animations } = ctx.model('a.glb');
            for (const [x, seconds] of [[-2, 0.05], [2, 0.15]]) {
                const copy = add(ctx.clone(model), x);
                copy.scale.setScalar(10);
                const mixer = new THREE.AnimationMixer(copy);
                mixer.clipAction(animations[0]).play();
                mixer.update(seconds);
            })",
                            {}, game);
        const QColor first = sketch.at(-2.5, 0.5);
        const QColor second = sketch.at(1.5, 0.5);
        QVERIFY(first.red() > 200 && first.blue() < 60 && second.blue() > 200 && second.red() < 60);
    }

    void anAppearanceChoosesClipsSkinsAndParts_data()
    {
        QTest::addColumn<QString>("appearance");
        QTest::addColumn<QString>("colour");
        QTest::addColumn<QRect>("area");
        QTest::newRow("guessed, and in place") << "{}"
                                               << "#ff6633" << QRect(45, 30, 10, 10);
        QTest::newRow("no clip") << R"({"clips": {"idle": ""}})"
                                 << "#ff6633" << QRect(45, 40, 10, 10);
        QTest::newRow("skin") << R"({"texture": "blue.png"})"
                              << "#0000ff" << QRect(45, 30, 10, 10);
        QTest::newRow("hidden") << R"({"hide": ["cloth"]})"
                                << "#000000" << QRect(45, 30, 10, 10);
        QTest::newRow("turned") << R"({"turn": 180})"
                                << "#000000" << QRect(45, 30, 10, 10);
    }

    void anAppearanceChoosesClipsSkinsAndParts()
    {
        QFETCH(QString, appearance);
        QFETCH(QString, colour);
        QFETCH(QRect, area);
        Glb glb = Glb::banner();
        glb.json["animations"].erase(0);
        glb.json["animations"][0]["name"] = "Hero_Idle.001";
        glb.json["animations"][0]["samplers"][0]["output"] = glb.addFloats("VEC3", {0, 2, 0, 8, 2, 0});
        glb.json["images"][0]
            = {{"uri", "data:image/png;base64," + pngOf(sheetOfColours({"#ff6633"}, 2)).toBase64().toStdString()}};
        Game game(R"({"kinds": {"hero": {"body": "walker", "height": 1000, "appearance": {"model": "a.glb"}}}})");
        game.patch({{"kinds", {{"hero", {{"appearance", Json::parse(appearance.toUtf8())}}}}}});
        game.file("assets/a.glb", glb.bytes()).file("assets/blue.png", pngOf(sheetOfColours({"#0000ff"}, 2)));
        game.rules("export function init(g) { g.spawn('hero', {}); }").visual(R"(export function init(ctx) {
            ctx.scene.background = new ctx.THREE.Color('black');
            ctx.camera = new ctx.THREE.OrthographicCamera(-5, 5, 5, -5, -9, 9); })");
        Match match(game.project, {}, Session::Mode::Play);
        QCOMPARE(countPixels(pictureOf(match.frame(1, {{100, 100}, 0.5}), {100, 100}).copy(area), QColor(colour)), 100);
    }

    void aBrokenModelIsNullWithAWarning()
    {
        const Sketch sketch("console.log(ctx.model('bad.glb'));", {},
                            Game().file("assets/bad.glb", Glb::banner().bytes().left(99)));
        VERIFY_CONTAINS(sketch.match.log.value(0), "bad.glb cannot be read");
        QCOMPARE(sketch.match.log.value(1), "null");
    }

    void everyRealModelThatFittingAdmitsDraws()
    {
        if (corpusPath("convert").isEmpty())
            QSKIP("The corpus of real files is not here.");
        for (const QString folder : {"convert", "voxels", "models"}) {
            for (const CorpusRow& row : corpusTable(folder)) {
                if (row["verdict"] == "accept" || row["extensions"].contains("basisu"))
                    continue;
                const Result<Fitted> fitted = fitFile(corpusPath(folder + '/' + row["file"]), AssetTotals().roomFor());
                VERIFY_OK(fitted);
                Game game(R"({"kinds": {"it": {"radius": 2000, "appearance": {"model": "a.glb"}}}})");
                game.file("assets/a.glb", fitted->bytes)
                    .rules("export function init(g) { g.spawn('it', { facing: 20 }); }");
                game.visual(
                    "export function init({ THREE, scene }) { scene.background = new THREE.Color('magenta'); }");
                Match match(game.project, {}, Session::Mode::Play);
                const QImage picture = pictureOf(match.frame(1, {{200, 200}}), {200, 200});
                QVERIFY2(countPixels(picture, "magenta") < 200 * 200 && match.log.isEmpty(),
                         qPrintable(row["file"] + match.log.join(' ')));
            }
        }
    }

    void everyAcceptedRealModelDraws()
    {
        const QString table = corpusPath("models/expected.tsv");
        if (table.isEmpty())
            QSKIP("The corpus of real files is not here.");
        for (const QString& line : decodeText(*readFile(table, 1 << 20)).split('\n').filter("\taccept\t")) {
            const QString name = line.section('\t', 0, 0);
            const Sketch sketch(R"(
                const model = ctx.model('a.glb').scene;
                const { center, radius } = new THREE.Box3().setFromObject(model).getBoundingSphere(new THREE.Sphere());
                model.position.sub(center);
                add(new THREE.Group().add(model)).rotateX(0.5).rotateY(0.5).scale.setScalar(5 / radius);
                add(new THREE.AmbientLight('white', 2));
                scene.background.set('magenta');)",
                                {}, Game().file("assets/a.glb", *readFile(corpusPath("models/" + name), 1 << 24)));
            QVERIFY2(countPixels(sketch.picture, "magenta") < 9900, qPrintable(name));
            QVERIFY2(sketch.match.log.isEmpty(), qPrintable(name + sketch.match.log.join('\n')));
        }
    }
};

TSUMIKI_TEST(ModelsTest)
#include "ModelsTest.moc"
