#include "project/storage/Bundle.h"
#include "project/storage/GameFiles.h"
#include "project/storage/ProjectFolder.h"
#include "project/storage/ZipArchive.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class OpenGameTest : public QObject {
    Q_OBJECT

    /// More files than a small game may have.
    const Project m_project
        = largeGame({.maps = 14, .side = 16, .lines = 14, .variables = 3, .assets = 70, .assetBytes = 1000}).project;
    QTemporaryDir m_work;

    QString stored(const QString& as, const Project& project) const
    {
        const QString path = m_work.filePath(fill("%1-%2", QTest::currentTestFunction(), as));
        if (as == "bundle")
            must(writeFile(path, must(writeBundle(project))));
        else
            must(createProject(path, project));
        return path;
    }

private Q_SLOTS:
    void aLargeGameIsTheSameAndHoldsNoAsset()
    {
        for (const QString as : {"folder", "bundle"}) {
            const Project game = must(openGame(stored(as, m_project)));
            for (const QString& name : m_project.assetNames())
                QVERIFY(game.files.at(kAssetFolder + name).isEmpty());
            QVERIFY(filesOf(game) == filesOf(m_project));
            VERIFY_OK(game.checkSource());
        }
    }

    void aSmallGameIsReadWhole()
    {
        const Project small = Game(R"({"title": "large"})").map("0,1").file("assets/a.png", "bytes").project;
        for (const QString as : {"folder", "bundle"}) {
            const Project game = must(openGame(stored(as, small)));
            QVERIFY(!game.source && game == small);
        }
    }

    void aFileThatWasChangedInABundleIsNamedWhenItIsRead()
    {
        FileSet files = must(readZip(must(writeBundle(m_project)), [](const auto&) { return Result<>(); }));
        files["assets/statue-9.png"] = files["assets/statue-8.png"];
        files["maps/map-3.json"] += ' ';
        const QString path = m_work.filePath("changed.tsumiki");
        must(writeFile(path, must(writeZip(files))));
        VERIFY_CONTAINS(errorOf(loadGame(path)), "assets/statue-9.png in it is missing or was changed");

        const Project game = must(openGame(path));
        QCOMPARE(game.file("assets/statue-8.png"), files["assets/statue-8.png"]);
        VERIFY_OK(game.checkSource());
        QCOMPARE(game.file("assets/statue-9.png"), QByteArray());
        VERIFY_CONTAINS(errorOf(game.checkSource()), path + ": assets/statue-9.png in it is missing or was changed");
        VERIFY_CONTAINS(errorOf(game.maps.at("map-3").check()), "maps/map-3.json in it is missing or was changed");
    }

    void damageToABundleIsRefusedOrFoundOrHarmless()
    {
        const Project project
            = largeGame({.maps = 2, .side = 16, .lines = 2, .variables = 1, .assets = 2, .assetBytes = 100}).project;
        const QByteArray bundle = must(writeBundle(project));
        QFile file(m_work.filePath("damaged.tsumiki"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        QRandomGenerator random(31);
        for (int round = 0; round < 100; ++round) {
            QByteArray damaged = bundle;
            char& byte = damaged[random.bounded(damaged.size())];
            byte = static_cast<char>(byte ^ 0x55);
            QVERIFY(file.seek(0) && file.write(damaged) == damaged.size());
            const Result<Project> game = openGame(file.fileName());
            QVERIFY(game ? filesOf(*game) == filesOf(project) || !game->checkSource() : !game.error().isEmpty());
        }
    }

    void aFileThatLeavesItsFolderIsNamed()
    {
        const QString folder = stored("folder", m_project);
        const Project game = must(openGame(folder));
        QVERIFY(QFile::remove(folder + "/assets/statue-9.png"));
        QCOMPARE(game.file("assets/statue-9.png"), QByteArray());
        VERIFY_CONTAINS(errorOf(game.checkSource()), "assets/statue-9.png: there is no such file");
    }

    void aBrokenStartMapIsRefusedAtOnce()
    {
        const QString folder = stored("folder", m_project);
        must(writeFile(folder + "/maps/main.json", "{\"heights\": "));
        VERIFY_CONTAINS(errorOf(openGame(folder)), "maps/main.json: line 1");
    }

    void aMapIsReadOnceWhileItIsHeldAndThenLetGo()
    {
        int reads = 0;
        const Map map = Map::unread([&] {
            ++reads;
            return Result<QByteArray>(writeMap(m_project.maps.at("map-1")));
        });
        {
            const Map held = map.unshared();
            QVERIFY(held.things().size() == map.unshared().things().size());
            QCOMPARE(reads, 1);
        }
        VERIFY_OK(map.unshared().check());
        QCOMPARE(reads, 2);
        QVERIFY(map.mayHaveString("statue-1") && map.mayHaveString("things") && !map.mayHaveString("player1"));
        QCOMPARE(reads, 3);
    }
};

TSUMIKI_TEST(OpenGameTest)
#include "OpenGameTest.moc"
