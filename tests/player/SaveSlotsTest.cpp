#include "tests/support/Suite.h"
#include "tests/support/player/FakeWindow.h"

using namespace tsumiki;

/// Saving into slots, and loading from them.
class SaveSlotsTest : public QObject {
    Q_OBJECT

    using StorageKey = player::StorageKey;
    using Stored = std::map<StorageKey, std::string>;

    static player::Description gameSaved(player::Saving saving = player::Saving::Anywhere)
    {
        player::Description game = soloGame();
        game.mayBeSaved = true;
        game.saving = saving;
        return game;
    }
    static std::string factsOn(const std::string& map) { return R"([["map",")" + map + R"("],["played","111750"]])"; }
    static void press(FakeWindow& window, std::initializer_list<const char*> ids)
    {
        for (const char* id : ids) {
            QVERIFY2(window.controls().split(' ').contains(id), qPrintable(id + (" is not in " + window.controls())));
            window.presenter.menu().press(id);
        }
    }
    static void openSaving(FakeWindow& window)
    {
        window.presenter.startMatch();
        window.presenter.noteFrame({}, player::Cause::Live);
        window.presenter.pauseWithMenu();
        press(window, {"save"});
    }
    /// As the rules do, if they are asked.
    static void answer(FakeWindow& window, const std::string& facts)
    {
        if (window.presenter.waitForFrame(60) == 0.0 && window.presenter.planFrame({}).asksForSave)
            window.presenter.noteFrame({.askedSave = facts}, player::Cause::Live);
    }
    static void saveIn(FakeWindow& window, const char* slot, const std::string& map)
    {
        openSaving(window);
        press(window, {slot});
        answer(window, factsOn(map));
    }
    static std::string mapContinued(const Stored& stored)
    {
        FakeWindow window(gameSaved(), {}, stored);
        window.presenter.menu().press("continue");
        return window.header.contains("progress") ? window.header["progress"][0][1].get<std::string>() : "none";
    }

private Q_SLOTS:
    void aSlotHasItsPicturePlaceAndTimeAndGoesOnFromJustItsFacts()
    {
        FakeWindow first(gameSaved());
        first.picture = "data:image/jpeg;base64,AAAA";
        first.calendar = {1000, "2027-01-04 13:05"};
        saveIn(first, "slot12", "cave");
        QCOMPARE(first.part("detail").text, "The game is saved.");

        FakeWindow second(gameSaved(), {}, first.stored);
        press(second, {"savedGames"});
        QCOMPARE(second.part("slot12Picture").text, first.picture);
        QCOMPARE(second.part("slot12").label, "Slot 12, cave, 1:02:05");
        QCOMPARE(second.part("slot12Note").text, "2027-01-04 13:05");
        second.tap({"Enter"});
        QCOMPARE(second.header["progress"].dump(), factsOn("cave"));
    }

    void thePlaceIsTheMapsTitleWhereItHasOne()
    {
        FakeWindow window(gameSaved());
        window.presenter.noteFrame({.whereabouts = {.title = "Echo Cave"}, .savedGame = factsOn("cave")},
                                   player::Cause::Live);
        window.presenter.showScreen(player::ScreenKind::SavedGames);
        QCOMPARE(window.part("latestSavePlace").text, "Echo Cave");
    }

    void savingRunsNoTickAndSendsNoInput()
    {
        FakeWindow window(gameSaved());
        openSaving(window);
        press(window, {"slot1"});
        window.now += 5;
        const player::FramePlan plan = window.presenter.planFrame({});
        QVERIFY(plan.asksForSave && plan.ticks == 0 && plan.input.empty());
        window.presenter.noteFrame({.askedSave = factsOn("cave")}, player::Cause::Live);
        QVERIFY(!window.presenter.planFrame({}).asksForSave);
        QCOMPARE(mapContinued(window.stored), "cave");
    }

