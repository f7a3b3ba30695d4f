#include "common/SizeLimits.h"
#include "project/storage/Bundle.h"
#include "project/storage/Journal.h"
#include "project/storage/ProjectFolder.h"
#include "tests/project/ScratchFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// Project folders as other programs and accidents leave them.
class FolderTest : public QObject, ScratchFolder {
    Q_OBJECT

private Q_SLOTS:
    void init() { renewScratch(); }

    void litterIsPassedOverAndLeftAlone()
    {
        const Project clean = Game().map("0").file("assets/hero.png", "png").project;
        VERIFY_OK(createProject(game(), clean));
        const QStringList litter{"assets/Thumbs.db", "assets/desktop.ini",   "assets/hero.png~", "assets/README",
                                 "assets/README.md", "assets/hero.aseprite", "assets/hero.vox",  "assets/.DS_Store",
                                 "maps/main.json~",  "maps/._main.json"};
        for (const QString& path : litter)
            put("game/" + path, "litter");
        ProjectFolder folder = *ProjectFolder::open(game());
        QVERIFY(folder.project() == clean && folder.unreadable().empty());
        VERIFY_OK(folder.write(Game().project));
        for (const QString& path : litter)
            QCOMPARE(contents("game/" + path), "litter");
    }

    void aBadFileIsListedAndStopsOnlyAGameThatNeedsIt()
    {
        const Project good = Game(R"({"kinds": {"door": {"touch": {"result": "map", "map": "cave"}}}})")
                                 .map("0")
                                 .map("1", "[]", "cave")
                                 .project;
        VERIFY_OK(createProject(game(), good));
        put("game/maps/a-note.json", "{}");
        put("game/sprites/atlas.json", "{\"frames\": {}}");
        const ProjectFolder folder = *ProjectFolder::open(game());
        QCOMPARE(folder.unreadable().size(), 2);
        VERIFY_CONTAINS(folder.unreadable().at("sprites/atlas.json"), "sprites/atlas.json: ");
        QVERIFY(loadGame(game()) == good);
        VERIFY_CONTAINS(errorOf(folder.checkReplaceable(Game().map("0", "[]", "a-note").project)), "maps/a-note.json");

        for (const char* path : {"maps/cave.json", "maps/main.json"}) {
            const QByteArray before = contents(QString("game/") + path);
            put(QString("game/") + path, "<<<<<<< HEAD\n" + before);
            VERIFY_OK(ProjectFolder::open(game()));
            VERIFY_CONTAINS(errorOf(loadGame(game())), QString(path) + ": line 1");
            put(QString("game/") + path, before);
        }
    }

    void aJournalThatAFullDiskCutShortIsDiscarded()
    {
        VERIFY_OK(createProject(game(), Game().rules("old").project));
        for (const QByteArray journal : {"", "[{\"path\":\"game.js\",\"rem"}) {
            put("game/.tsumiki-save/0", "ne");
            put("game/.tsumiki-save/journal.json", journal);
            QCOMPARE(loadProject(game())->files.at(kRulesFile), "old");
        }
        VERIFY_OK(ProjectFolder::open(game())->write(Game().rules("new").project));
    }

    void aProjectWithAllTheFilesThatItMayHaveOpensAndTakesNoMore()
    {
        Game full;
        for (int file = 1; file < limits::kProjectFiles; ++file)
            full.file(fill("assets/%1.png", file), "x");
        QDir().mkpath(at("game/assets"));
        putFiles(game(), filesOf(full.project));
        ProjectFolder folder = *ProjectFolder::open(game());
        QVERIFY(folder.project() == full.project);
        VERIFY_CONTAINS(errorOf(folder.write(Game(full).rules("").project)), "up to 10240 files");
    }

    void whatCouldNotBeOpenedAgainIsNotSaved()
    {
        const Project saved = Game().map("1").project;
        ProjectFolder folder = must(createProject(game(), saved));
        VERIFY_CONTAINS(errorOf(folder.write(Game().rules(QByteArray(limits::kScriptBytes + 1, ' ')).project)),
                        "game.js: it is 2,097,153 bytes, and the limit is 2,097,152 bytes");
        Game crowded;
        for (int kind = 0; kind <= limits::kJsonKeys; ++kind)
            crowded.project.settings.kinds.append(QString::number(kind), {});
        VERIFY_CONTAINS(errorOf(folder.write(crowded.project)), "8192 keys");
        Game faraway = Game().map("0");
        faraway.project.maps["main"].editThings().add({.kind = "a", .x = 1e12});
        VERIFY_CONTAINS(errorOf(folder.write(faraway.project)), "maps/main.json: \"things[0].x\"");
        VERIFY_CONTAINS(errorOf(folder.write(Game().file("assets/a.txt", "a").project)), "assets/a.txt is not a name");
        QVERIFY(loadProject(game()) == saved);
    }
};

TSUMIKI_TEST(FolderTest)
#include "FolderTest.moc"
