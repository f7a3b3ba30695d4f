#include "editor/exporting/Export.h"
#include "project/storage/ZipArchive.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// What the zip of a large game holds. PacksTest plays it.
class SiteTest : public QObject {
    Q_OBJECT

    static Game threeMaps()
    {
        return largeGame({.maps = 3, .side = 16, .lines = 30, .assets = 18, .assetBytes = 450'000});
    }

    static QStringList packsIn(const PiecedFiles& files)
    {
        QStringList paths;
        for (const auto& file : files)
            paths << file.first;
        return paths.filter("packs/");
    }

private Q_SLOTS:
    void theZipHoldsThePageItsPacksAndAReadMe()
    {
        Game game = threeMaps().patch({{"title", "長い道"},
                                       {"author", "Aki"},
                                       {"credits", {{"face-0-0.png", "Faces by Bram"}}},
                                       {"licences", {{"face-0-0.png", "CC BY 4.0"}}}});
        const QTemporaryDir folder;
        const QString path = folder.filePath("site.zip");
        const ExportCheck check(game.project);
        VERIFY_OK(exportGame(game.project, Target::Site, check, path));
        const QByteArray zip = must(readFile(path, 1 << 24));
        QVERIFY(zip == packGame(game.project, Target::Site, check));
        const FileSet files = must(readZip(zip, [](const auto&) { return Result<>(); }));
        QVERIFY(files.at("ReadMe.txt").startsWith("\xef\xbb\xbf長い道\r\n\r\nBy Aki\r\n"));
        VERIFY_CONTAINS(files.at("ReadMe.txt"), "Credits\r\nFaces by Bram (CC BY 4.0)\r\n");
        QVERIFY(files.size() > 5);
        for (const auto& [name, bytes] : files)
            QCOMPARE(files.at("index.html").contains(name.toUtf8()), name.startsWith("packs/"));
    }

    void aSharedFileIsStoredOnceAndAChangeRenamesOnlyItsPacks()
    {
        Game game = threeMaps();
        const QByteArray face = game.project.files.at("assets/face-1-0.png");
        game.project.maps[largeGameMap(2)].setEvents(
            Json::parse(R"([{"on": "start", "do": [{"picture": "face-1-0.png"}, {"picture": "copy.png"}]}])"));
        const PiecedFiles before = writeSite(game.file("assets/copy.png", face).project);
        qsizetype copies = 0;
        for (const auto& file : before)
            copies += file.second.count(face);
        QCOMPARE(copies, 1);

        game.file("assets/face-2-0.png", game.project.files.at("assets/face-2-0.png").replace(9000, 1, "?"));
        const PiecedFiles after = writeSite(game.project);
        int renamed = 0;
        for (const QString& path : packsIn(after)) {
            QVERIFY(!before.contains(path) || before.at(path) == after.at(path));
            renamed += before.contains(path) ? 0 : 1;
        }
        QCOMPARE(renamed, 1);
    }

    void anyPartsGoIntoFewEnoughPacksAndTheTitleWaitsForNoOthers()
    {
        QRandomGenerator random(31);
        const QByteArray filling(60'000, 'x');
        for (int round = 0; round < 20; ++round) {
            std::vector<StoredPart> parts;
            PartUses uses{.groups = std::vector<PartList>(random.bounded(1, 60))};
            for (int part = 0, count = random.bounded(1, 200); part < count; ++part) {
                parts.push_back({{}, QByteArray::number(part), filling.first(random.bounded(filling.size()))});
                if (random.bounded(8) == 0)
                    (random.bounded(2) == 0 ? uses.first : uses.ofRules).push_back(part);
                for (int users = random.bounded(3); users > 0; --users)
                    uses.groups[random.bounded(static_cast<int>(uses.groups.size()))].push_back(part);
            }
            const int mostPacks = random.bounded(4, 40);
            const std::vector<Pack> packs = packsOf(parts, uses, mostPacks);
            QVERIFY(std::ssize(packs) <= mostPacks);
            std::multiset<int> packed;
            for (const Pack& pack : packs) {
                packed.insert(pack.parts.begin(), pack.parts.end());
                const auto isFirst = [&](int part) { return std::ranges::count(uses.first, part) > 0; };
                QVERIFY(std::ranges::all_of(pack.parts, isFirst) || std::ranges::none_of(pack.parts, isFirst));
            }
            QCOMPARE(packed.size(), parts.size());
            QCOMPARE(std::set(packed.begin(), packed.end()).size(), parts.size());
        }
    }

    void aSmallSharedPartDoesNotBringAnotherMapWithIt()
    {
        const QByteArray large(100'000, 'x');
        const std::vector<StoredPart> parts{{{}, "0", large}, {{}, "1", "shared"}, {{}, "2", large}, {{}, "3", large}};
        QCOMPARE(packsOf(parts, {.groups = {{0, 1}, {2}, {1, 3}}}, 9).size(), parts.size());
    }

    void whatASiteOrOnePageCannotTakeIsRefused()
    {
        const QByteArray megabyte(1'000'000, 0);
        const QByteArrayList most(200, megabyte);
        VERIFY_OK(checkSite({{"a", most}, {"b", most}, {"c", most.first(100)}}));
        VERIFY_CONTAINS(errorOf(checkSite({{"a", most + QByteArrayList{"x"}}})), "201 MB, and itch.io takes up to 200");
        VERIFY_CONTAINS(errorOf(checkSite({{"a", most}, {"b", most}, {"c", most.first(101)}})),
                        "501 MB with its music as MP3, and itch.io takes up to 500 MB");

        Game game(R"({"budget": "large"})");
        const QByteArray mebibyte(limits::kMiB, 0);
        for (int number = 0; number < 64; ++number)
            game.file(fill("assets/%1.png", number), mebibyte);
        VERIFY_OK(checkTarget(game.project, Target::Web));
        game.file("assets/more.png", "x");
        VERIFY_OK(checkTarget(game.project, Target::Site));
        VERIFY_CONTAINS(errorOf(checkTarget(game.project, Target::Web)), "Export it for a game site");
    }

    void aCancelledExportLeavesTheOldFile()
    {
        const Game game = largeGame({.maps = 2, .side = 16, .lines = 2, .assets = 6});
        const ExportCheck check(game.project);
        const QTemporaryDir folder;
        const QString path = folder.filePath("site.zip");
        VERIFY_OK(writeFile(path, "old"));
        for (const double cancelAt : {0.2, 0.7, 0.95}) {
            std::atomic<bool> isCancelled = false;
            QVERIFY(!exportGame(game.project, Target::Site, check, path, [&](double done) {
                if (done > cancelAt)
                    isCancelled = true;
                return !isCancelled;
            }));
            QCOMPARE(must(readFile(path, 9)), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"site.zip"});
        }
    }
};

TSUMIKI_TEST(SiteTest)
#include "SiteTest.moc"