    void aDoorWritesTheAutosaveOfAGameThatIsSavedAnywhere()
    {
        FakeWindow anywhere(gameSaved());
        FakeWindow limited(gameSaved(player::Saving::AtCheckpoints));
        for (FakeWindow* window : {&anywhere, &limited}) {
            window->presenter.noteFrame({.askedSave = factsOn("cave")}, player::Cause::Live);
            window->presenter.noteFrame({.askedSave = ""}, player::Cause::Live);
            window->presenter.noteFrame({.askedSave = factsOn("past")}, player::Cause::Seek);
        }
        QCOMPARE(mapContinued({{StorageKey::SavedGame, anywhere.stored[StorageKey::SavedGame]}}), "cave");
        QCOMPARE(limited.stored[StorageKey::SavedGame], "");
    }

    void overwritingAsksAndEnterSaysNo()
    {
        FakeWindow window(gameSaved());
        saveIn(window, "slot3", "cave");
        saveIn(window, "slot3", "den");
        QCOMPARE(window.screen().kind, player::ScreenKind::Overwrite);
        window.tap({"Enter"});
        answer(window, factsOn("den"));
        QCOMPARE(mapContinued(window.stored), "cave");
        press(window, {"slot3", "overwrite"});
        answer(window, factsOn("den"));
        QCOMPARE(mapContinued(window.stored), "den");
    }

    void aGamepadSavesAndEscapeGoesBackOneScreen()
    {
        using enum player::PadButton;
        FakeWindow window(gameSaved());
        openSaving(window);
        window.tapPad({Down, South});
        answer(window, factsOn("cave"));
        QVERIFY(!window.stored[StorageKey::Slot2].empty());
        window.tap({"Escape"});
        QVERIFY(window.presenter.state() == player::State::Paused && window.controls().contains("savedGames"));
    }

    void continueTakesTheNewestWhateverTheClockSays()
    {
        FakeWindow window(gameSaved());
        window.calendar.milliseconds = 9000;
        saveIn(window, "slot5", "cave");
        window.calendar.milliseconds = 10;
        window.presenter.noteFrame({.savedGame = factsOn("road")}, player::Cause::Live);
        QCOMPARE(mapContinued(window.stored), "road");
        saveIn(window, "slot1", "den");
        QCOMPARE(mapContinued(window.stored), "den");
    }

    void aNewGameAndItsAutosavesLeaveTheSlots()
    {
        FakeWindow first(gameSaved());
        saveIn(first, "slot1", "castle");
        FakeWindow second(gameSaved(), {}, first.stored);
        press(second, {"start", "startOver"});
        for (const char* map : {"a", "b", "c", "d"})
            second.presenter.noteFrame({.savedGame = factsOn(map)}, player::Cause::Live);
        QCOMPARE(second.stored[StorageKey::Slot1], first.stored[StorageKey::Slot1]);
    }

    void whatAnotherWindowSavesIsNotReplacedUnasked()
    {
        FakeWindow mine(gameSaved());
        FakeWindow other(gameSaved());
        openSaving(mine);
        saveIn(other, "slot1", "theirs");
        mine.stored = other.stored;
        press(mine, {"slot1"});
        QCOMPARE(mine.part("slot1Place").text, "theirs");

        press(other, {"slot1", "overwrite"});
        answer(other, factsOn("later"));
        mine.stored = other.stored;
        press(mine, {"overwrite"});
        answer(mine, factsOn("mine"));
        QCOMPARE(mine.screen().kind, player::ScreenKind::Overwrite);
        QCOMPARE(mapContinued(mine.stored), "later");
    }

    void aDamagedSlotIsNamedHarmsNoOtherAndIsKeptWhenReplaced()
    {
        FakeWindow window(gameSaved(), {},
                          {{StorageKey::Slot1, "[[\"map\",\"ca"}, {StorageKey::Slot2, factsOn("den")}});
        press(window, {"savedGames"});
        QCOMPARE(window.part("slot1Place").text, "Damaged");
        QVERIFY(window.controls().startsWith("slot2 "));
        saveIn(window, "slot1", "cave");
        press(window, {"overwrite"});
        answer(window, factsOn("cave"));
        QCOMPARE(window.stored[StorageKey::DamagedGame], "[[\"map\",\"ca");
        QCOMPARE(window.stored[StorageKey::Slot2], factsOn("den"));
    }

