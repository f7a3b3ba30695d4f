#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// What the player keeps of a game's saves and records, and what it asks first.
class SavedGamesTest : public QObject {
    Q_OBJECT

    using StorageKey = player::StorageKey;

    static std::string saveOn(const std::string& map, int ticksPlayed = 0)
    {
        return R"([["map",")" + map + R"("],["played",")" + std::to_string(ticksPlayed) + R"("]])";
    }
    static void save(FakeWindow& window, const std::string& map, int ticksPlayed = 0)
    {
        window.presenter.noteFrame({.savedGame = saveOn(map, ticksPlayed)}, player::Cause::Live);
    }
    static void press(FakeWindow& window, std::initializer_list<const char*> ids)
    {
        for (const char* id : ids) {
            window.now += 1;
            QVERIFY2(window.controls().split(' ').contains(id),
                     qPrintable(id + (" is not among " + window.controls())));
            window.presenter.menu().press(id);
        }
    }
    /// The labels of the saves that a new visit lists.
    static QString listOf(const FakeWindow& earlier)
    {
        FakeWindow window(soloGame(), {}, earlier.stored);
        press(window, {"savedGames"});
        QStringList labels;
        for (const QString& id : window.controls().split(' ')) {
            if (id.endsWith("Save"))
                labels << QString::fromStdString(window.part(id.toStdString()).label);
        }
        return labels.join(" | ");
    }

private Q_SLOTS:
    void aSaveIsKeptFromLivePlayOnlyAndEnterContinuesIt()
    {
        FakeWindow first(soloGame());
        save(first, "cave");
        first.presenter.noteFrame({.savedGame = saveOn("past")}, player::Cause::Seek);
        FakeWindow second(soloGame(), {}, first.stored);
        QCOMPARE(second.controls(), "continue start savedGames options");
        second.tap({"Enter"});
        QCOMPARE(second.header["progress"].dump(), saveOn("cave"));
        second.presenter.noteFrame({.isOver = true}, player::Cause::Live);
        QVERIFY(second.controls().startsWith("continue again"));
        second.presenter.startMatch();
        second.presenter.noteFrame({.isOver = true, .winner = 0}, player::Cause::Live);
        QVERIFY(second.controls().startsWith("again"));
    }

    void itSaysSavedForAMomentAndOnlyWhenThatIsSo()
    {
        FakeWindow window(soloGame());
        save(window, "cave");
        QCOMPARE(window.hud().labels[player::kTopRight], "Saved");
        window.now += 3;
        window.presenter.noteFrame({}, player::Cause::Live);
        QCOMPARE(window.hud().labels[player::kTopRight], "");
        window.refusal = "The disk is full.";
        save(window, "den");
        QCOMPARE(window.hud().labels[player::kTopRight], "");
        QCOMPARE(window.warnings, QStringList{"The disk is full."});
    }

    void startAsksFirstAndTheLongGameOutlastsTheNewOnes()
    {
        FakeWindow window(soloGame());
        save(window, "cave", 900);
        save(window, "castle", 30 * 3725);
        QCOMPARE(listOf(window), "Autosave, castle, 1:02:05 | Earlier autosave, cave, 0:00:30");
        for (int tries = 0; tries < 2; ++tries) {
            window.presenter.open();
            press(window, {"start"});
            window.tap({"Enter"});
            QCOMPARE(window.presenter.state(), player::State::Start);
            press(window, {"start", "startOver"});
            QVERIFY(window.presenter.state() == player::State::Playing && !window.header.contains("progress"));
            save(window, "home", 30);
            save(window, "road", 60);
        }
        QCOMPARE(listOf(window),
                 "Autosave, road, 0:00:02 | Earlier autosave, home, 0:00:01 | Set aside, castle, 1:02:05");
        window.presenter.pauseWithMenu();
        press(window, {"savedGames", "setAsideSave", "load"});
        QCOMPARE(window.header["progress"][0][1], "castle");
        save(window, "tower", 30 * 4000);
        save(window, "roof", 30 * 4001);
        QCOMPARE(listOf(window),
                 "Autosave, roof, 1:06:41 | Earlier autosave, tower, 1:06:40 | Set aside, road, 0:00:02");
    }

    void aDamagedSaveIsNamedAndKeptAndTheOneBeforeGoesOn_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {R"([["map","ca)", R"([["map", 3]])", "[]", "null", R"([["variable","a","1"]])"})
            QTest::newRow(text) << text;
    }

    void aDamagedSaveIsNamedAndKeptAndTheOneBeforeGoesOn()
    {
        QFETCH(QString, text);
        FakeWindow alone(soloGame(), {}, {{StorageKey::SavedGame, text.toStdString()}});
        QCOMPARE(alone.part("warning").text, "The saved game is damaged, and cannot be continued.");
        FakeWindow window(
            soloGame(), {},
            {{StorageKey::SavedGame, text.toStdString()}, {StorageKey::EarlierSavedGame, saveOn("cave")}});
        VERIFY_CONTAINS(QString::fromStdString(window.part("warning").text), "the newest of the other");
        press(window, {"continue"});
        QCOMPARE(window.header["progress"][0][1], "cave");
        save(window, "den");
        QCOMPARE(window.stored[StorageKey::DamagedGame], text.toStdString());
        QCOMPARE(listOf(window), "Autosave, den, 0:00:00 | Earlier autosave, cave, 0:00:00");
    }

    void aSaveGoesToAnotherComputerAsAFile()
    {
        player::Description game = soloGame();
        game.id = "one";
        game.mayBeSaved = true;
        FakeWindow first(game);
        first.refusal = "No storage.";
        save(first, "cave");
        first.presenter.pauseWithMenu();
        press(first, {"savedGames", "keepSaveFile"});

        FakeWindow second(game, {.hasStartScreen = true});
        press(second, {"savedGames", "loadSaveFile"});
        QVERIFY(second.isAskedForFile);
        second.presenter.takeSaveFile(first.saveFile.substr(0, 40));
        VERIFY_CONTAINS(QString::fromStdString(second.part("warning").text), "not a saved game");
        second.presenter.takeSaveFile("\xef\xbb\xbf" + first.saveFile + "\r\n");
        press(second, {"back", "continue"});
        QCOMPARE(second.header["progress"][0][1], "cave");

        game.id = "two";
        FakeWindow other(game, {.hasStartScreen = true});
        other.presenter.takeSaveFile(first.saveFile);
        QCOMPARE(other.part("warning").text, R"(That saved game is from another game, “Solo”.)");
        QCOMPARE(other.stored[StorageKey::SavedGame], "");
    }

    void aBestScoreIsKeptWhenTheMatchIsLeft()
    {
        FakeWindow window(soloGame(), {.hasStartScreen = true});
        press(window, {"start"});
        for (const char* saved : {R"({"best":1})", R"({"best":2})", ""})
            window.presenter.noteFrame({.saved = saved}, player::Cause::Live);
        window.presenter.pauseWithMenu();
        press(window, {"startScreen", "start"});
        QCOMPARE(window.saved, R"({"best":2})");
        // And as it goes, in case the program is killed.
        window.now += 10;
        window.presenter.noteFrame({.saved = R"({"best":3})"}, player::Cause::Live);
        QCOMPARE(window.stored[StorageKey::Saved], R"({"best":3})");
    }
};

TSUMIKI_TEST(SavedGamesTest)
#include "SavedGamesTest.moc"
