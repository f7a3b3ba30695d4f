#include "editor/edits/AssetEdits.h"
#include "editor/importing/Import.h"
#include "project/storage/Bundle.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class BudgetTest : public QObject {
    Q_OBJECT

    static QString rulesOf(const Problems& problems)
    {
        QStringList rules;
        for (const Problem& problem : problems)
            rules << problem.rule + (problem.cause.name.isEmpty() ? "" : ':' + problem.cause.name);
        return rules.join(' ');
    }

    /// Each file is said to cost that much, so that none has to be made.
    static AssetTotals totalsOf(Game game, const std::map<QString, Cost>& costs)
    {
        Inspections assets;
        for (const auto& [name, cost] : costs) {
            game.file(kAssetFolder + name, {});
            assets[name].cost = cost;
        }
        return {game.project, assets};
    }

    /// The title has `title.png`, and each map has an image and a sound by its own name.
    static Game twoMaps()
    {
        Game game(R"({"budget": "large", "meta": {"titlePicture": "title.png"}})");
        for (const QString map : {"main", "cave"}) {
            game.map("0", "[]", map)
                .project.maps[map]
                .setEvents({{{"on", "start"}, {"do", {{{"picture", map + ".png"}}, {{"sound", map + ".wav"}}}}}});
        }
        return game;
    }

    static std::vector<ImportedFile> planned(const Game& game, const FileSet& files, bool fits)
    {
        const QTemporaryDir folder;
        putFiles(folder.path(), files);
        ImportProgress unwatched;
        return planImport(game.project, {folder.path()}, fits, unwatched);
    }