    void aRefusalIsSaidAndTheSaveLastsForThisVisit()
    {
        FakeWindow window(gameSaved());
        window.refusal = "The disk is full.";
        saveIn(window, "slot1", "cave");
        QCOMPARE(window.part("warning").text, "The disk is full.");
        QCOMPARE(window.part("detail").text, "");
        QCOMPARE(window.part("slot1Note").text, "Kept only until the game is closed");
        press(window, {"back", "savedGames", "keepSaveFile"});
        VERIFY_CONTAINS(QString::fromStdString(window.saveFile), "cave");
    }

    void whereRoomIsShortThePictureGivesWay()
    {
        FakeWindow window(gameSaved());
        window.picture = "data:image/jpeg;base64," + std::string(4000, 'A');
        window.longestStored = 1000;
        saveIn(window, "slot1", "cave");
        QCOMPARE(window.part("detail").text, "The game is saved.");
        QCOMPARE(mapContinued(window.stored), "cave");
    }

    void aMomentThatCannotBeSavedLeavesTheSlot()
    {
        FakeWindow window(gameSaved());
        saveIn(window, "slot1", "cave");
        press(window, {"slot1", "overwrite"});
        answer(window, "");
        VERIFY_CONTAINS(QString::fromStdString(window.part("warning").text), "cannot be saved");
        QCOMPARE(mapContinued(window.stored), "cave");
    }

    void withCheckpointsOnlyASlotKeepsTheLastOne()
    {
        FakeWindow window(gameSaved(player::Saving::AtCheckpoints));
        window.presenter.pauseWithMenu();
        QVERIFY(!window.controls().split(' ').contains("save"));
        window.presenter.noteFrame({.savedGame = factsOn("flag")}, player::Cause::Live);
        window.presenter.menu().refresh();
        press(window, {"save", "slot4"});
        QVERIFY(!window.presenter.planFrame({}).asksForSave);
        QCOMPARE(mapContinued({{StorageKey::Slot4, window.stored[StorageKey::Slot4]}}), "flag");
        // A new game has reached none.
        openSaving(window);
        QCOMPARE(window.controls(), "back");
    }

    void loadingInAMatchAsksFirst()
    {
        FakeWindow window(gameSaved());
        saveIn(window, "slot1", "cave");
        press(window, {"back", "savedGames", "slot1"});
        QVERIFY(!window.header.contains("progress"));
        press(window, {"load"});
        QCOMPARE(window.header["progress"].dump(), factsOn("cave"));
    }

    void aReplayCannotBeSaved()
    {
        FakeWindow window(gameSaved());
        window.presenter.watch(player::Json::object());
        window.presenter.pauseWithMenu();
        QVERIFY(!window.controls().split(' ').contains("save"));
    }

    void movingThroughTheListReadsNothingAgain()
    {
        Stored stored;
        for (int number = 1; number <= player::kSlotCount; ++number)
            stored[player::keyOfSlot(number)] = factsOn("map" + std::to_string(number));
        FakeWindow window(gameSaved(), {}, stored);
        press(window, {"savedGames"});
        window.loads = 0;
        window.tap({"ArrowDown", "ArrowDown", "ArrowDown"});
        QCOMPARE(window.screen().focus, "slot4");
        QCOMPARE(window.loads, 0);
    }

    void neitherAGameNorAFileCanGiveAPictureOfItsOwn()
    {
        const std::string forged = R"([["map","a"],["label","1","","","data:image/svg+xml;base64,AAAA"]])";
        FakeWindow window(gameSaved());
        window.presenter.takeSaveFile(forged);
        window.presenter.pauseWithMenu();
        press(window, {"savedGames"});
        QCOMPARE(window.part("latestSavePlace").text, "a");
        QCOMPARE(window.part("latestSavePicture").text, "");
        QCOMPARE(player::picturePart(player::StyleName::Face, "face", "data:image/png;base64,AAAA").text, "");
    }
};

TSUMIKI_TEST(SaveSlotsTest)
#include "SaveSlotsTest.moc"
