#include "project/migrate/Migrations.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// `ReleasedTest` has what the releases really wrote.
class MigrationTest : public QObject {
    Q_OBJECT

    static Json migrated(const char* settings) { return migratedSettings(Json::parse(settings)).value_or(Json()); }
    static QByteArray contentOf(const QString& path) { return readFile(path, 1 << 20).value_or(""); }

private Q_SLOTS:
    void aTouchBecomesTheFirstEventAndKeepsItsSound()
    {
        COMPARE_JSON(migrated(R"({"format": 1, "mine": 7, "kinds": {"coin": {
                         "touch": {"result": "collect", "score": 5, "sound": "a.wav"}, "events": [{"on": "talk"}]}}})"),
                     R"({"format": 3, "mine": 7, "kinds": {"coin": {"events": [
                         {"on": "touch", "do": [{"signal": "touch:coin"}, {"add": "score", "value": 5}, {"remove": "self"}]},
                         {"on": "talk"}]}}, "meta": {"sounds": {"touch:coin": "a.wav"}}})");
    }

    void whatIsCollectedWithNoSoundHasThatOfTheSlot()
    {
        const Game game(R"({"meta": {"soundSlots": {"collect": "slot.wav"}}, "kinds": {
            "coin": {"touch": {"result": "collect"}}, "gem": {"touch": {"result": "collect", "sound": "own.wav"}},
            "goal": {"touch": {"result": "win"}}}})");
        const Dictionary<QString> sounds = game.project.sounds();
        QCOMPARE((QStringList{sounds.value("touch:coin"), sounds.value("touch:gem"), sounds.value("touch:goal")}),
                 (QStringList{"slot.wav", "own.wav", ""}));
    }

    void aShotThatHurtsStillLeavesNoEffect()
    {
        COMPARE_JSON(migrated(R"({"format": 2, "meta": {"polish": true}, "kinds": {
                         "shot": {"touch": {"result": "hurt"}, "appearance": {}}}})")["kinds"]["shot"]["appearance"],
                     R"({"vanish": "none"})");
    }

    void whatIsWrongInAnEarlierFormatIsNamedAsItWasWritten()
    {
        const auto problem
            = [](const QByteArray& rest) { return errorOf(readSettings(R"({"format": 1, )" + rest + '}')); };
        VERIFY_CONTAINS(problem(R"("kinds": {"a": {"touch": {"result": "eat"}}})"), "kinds.a.touch.result");
        VERIFY_CONTAINS(problem(R"("kinds": {"a": {"touch": 5}})"), "kinds.a.touch");
        VERIFY_CONTAINS(problem(R"("kinds": {"a": {"touch": {"result": "win"}, "events": 5}})"), "kinds.a.events");
        VERIFY_CONTAINS(problem(R"("meta": {"sounds": []}, "kinds": {"a": {"touch": {}}})"), "meta.sounds");
        VERIFY_CONTAINS(problem(R"("kinds": {"a": 5})"), "kinds.a");
        VERIFY_CONTAINS(problem(R"("meta": 5, "kinds": [])"), "meta");
    }

    void aListOfConditionsBecomesAnExpressionWhereverItIs()
    {
        const QByteArray events
            = R"([{"on": "start", "if": [], "else": [{"ask": "?", "choices": [{"text": "a", "do": [{"if": [
            {"var": "my-gold", "is": ">=", "value": -2}, {"var": "and", "is": "!=", "value": 0}, {"var": "鍵", "is": "<", "value": 1}]}]}]}]}])";
        const char* expected = R"([{"on": "start", "if": "", "else": [{"ask": "?", "choices": [{"text": "a", "do": [
            {"if": "`my-gold` >= -2 and `and` != 0 and 鍵 < 1"}]}]}]}])";
        const Json settings = migrated(R"({"format": 2, "kinds": {"a": {"events": )" + events
                                       + R"(}}, "materials": [{"events": )" + events + "}]}");
        COMPARE_JSON(settings["kinds"]["a"]["events"], expected);
        COMPARE_JSON(settings["materials"][0]["events"], expected);
        const Result<Map> map = readMap(R"({"heights": [[0]], "things": [{"kind": "a", "events": )" + events
                                        + R"(}], "events": )" + events + '}');
        VERIFY_OK(map);
        COMPARE_JSON(map->events(), expected);
        COMPARE_JSON(map->things().begin()->events, expected);
        VERIFY_CONTAINS(errorOf(readMap(R"({"heights": [[0]], "events": [{"on": "start", "if": [{"var": "a"}]}]})")),
                        "events[0].if");
    }

    void aReplayKeepsItsInputAndLosesItsHashes()
    {
        const QString lines = "\n{\"tick\": 0, \"down\": [\"KeyW\"]}\n{\"tick\": 30, \"hash\": \"00\"}";
        const Replay earlier = readReplay(R"({"format": 2, "hashVersion": 1})" + lines).value_or(Replay());
        QCOMPARE(earlier.input.size(), 1);
        QVERIFY(earlier.hashes.empty());
        QVERIFY(writeReplay(earlier).startsWith(R"({"format":3,"hashVersion":3})"));
        QCOMPARE(readReplay(R"({"format": 3, "hashVersion": 3})" + lines).value_or(Replay()).hashes.size(), 1);
    }

    void onlyTheFirstSaveKeepsABundleAndNoneIsReplaced()
    {
        const QTemporaryDir folder;
        const auto saveAs = [&](const char* title) {
            ProjectFolder disk = ProjectFolder::open(folder.path()).value_or(ProjectFolder());
            Project project = disk.project();
            project.settings.title = Wording(title);
            return disk.write(project) ? disk.notice() : QString("failed");
        };
        VERIFY_OK(writeFile(folder.filePath(kSettingsFile), R"({"format": 2, "title": "A"})"));
        QCOMPARE(saveAs("A"), "");
        QCOMPARE(contentOf(folder.filePath(kSettingsFile)), R"({"format": 2, "title": "A"})");
        VERIFY_CONTAINS(saveAs("B"), "format-2.tsumiki");
        QCOMPARE(saveAs("C"), "");

        // As when version control goes back to before.
        VERIFY_OK(writeFile(folder.filePath(kSettingsFile), R"({"format": 2, "title": "D"})"));
        VERIFY_CONTAINS(saveAs("E"), "format-2-2.tsumiki");
        QCOMPARE(loadGame(folder.filePath("format-2.tsumiki")).value_or(Project()).settings.title.leading(), "A");
        QCOMPARE(loadGame(folder.filePath("format-2-2.tsumiki")).value_or(Project()).settings.title.leading(), "D");
    }
};

TSUMIKI_TEST(MigrationTest)
#include "MigrationTest.moc"