private Q_SLOTS:
    void eachTotalOfALargeGameHoldsExactly()
    {
        constexpr qint64 half = limits::kAssetPixels / 2;
        for (const int past : {0, 1}) {
            const auto over = [&](const std::map<QString, Cost>& costs, const char* rules) {
                QCOMPARE(rulesOf(totalsOf(twoMaps(), costs).problems()), past == 0 ? "" : rules);
            };
            std::map<QString, Cost> many;
            for (int index = 0; index < 4096 + past; ++index)
                many[fill("%1.png", index)] = {.pixels = half};
            over(many, "total-files");
            over({{"a.png", {.bytes = 400 * limits::kMiB + past}}}, "total-size");
            over({{"title.png", {.pixels = half}},
                  {"main.png", {.pixels = half}},
                  {"cave.png", {.pixels = half + past}}},
                 "total-pixels:cave");
            over({{"main.wav", {.audioBytes = 24 * limits::kMiB + past}},
                  {"cave.wav", {.audioBytes = 24 * limits::kMiB}}},
                 "total-audio:main");
            over({{"title.png", {.pixels = 2 * half + past}}}, "total-pixels");
        }
    }

    void theProblemAndTheMeterNameTheMap()
    {
        const AssetTotals totals = totalsOf(
            twoMaps(),
            {{"main.png", {.pixels = 5}}, {"cave.png", {.pixels = 40'000'000}}, {"title.png", {.pixels = 7}}});
        VERIFY_CONTAINS(totals.problems().at(0).message, "Pixels on the map \"cave\": 40,000,007");
        QCOMPARE(totals.problems().at(0).cause.file, "maps/cave.json");
        QCOMPARE(totals.gauges().at(2).used, 40'000'007);
        QCOMPARE(totals.gauges().at(2).largest, "cave.png, 40,000,000");
    }

    void aFileHasTheRoomOfTheMapsThatNeedIt()
    {
        const AssetTotals totals = totalsOf(
            twoMaps(),
            {{"title.png", {1, 100}}, {"main.png", {2, 20}}, {"cave.png", {4, 3}}, {"spare.png", {8, 9000}}});
        QCOMPARE(limits::kAssetPixels - totals.roomFor("new.png").pixels, 100);
        QCOMPARE(limits::kAssetPixels - totals.roomFor("spare.png").pixels, 100);
        QCOMPARE(limits::kAssetPixels - totals.roomFor("title.png").pixels, 20);
        QCOMPARE(limits::kLargeAssetBytes - totals.roomFor("cave.png").bytes, 11);
        QCOMPARE(rulesOf(totals.problemsOfAdding("cave.png", {.pixels = limits::kAssetPixels - 100})), "");
        QCOMPARE(rulesOf(totals.problemsOfAdding("cave.png", {.pixels = limits::kAssetPixels - 99})),
                 "total-pixels:cave");
    }

    void addingOneByOneComesToTheSameAsCountingAfresh()
    {
        QRandomGenerator random(31);
        const QStringList names{"title.png", "main.png", "main.wav", "cave.png", "cave.wav", "spare.png"};
        for (const Game& game : {twoMaps(), twoMaps().patch({{"budget", "small"}})}) {
            std::map<QString, Cost> costs;
            for (const QString& name : names)
                costs[name] = {};
            AssetTotals totals = totalsOf(game, costs);
            for (int step = 0; step < 40; ++step) {
                const QString& name = names[random.bounded(names.size())];
                const Cost cost{random.bounded(9'000'000), random.bounded(20'000'000), random.bounded(15'000'000)};
                if (!totals.problemsOfAdding(name, cost).empty())
                    continue;
                totals.add(name, costs[name] = cost);
                QCOMPARE(rulesOf(totals.problems()), "");
                for (const int index : {1, 2, 3})
                    QCOMPARE(totals.gauges().at(index).used, totalsOf(game, costs).gauges().at(index).used);
            }
        }
    }

    void soundsThatShrinkInASmallGameStayWholeInALargeOne()
    {
        const QByteArray sound = wavOf(9, 19 * 192'000, 192'000);
        const FileSet files{{"a.wav", sound}, {"b.wav", sound}};
        QVERIFY(planned(Game(), files, false).at(1).meetsTotal);
        for (const ImportedFile& imported : planned(Game(R"({"budget": "large"})"), files, true))
            QVERIFY(imported.bytes == sound && imported.isAdmitted() && !imported.isMusic && !imported.meetsTotal);
    }

    void oneFileMayBeLargerThanAWholeSmallGame()
    {
        const FileSet files{{"a.png", pngOf(QSize(1, 1)).leftJustified(limits::kAssetBytes + 1, '\0')}};
        QCOMPARE(rulesOf(planned(Game(), files, false).at(0).after.problems), "total-size");
        QVERIFY(planned(Game(), files, true).at(0).meetsTotal);
        QVERIFY(planned(Game(R"({"budget": "large"})"), files, false).at(0).bytes == files.at("a.png"));
    }

    void theCommandsSayHowToMakeAGameLarge()
    {
        const QTemporaryDir folder;
        const auto run = [&](const QString& command) { return runProgram("tsumiki " + command, folder.path()); };
        FileSet files;
        for (int index = 0; index < 65; ++index)
            files[fill("faces/%1.png", index)] = pngOf(QSize(1, 1));
        QVERIFY(QDir(folder.path()).mkdir("faces"));
        putFiles(folder.path(), files);
        QCOMPARE(run("new small --template blank").status, 0);
        const Outcome refused = run("import small faces");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.output, "[total-files] Files in the project: 65, and the limit is 64.");
        VERIFY_CONTAINS(refused.output, "\"budget\": \"large\"");

        QCOMPARE(run("new huge --budget huge").status, 2);
        QCOMPARE(run("new large --template blank --budget Large").status, 0);
        QCOMPARE(run("import large faces").status, 0);
        const Outcome checked = run("check large --json");
        QCOMPARE(checked.status, 0);
        QCOMPARE(Json::parse(checked.output)["files"].back()["stats"]["total-files"], 65);
        QCOMPARE(must(loadProject(folder.filePath("large"))).settings.folders.value("64.png"), "faces");
    }

    void aFullLargeGameWithEveryNoteIsWrittenAndReadAgain()
    {
        Game game = Game(R"({"budget": "large"})").tileset("model", sheetOfColours({"red"}, 1), 1);
        Project& project = game.project;
        const QByteArray image = project.files.extract("assets/model.png").mapped();
        const QByteArray sprite = project.files.extract("sprites/model.json").mapped();
        for (int index = 0; index < limits::kLargeAssetFiles; ++index) {
            project.files[fill("assets/%1.png", index)] = image;
            project.files[fill("sprites/%1.json", index)] = sprite;
        }
        for (int index = 0; index < 300; ++index)
            game.map("0", "[]", QString::number(index));
        for (Dictionary<QString>* notes :
             {&project.settings.credits, &project.settings.licences, &project.settings.folders})
            setAssetNotes(*notes, project.assetNames(), QString(100, u'あ'));
        const Result<Project> read = writeBundle(project).and_then(readBundle);
        VERIFY_OK(read);
        QVERIFY(*read == project);
    }

    void deletingUnusedFilesTakesTheirSpritesAndNotes()
    {
        const QImage sheet = sheetOfColours({"red"}, 8);
        Game game(R"({"kinds": {"a": {"appearance": {"sprite": "used"}}}, "streamed": ["song.ogg"],
            "credits": {"spare.png": "Aki", "kept.png": "Bo"}, "folders": {"song.ogg": "music"}})");
        game.tileset("used", sheet, 8).tileset("spare", sheet, 8).tileset("kept", sheet, 8).file("assets/song.ogg", {});
        const AssetRemoval removal(game.project, {"song.ogg", "spare.png", "used.png"});
        QCOMPARE(removal.used, QStringList{"used.png"});
        removal.applyTo(game.project);
        QCOMPARE(QMap(game.project.files).keys(),
                 QStringList({"assets/kept.png", "sprites/kept.json", "sprites/used.json"}));
        const Settings& settings = game.project.settings;
        QVERIFY(settings.credits.names() == QStringList{"kept.png"} && settings.folders.empty()
                && settings.streamed.isEmpty());
    }
};

TSUMIKI_TEST(BudgetTest)
#include "BudgetTest.moc"
