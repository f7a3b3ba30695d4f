#include "desktop/session/GameStorage.h"
#include "project/migrate/Migrations.h"
#include "project/storage/Files.h"
#include "project/storage/ProjectFolder.h"
#include "project/storage/ZipArchive.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// Bundles, replays and saved games that earlier releases wrote, with what those releases made of them. Never write
/// them again: a change that fails here would break people's games.
class ReleasedTest : public QObject {
    Q_OBJECT

    static inline const QString kReleased = TSUMIKI_SOURCE_DIR "/tests/released";

    static QByteArray kept(const QString& name) { return readFile(kReleased + '/' + name, 1 << 22).value_or(""); }

    /// What turns `released` into `present`. A later release may add members to an object, and hash in
    /// another way, and nothing else.
    static Json breaksBetween(const Json& released, const Json& present)
    {
        Json breaks = Json::array();
        for (const Json& step : Json::diff(released, present)) {
            const Json::json_pointer place(step["path"].get<std::string>());
            const bool isNewMember = step["op"] == "add" && !released[place.parent_pointer()].is_array();
            if (!isNewMember && step["path"] != "/hash")
                breaks.push_back(step);
        }
        return breaks;
    }

private Q_SLOTS:
    void playsToTheSameSnapshot_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("run");
        // The templates, and a game that uses every member of `g` and `ctx`.
        for (const char* game :
             {"blank", "blocks", "cube", "dice", "dodge", "dodge3d", "shooter", "village", "members"})
            QTest::addRow("1, %s", game) << QString("format-1/") + game << QString("format-1/") + game;
        // The templates, and a game that uses every trigger and action.
        for (const char* game :
             {"adventure", "blank", "blocks", "cube", "dice", "dodge", "dodge3d", "shooter", "village", "everything"})
            QTest::addRow("2, %s", game) << QString("format-2/") + game << QString("format-2/") + game;
        // These go on from saved games, three of them from the middle of an event.
        for (const char* run :
             {"adventure-asking", "adventure-speaking", "adventure-waiting", "adventure-walking", "village-walking"})
            QTest::addRow("2, %s", run) << "format-2/" + QString(run).section('-', 0, 0)
                                        << QString("format-2/saved/") + run;
        // Its conditions are lists, and its variables' names have signs in them.
        for (const char* run : {"story", "story-asking", "story-waiting"})
            QTest::addRow("3, %s", run) << "format-3/story" << QString("format-3/") + run;
        // A shop, equipment and a quest, also from a saved game; a game that loads map by map; and joined maps.
        for (const char* run : {"shopping", "shopping-continued", "large", "joined"})
            QTest::addRow("3, %s", run) << "format-3/" + QString(run).section('-', 0, 0) << QString("format-3/") + run;
    }

    void playsToTheSameSnapshot()
    {
        QFETCH(QString, game);
        QFETCH(QString, run);
        const QByteArrayList replay = kept(run + ".jsonl").trimmed().split('\n');
        const int ticks = Json::parse(replay.first())["ticks"];
        const Outcome outcome = runProgram(
            fill("tsumiki simulate %1.tsumiki --inputs %2.jsonl --ticks %3 --json", game, run, ticks), kReleased);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        COMPARE_JSON(breaksBetween(Json::parse(kept(run + ".json")), Json::parse(outcome.output)), "[]");
    }

    /// Where this fails, users' replays would too. Raise `kHashVersion`, and then change both values here.
    void aMatchKeepsItsHashWithinAHashVersion()
    {
        const Outcome outcome = runProgram(
            "tsumiki simulate adventure.tsumiki --inputs adventure.jsonl --ticks 3000 --json", kReleased + "/format-2");
        QCOMPARE(kHashVersion, 3);
        QCOMPARE(Json::parse(outcome.output)["hash"], "aa6b4a1174b18cf1");
    }

    void aProjectIsSavedInTheNewestFormatAndKeptAsItWas_data()
    {
        QTest::addColumn<QString>("bundle");
        for (QDirIterator each(kReleased, {"*.tsumiki"}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QString bundle = QDir(kReleased).relativeFilePath(each.next());
            if (!bundle.startsWith(fill("format-%1", kNewestFormat)))
                QTest::newRow(qPrintable(bundle)) << bundle;
        }
    }

    void aProjectIsSavedInTheNewestFormatAndKeptAsItWas()
    {
        QFETCH(QString, bundle);
        const auto unzipped = [](const QByteArray& zip) {
            FileSet files = readZip(zip, [](const auto&) { return Result<>(); }).value_or(FileSet());
            files.erase("manifest.json");
            return files;
        };
        const FileSet before = unzipped(kept(bundle));
        const int format = Json::parse(before.at(kSettingsFile))["format"];
        const QTemporaryDir folder;
        for (const auto& [path, bytes] : before) {
            QVERIFY(QDir().mkpath(QFileInfo(folder.filePath(path)).path()));
            VERIFY_OK(writeFile(folder.filePath(path), bytes));
        }

        Result<ProjectFolder> disk = ProjectFolder::open(folder.path());
        VERIFY_OK(disk);
        Project edited = disk->project();
        QVERIFY(edited == loadGame(kReleased + '/' + bundle));
        edited.maps["added"] = Map(core::Heightmap(2, 2));
        VERIFY_OK(disk->write(edited));
        const QString copy = fill("format-%1.tsumiki", format);
        VERIFY_CONTAINS(disk->notice(), copy);
        QVERIFY(unzipped(readFile(folder.filePath(copy), 1 << 22).value_or("")) == before);
        VERIFY_OK(loadGame(folder.filePath(copy)));

        const Json saved = Json::parse(readFile(folder.filePath(kSettingsFile), 1 << 20).value_or("{}"));
        QCOMPARE(saved["format"], 3);
        QCOMPARE(migratedSettings(saved).value_or(Json()), saved);
        QCOMPARE(filesOf(loadProject(folder.path()).value_or(Project())), filesOf(edited));
    }

    /// Both were made at the checkpoint of `everything`, after its chest.
    void aSavedGameGoesOnToTheWin_data()
    {
        QTest::addColumn<QByteArray>("facts");
        QTest::newRow("desktop") << kept(
            "format-2/everything-desktop/saved-games/9311104941eded2d59f811be26e251a6.json");
        const Json storage = Json::parse(kept("format-2/everything-page.json"));
        QTest::newRow("page") << QByteArray::fromStdString(
            storage["tsumiki/savedgame/5b0c8f0e-7a51-4d0b-9c57-3f1f4a2d6e90"]);
    }

    void aSavedGameGoesOnToTheWin()
    {
        QFETCH(QByteArray, facts);
        const Result<Project> game = loadGame(kReleased + "/format-2/everything.tsumiki");
        VERIFY_OK(game);
        const Result<Replay> replay
            = readReplay(R"({"progress": )" + facts + "}\n" + R"({"tick": 1, "down": ["KeyD"]})");
        VERIFY_OK(replay);
        Match match(*game, *replay);
        const Json first = match.run(1);
        QStringList things;
        for (const Json& entity : first["entities"])
            things << fill("%1 %2,%3", entity["kind"].get<QString>(), entity["x"].get<int>(), entity["z"].get<int>());
        QCOMPARE(things.join("; "),
                 "hero -5500,0; post -7000,0; post -5000,0; post -2000,0; slime 1000,0; pad 3000,0; "
                 "post 8000,0; post 2000,2000; post 6000,-3000; mark 5000,-3000; mark 6000,-3000; "
                 "coin 5000,-3000");
        const Json last = match.run(300);
        COMPARE_JSON((Json{last["winner"], last["vars"]["gold"], last["vars"]["rich"], last["vars"]["score"]}),
                     R"(["player1", 5, 1, 1])");
    }

    void theDesktopsRecordsAreFound()
    {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
        const QDir released(kReleased + "/format-2/everything-desktop");
        const Result<Project> game = loadGame(kReleased + "/format-2/everything.tsumiki");
        VERIFY_OK(game);
        using enum player::StorageKey;
        for (const auto& [name, key] : {std::pair("choices", Choices), {"saved", Saved}, {"saved-games", SavedGame}}) {
            const QString path = name + ('/' + QDir(released.filePath(name)).entryList(QDir::Files).first());
            const QByteArray text = kept("format-2/everything-desktop/" + path);
            QVERIFY(!text.isEmpty() && folder.mkpath(name));
            VERIFY_OK(writeFile(folder.filePath(path), text));
            QCOMPARE(GameStorage(game->settings, {}).load(key), text);
        }
    }
};

TSUMIKI_TEST(ReleasedTest)
#include "ReleasedTest.moc"
