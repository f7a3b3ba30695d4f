#include "desktop/audio/Speaker.h"
#include "desktop/render/GameView.h"
#include "desktop/session/Player.h"
#include "project/storage/Bundle.h"
#include "project/storage/GameFiles.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

class DoorPicturesTest : public QObject {
    Q_OBJECT

    static constexpr QSize kSize{320, 240};
    static constexpr int kMaps = 4;
    QTemporaryDir m_work;
    GameView m_view;

    /// Each map has a floor of its own, from a tileset of its own.
    static Game road()
    {
        Game game
            = largeGame({.maps = kMaps, .side = 16, .lines = 40, .variables = 3, .assets = 6 * kMaps, .assetBytes = 1});
        Json materials = Json::array();
        for (int map = 0; map < kMaps; ++map) {
            const QString name = fill("floor-%1", map);
            game.tileset(name, sheetOfColours({QColor(20, 80 + 50 * map, 20).name()}, 8), 8);
            materials.push_back({{"name", name}, {"top", {{"sprite", name}, {"frame", 0}}}});
            game.project.maps[largeGameMap(map)].editLayers().edit({core::Layer::Paint})
                = core::Grid(16, 16, std::vector<std::uint16_t>(256, map + 1));
        }
        return game.patch({{"materials", materials}});
    }

    Project fromBundle(const Project& project) const
    {
        const QString path = m_work.filePath(QTest::currentTestFunction());
        must(writeFile(path, must(writeBundle(project))));
        return must(openGame(path));
    }

    /// The very first frame of each map, without the fade that would hide what it lacks.
    QList<QImage> firstPicturesOf(const Project& project)
    {
        Match match(project, must(readReplay(R"({"tick": 0, "down": ["KeyW"]})")), Session::Mode::Play);
        QList<QImage> pictures;
        for (int frame = 0; frame < 500 && pictures.size() < kMaps; ++frame) {
            if (match.frame(1, {kSize}).session.shownMap() != largeGameMap(static_cast<int>(pictures.size())))
                continue;
            m_view.present(match.session.scene());
            // A new shadow atlas reaches the shaders one frame after it is first drawn.
            m_view.grabWindow();
            pictures << m_view.grabWindow();
        }
        return pictures;
    }

private Q_SLOTS:
    void eachMapsFirstFrameIsThatOfASmallGame()
    {
        m_view.resize(kSize);
        m_view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&m_view));
        const QList<QImage> small = firstPicturesOf(road().patch({{"budget", "small"}}).project);
        const QList<QImage> large = firstPicturesOf(fromBundle(road().project));
        QCOMPARE(large.size(), kMaps);
        for (int map = 0; map < kMaps; ++map) {
            QCOMPARE(large[map], small[map]);
            QVERIFY(countPixels(large[map], largeGameColour(map), 110) > 200);
            QVERIFY(map == 0 || large[map].pixel(160, 235) != large[map - 1].pixel(160, 235));
        }
    }

    void aReplayMayPaintWithAnotherMapsMaterial()
    {
        const auto painted = [](const Project& project) {
            Replay replay;
            MapEdit edit{0, kFirstMapName, {}, {core::Layer::Paint}};
            core::forEachCell({0, 0, 16, 16}, [&](core::Cell cell) { edit.changes.push_back({cell, 1, 4}); });
            replay.edits.push_back(edit);
            Match match(project, {}, Session::Mode::Play);
            match.session.fastForward(20, replay, View{kSize});
            must(match.session.wait());
            return pictureOf(match, kSize);
        };
        QCOMPARE(painted(road().project), painted(road().patch({{"budget", "small"}}).project));
    }

    void aPlayerDrawsOnAfterItHasDroppedItsCaches()
    {
        // For one frame it has more textures than the player lets pile up, out of sight.
        const Game game = road().patch({{"meta", {{"light", {{"shadows", false}}}}}}).visual(R"(let ctx, frame = 0;
            export function init(context) { ctx = context; }
            export function update() {
                const { THREE, scene } = ctx;
                const square = new THREE.PlaneGeometry();
                scene.remove(...scene.children.filter(({ name }) => name === 'once'));
                for (let count = frame++ === 1 ? 2000 : 0; count > 0; count--) {
                    const map = Object.assign(new THREE.DataTexture(new Uint8Array(4), 1, 1), { needsUpdate: true });
                    const mesh = new THREE.Mesh(square, new THREE.MeshBasicMaterial({ map })).translateY(-1000);
                    scene.add(Object.assign(mesh, { name: 'once', castShadow: true }));
                }
            })");
        Speaker speaker;
        GameView view;
        view.resize(kSize);
        view.show();
        const auto picture = [&] { return view.rootObject()->property("picture").value<QObject*>(); };
        const QPointer<QObject> first = picture();
        const Replay replay = must(readReplay(R"({"format": 3, "ticks": 10000}
            {"tick": 0, "down": ["KeyW"]}
            {"tick": 20, "up": ["KeyW"]})"));
        Player player(view, speaker, game.project, std::make_unique<Session>(Session::Mode::Play),
                      {{}, {}, replay, true});
        QVERIFY(eventually([&] { return player.session().shownMap() == largeGameMap(1); }));
        QVERIFY(eventually([&] { return picture() != first; }));
        QVERIFY(eventually([&] { return countPixels(view.grabWithoutOverlay(), largeGameColour(1), 110) > 200; }));
    }

    void aFaceIsReadFromTheBundle()
    {
        Game game = road().file("assets/face.png", pngOf(sheetOfColours({"#123456"}, 64)));
        game.project.maps[kFirstMapName].setEvents(
            Json::parse(R"([{"on": "start", "do": [{"say": "Hello", "face": "face.png"}]}])"));
        Match match(fromBundle(game.project), {}, Session::Mode::Play);
        QVERIFY(countPixels(pictureOf(match.frame(20, {kSize}), kSize), QColor("#123456")) > 300);
    }
};

TSUMIKI_TEST(DoorPicturesTest)
#include "DoorPicturesTest.moc"
