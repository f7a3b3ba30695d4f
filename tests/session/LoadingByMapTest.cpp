#include "desktop/audio/Speaker.h"
#include "desktop/rewind/TimeMachine.h"
#include "desktop/session/Prefetch.h"
#include "project/storage/FileSource.h"
#include "tests/support/LargeGame.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"
#include "tests/support/host/Ear.h"
#include "tests/support/host/Match.h"

#include <mutex>

using namespace tsumiki;

class LoadingByMapTest : public QObject {
    Q_OBJECT

    static Game road(int maps)
    {
        return largeGame(
            {.maps = maps, .side = 16, .lines = maps, .variables = 3, .assets = 6 * maps, .assetBytes = 1});
    }

    static Replay holdingW() { return must(readReplay(R"({"tick": 0, "down": ["KeyW"]})")); }

    /// A project that is read on demand, and tells what has been read of it.
    struct OnDemand {
        explicit OnDemand(const Project& whole, const QString& damaged = {}) : project(whole)
        {
            project.source = std::make_shared<FileSource>([reads = m_reads, whole, damaged](const QString& path) {
                const std::scoped_lock lock(reads->mutex);
                reads->paths << path;
                return path == damaged ? failure("%1 is damaged", path) : Result<QByteArray>(*whole.file(path));
            });
            for (const QString& path : whole.paths())
                leaveUnread(project, path);
        }

        bool hasRead(const QString& path) const
        {
            const std::scoped_lock lock(m_reads->mutex);
            return m_reads->paths.contains(path);
        }

        Project project;

    private:
        struct Reads {
            std::mutex mutex;
            QStringList paths;
        };
        std::shared_ptr<Reads> m_reads = std::make_shared<Reads>();
    };

    static bool walkTo(Match& match, int map)
    {
        for (int frame = 0; frame < 500 && match.fault().isEmpty(); ++frame) {
            if (match.frame(4).session.shownMap() == largeGameMap(map))
                return true;
        }
        return false;
    }

    /// The names of the images that the window has been sent for its latest frame.
    static QStringList uploadsOf(const Session& session) { return session.scene().uploads(); }

private Q_SLOTS:
    void aMatchIsTheSameWhetherLargeOrSmallOrReadOnDemand()
    {
        // The rules go by a solid thing's model too.
        Game large = road(5);
        for (int map = 0; map < 5; ++map)
            large.project.settings.kinds[fill("rock-%1", map)].solid = "shape";
        const Game small = Game(large).patch({{"budget", "small"}});
        const auto play = [](const Project& project, Session::Mode mode) {
            Match match(project, holdingW(), mode);
            match.session.fastForward(0, holdingW());
            for (int frame = 0; frame < 20; ++frame)
                match.session.fastForward(10, {}, View{{160, 120}});
            match.session.requestReport();
            must(match.session.wait());
            return std::pair(Json::parse(match.session.report()), match.log);
        };
        const auto expected = play(small.project, Session::Mode::Play);
        QCOMPARE(expected.first["phase"], "over");
        QCOMPARE(play(large.project, Session::Mode::Play), expected);
        QCOMPARE(play(OnDemand(large.project).project, Session::Mode::Play), expected);
    }

    void onlyThePresentMapAndTheNextAreRead()
    {
        const OnDemand game(road(6).project);
        Match match(game.project, holdingW(), Session::Mode::Play);
        DecodedSounds sounds;
        connect(&match.session, &Session::soundsDecoded, this, [&](const DecodedSounds& latest) { sounds = latest; });
        QVERIFY(walkTo(match, 2));
        QVERIFY(eventually([&] { return sounds.contains("sound-3.wav"); }));
        for (const QString next : {"statue-3.png", "music-3.wav", "rock-3.glb", "face-3-0.png"})
            QVERIFY(game.hasRead(kAssetFolder + next));
        for (const QString further : {"statue-4.png", "music-4.wav", "sound-4.wav", "rock-4.glb", "face-4-0.png"})
            QVERIFY(!game.hasRead(kAssetFolder + further));
        QCOMPARE(sounds.size(), 3);
    }

