#include "editor/exporting/KeptExports.h"

#include "editor/exporting/Export.h"
#include "project/model/StampFiles.h"
#include "project/storage/Bundle.h"
#include "tests/support/LargeGame.h"
#include "tests/support/Suite.h"
#include "tests/support/document/Saving.h"

using namespace tsumiki;

/// What a project keeps of its exports.
class KeptExportsTest : public QObject {
    Q_OBJECT

    static QFileInfoList keptFilesIn(const QString& folder)
    {
        return QDir(folder + '/' + kKeptExportsFolder).entryInfoList(QDir::Files, QDir::Size);
    }

    static qint64 keptBytesIn(const QString& folder)
    {
        qint64 bytes = 0;
        for (const QFileInfo& file : keptFilesIn(folder))
            bytes += file.size();
        return bytes;
    }

    static Project keptGame(const QString& folder, const Project& exported)
    {
        return must(openKeptExport(folder, exportIdOf(exported))).value_or(KeptExport()).game;
    }

private Q_SLOTS:
    void anIdGoesByTheGamesFilesAlone()
    {
        const Project game = Game::fromTemplate("blocks").project;
        const QString id = exportIdOf(game);
        QCOMPARE(exportIdOf(must(projectFrom(filesOf(game)))), id);
        Project edited = game;
        edited.files[stampPath("house")] = "{}";
        QCOMPARE(exportIdOf(edited), id);
        edited.settings.author = "Aya";
        QVERIFY(exportIdOf(edited) != id);

        const ExportCheck check(game);
        QCOMPARE(must(packGame(game, Target::Bundle, check).and_then(readBundle)).exportId, id);
    }

    void manyExportsShareTheirFilesAndEachOpensWhole()
    {
        const QTemporaryDir folder;
        constexpr qint64 assetBytes = 2'000'000;
        Project game
            = largeGame({.maps = 3, .side = 16, .lines = 9, .variables = 4, .assets = 9, .assetBytes = assetBytes})
                  .project;
        std::vector<Project> versions;
        for (int number = 1; number <= 12; ++number) {
            game.maps.at(largeGameMap(number % 3)).editLayers().edit({}).set({1, 1}, number);
            VERIFY_OK(keepExport(folder.path(), game));
            versions.push_back(game);
        }
        QVERIFY2(keptBytesIn(folder.path()) < assetBytes * 5 / 4, qPrintable(sizeText(keptBytesIn(folder.path()))));
        for (const Project& version : versions)
            QVERIFY(filesOf(keptGame(folder.path(), version)) == filesOf(version));

        const qsizetype files = keptFilesIn(folder.path()).size();
        VERIFY_OK(keepExport(folder.path(), versions.front()));
        QCOMPARE(keptFilesIn(folder.path()).size(), files);
        QVERIFY(!must(openKeptExport(folder.path(), QString(32, '0'))));
    }

    void theyAreNoPartOfTheProjectAndOutlastItsSaves()
    {
        const QTemporaryDir scratch;
        const QString folder = scratch.filePath("game");
        const Project game = Game::fromTemplate("village").project;
        Document document;
        document.open(must(createProject(folder, game)));
        VERIFY_OK(keepExport(folder, game));
        VERIFY_OK(reloadAndWait(document));
        QCOMPARE(document.project().paths(), game.paths());

        document.editProject([](Project& project) { project.files.clear(); }, "Delete");
        VERIFY_OK(saveAndWait(document));
        QCOMPARE(keptGame(folder, game), game);
    }

    void aLostFileIsNamedAndComesBackWithTheNextExport()
    {
        const QTemporaryDir folder;
        const Project game = Game::fromTemplate("village").project;
        VERIFY_OK(keepExport(folder.path(), game));
        VERIFY_OK(writeFile(keptFilesIn(folder.path()).first().filePath(), "Not a zip"));
        VERIFY_CONTAINS(errorOf(openKeptExport(folder.path(), exportIdOf(game))), "missing or damaged");
        VERIFY_OK(keepExport(folder.path(), game));
        QCOMPARE(keptGame(folder.path(), game), game);
    }

    void aFolderThatIsGoneIsNotMadeAgain()
    {
        const QTemporaryDir scratch;
        VERIFY_CONTAINS(errorOf(keepExport(scratch.filePath("gone"), Game().project)), "could not keep this export");
        QVERIFY(QDir(scratch.path()).isEmpty());
    }
};

TSUMIKI_TEST(KeptExportsTest)
#include "KeptExportsTest.moc"