    void theWindowHoldsNoMoreAfterManyDoors()
    {
        Match match(road(10).project, holdingW(), Session::Mode::Play);
        const auto imagesHeld = [&] {
            int count = 0;
            for (int id = 0; id < 1000; ++id)
                count += match.session.scene().image(id) ? 1 : 0;
            return count;
        };
        for (int map = 1; map < 10; ++map) {
            QVERIFY(walkTo(match, map));
            // The statue's and the villager's.
            QVERIFY(imagesHeld() >= 1 && imagesHeld() <= 2);
        }
        QCOMPARE(match.log, QStringList());
    }

    void aMapWithManyDoorsHasOnlySomeFetchedAhead()
    {
        Game game = road(30);
        Json events = Json::array();
        for (int map = 1; map < 30; ++map)
            events.push_back({{"on", "press"}, {"key", "KeyG"}, {"do", {{{"go", largeGameMap(map)}}}}});
        game.project.maps[kFirstMapName].setEvents(events);
        const std::size_t count = prefetchAround(kFirstMapName, game.project, MapNeeds(game.project), {}).maps.size();
        QVERIFY(count > 4 && count < 20);
    }

    void aDamagedFileEndsTheGameBeforeItsMapIsShown()
    {
        for (const QString path : {"assets/statue-3.png", "assets/rock-3.glb"}) {
            const OnDemand game(road(5).project, path);
            Match match(game.project, holdingW(), Session::Mode::Play);
            connect(&match.session, &Session::frameReady, this,
                    [&] { QVERIFY(match.session.shownMap() != largeGameMap(3)); });
            QVERIFY(!walkTo(match, 4));
            QCOMPARE(match.fault(), path + " is damaged");
            QCOMPARE(match.log, QStringList());
        }
    }

    void aScriptHasWhatItNamesOnEveryMap()
    {
        Game game = road(4).visual(R"(let ctx, said;
            export function init(context) { ctx = context; }
            export function update() {
                const unnamed = String.fromCharCode(...[...'tubuvf.2/qoh'].map((c) => c.charCodeAt(0) - 1));
                const has = [ctx.texture('statue-3.png'), ctx.model('rock-' + 2 + '.glb'), ctx.sprite('villager-3'),
                             ctx.texture(unnamed)].map((each) => Number(each !== null)).join('');
                if (has !== said) console.log(said = has);
            })");
        Match match(game.project, holdingW(), Session::Mode::Play);
        QVERIFY(walkTo(match, 3));
        // What it does not name is there only on the map that uses it.
        QCOMPARE(match.log, (QStringList{"1110", "1111", "1110"}));
    }

    void aSavedGameGoesOnWithAFarMapsAssets()
    {
        const Game game = road(5);
        Match first(game.project, holdingW(), Session::Mode::Play);
        QVERIFY(walkTo(first, 3));
        first.frame(0, {.size = {160, 120}, .asksForSave = true});
        const Json facts = Json::parse(first.session.status().askedSave.value_or("null"));

        const OnDemand again(game.project);
        Match second(again.project, {{{"progress", facts}}}, Session::Mode::Play);
        QCOMPARE(second.frame().session.shownMap(), largeGameMap(3));
        QVERIFY(uploadsOf(second.session).contains("statue-3.png"));
        QCOMPARE(second.log, QStringList());
    }

    void seekingAcrossDoorsBringsEachMapsAssetsBack_data()
    {
        QTest::addColumn<bool>("hasScript");
        QTest::newRow("self-contained") << false;
        QTest::newRow("scripted") << true;
    }

    void seekingAcrossDoorsBringsEachMapsAssetsBack()
    {
        QFETCH(bool, hasScript);
        Game game = road(6);
        if (hasScript)
            game.rules("export function tick() {}");
        TimeMachine machine(game.project, std::make_unique<Session>(Session::Mode::Play), [] {
            return View{{160, 120}};
        });
        QStringList log;
        connect(&machine, &TimeMachine::logged, this, [&](Session::Level, const QString& text) { log << text; });
        machine.keepPast();
        Replay replay = holdingW();
        replay.header["ticks"] = 200;
        machine.start(replay);
        std::vector<int> arrivals{0};
        for (NativeMatch match(road(6)); std::ssize(arrivals) < 5; match.hold("KeyW", 2)) {
            if (match.mapName() == largeGameMap(static_cast<int>(arrivals.size())))
                arrivals.push_back(match.world.flow.step() + 4);
        }
        for (const int map : {4, 1, 3, 0, 4}) {
            machine.seek(arrivals[map]);
            QVERIFY(eventually([&] { return !machine.isBusy(); }));
            QCOMPARE(machine.session().shownMap(), largeGameMap(map));
            QVERIFY(uploadsOf(machine.session()).contains(fill("statue-%1.png", map)));
        }
        QCOMPARE(log, QStringList());
    }

    void anEditMakesANewSceneOnlyForWhatTheSceneHolds()
    {
        Game game = road(3).visual("export function init() { console.log('new'); }");
        Match match(game.project, {}, Session::Mode::Play);
        const auto scenesAfter = [&](const Game& edited) {
            match.session.revise(edited.project);
            return match.frame().log.count("new");
        };
        QCOMPARE(scenesAfter(game), 1);
        const QByteArray green = pngOf(sheetOfColours({"green"}, 8));
        QCOMPARE(scenesAfter(game.file("assets/statue-2.png", green)), 1);
        QCOMPARE(scenesAfter(game.file("assets/unused.png", green)), 1);
        QCOMPARE(scenesAfter(game.patch({{"events", {{{"on", "press"}, {"key", "KeyG"}, {"do", {{{"say", "Hi"}}}}}}}})),
                 1);
        QCOMPARE(uploadsOf(match.session), QStringList());
        QCOMPARE(scenesAfter(game.file("assets/statue-0.png", green)), 2);
        QVERIFY(uploadsOf(match.session).contains("statue-0.png"));
    }

    void anEditorsSceneGetsAKindWhenItIsPlaced()
    {
        const OnDemand game(road(3).project);
        Match match(game.project, {}, Session::Mode::Edit);
        const View view{.size = {160, 120}, .camera = CameraPose{{0, 20, 20}, {0, 0, 0}}};
        QVERIFY(uploadsOf(match.frame(0, view).session).contains("statue-0.png"));
        QVERIFY(!game.hasRead("assets/statue-1.png"));
        match.session.replaceThing(0, {"statue-1"});
        QCOMPARE(uploadsOf(match.frame(0, view).session), QStringList{"statue-1.png"});
        match.session.placeThings(Things(Json::parse(R"([{"kind": "statue-2"}, {"kind": "no such kind"}])")));
        QCOMPARE(uploadsOf(match.frame(0, view).session), QStringList{"statue-2.png"});
        QCOMPARE(match.log, QStringList());
    }

    void aSoundThatWasNotExpectedIsStillPlayed()
    {
        const Ear ear;
        Speaker speaker;
        Speaker::setVolume({1, false});
        const OnDemand game(Game(R"({"budget": "large"})")
                                .file("assets/a.wav", wavOf(8000, 480'000, 8000))
                                .file("assets/b.wav", wavOf(1, 100, 8000))
                                .project);
        speaker.load(game.project);
        speaker.play("sound:a.wav");
        QTRY_VERIFY_WITH_TIMEOUT(ear.hears(8000), 30'000);
        QVERIFY(!game.hasRead("assets/b.wav"));
    }
};

TSUMIKI_TEST(LoadingByMapTest)
#include "LoadingByMapTest.moc"
