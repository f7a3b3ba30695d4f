#include "importers/levels/LevelImport.h"
#include "project/actions/EventOwner.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// Levels that come into a project which has maps already.
class ReimportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    /// One row of cells, which is all of a layer `Ground`. Its second tile is also in a layer `Walls`.
    QString tmx(const QByteArray& cells, const QByteArray& objects = {}, const QString& name = "cave.tmx") const
    {
        const QByteArray size = " width='" + QByteArray::number(cells.count(',') + 1) + "' height='1'";
        const auto layer = [&](const QByteArray& title, const QByteArray& data) -> QByteArray {
            return "<layer name='" + title + "'" + size + "><data encoding='csv'>" + data + "</data></layer>";
        };
        QDir().mkpath(QFileInfo(m_folder->filePath(name)).path());
        putFiles(m_folder->path(),
                 {{name,
                   "<map tilewidth='8' tileheight='8'" + size
                       + "><tileset firstgid='1' tilewidth='8' tileheight='8'><image source='"
                       + m_folder->filePath("two.png").toUtf8() + "'/></tileset>" + layer("Ground", cells)
                       + layer("Walls", QByteArray(cells).replace('1', '0')) + "<objectgroup>" + objects
                       + "</objectgroup></map>"}});
        return m_folder->filePath(name);
    }

    static QByteArray sign(int id, int column)
    {
        return fill("<object id='%1' type='sign' x='%2' y='0' width='8' height='8'/>", id, 8 * column).toUtf8();
    }

    /// Through its files, as between two runs of the command.
    static Result<Project> imported(const Project& project, const QString& path, const LevelOptions& wishes = {})
    {
        return readLevels(path)
            .and_then([&](const Levels& levels) { return importLevels(project, levels, wishes); })
            .and_then([](const ImportedLevels& made) { return projectFrom(filesOf(made.project)); });
    }

    static void editThing(Map& map, const QString& id, const std::function<void(Thing&)>& edit)
    {
        Thing thing = *std::ranges::find(map.things(), id, &Thing::idText);
        edit(thing);
        map.editThings().apply({{thing.id, thing}});
    }

    /// Each as its id and its column, with a star if it has events.
    static QString thingsOf(const Map& map)
    {
        QStringList things;
        for (const Thing& thing : map.things())
            things << fill("%1@%2%3", thing.idText(), (qRound(thing.x) - map.heights().minX()) / core::kBlock,
                           thing.events.is_null() ? "" : "*");
        return things.join(' ');
    }

    static Json talk() { return Json::parse(R"([{"on": "talk", "do": [{"say": "Hello"}]}])"); }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        putFiles(m_folder->path(), {{"two.png", pngOf(sheetOfColours({"red", "blue"}, 8))}});
    }

    void noLevelReplacesAMapThatIsNotFromIt()
    {
        const Project before = Game().map("1,2").map("3", "[]", "Woods").project;
        const QByteArray level = R"({"identifier": "NAME", "pxWid": 16, "pxHei": 16, "layerInstances": []})";
        const auto named = [&](const char* name) { return QByteArray(level).replace("NAME", name); };
        putFiles(m_folder->path(),
                 {{"a.ldtk", R"({"defs": {}, "levels": [)" + named("main") + ',' + named("woods") + "]}"}});
        const Result<Project> after = imported(before, m_folder->filePath("a.ldtk"));
        VERIFY_OK(after);
        QCOMPARE(pathsChangedBetween(before, *after), (QStringList{"maps/main-2.json", "maps/woods-2.json"}));
        QVERIFY(imported(*after, m_folder->filePath("a.ldtk")) == *after);
        VERIFY_CONTAINS(errorOf(imported(before, tmx("1"), {"Woods"})), R"(has a map "Woods" already)");
    }

    void levelsOfOneNameInTwoFoldersAreTwoMaps()
    {
        const Project first = *imported(Game().map("1").project, tmx("1", {}, "one/cave.tmx"));
        const Project both = *imported(first, tmx("2,2", {}, "two/cave.tmx"));
        QCOMPARE(pathsChangedBetween(first, both), QStringList{"maps/cave-2.json"});
    }

    void thingsFollowTheLevelAndKeepTheirIdsAndEvents()
    {
        Project project = *imported(
            Game().project,
            tmx("1,1,1,1,1,1", sign(1, 0) + sign(2, 1) + sign(3, 2) + sign(4, 3) + sign(5, 4) + sign(6, 5)));
        Map& map = project.maps.at("main");
        editThing(map, "sign-2", [](Thing& thing) { thing.events = talk(); });
        editThing(map, "sign-3", [](Thing& thing) { thing.events = talk(); });
        editThing(map, "sign-4", [](Thing& thing) { thing.name = "gate"; });
        map.editThings().apply(
            {{std::ranges::find(map.things(), QString("sign-5"), &Thing::idText)->id, std::nullopt}});
        map.editThings().add({.kind = "sign", .x = -2500, .name = "mine"});
        const Json start = Json::parse(R"([{"on": "start", "do": [{"hide": "sign-6"}]}])");
        map.setEvents(start);
        map.setMusic("a.ogg");

        const QString changed = tmx("1,1,1,1,1,1,1", sign(7, 1) + sign(2, 6) + sign(4, 5) + sign(5, 4));
        const Project again = *imported(project, changed);
        QCOMPARE(again.maps.size(), 1);
        QCOMPARE(thingsOf(again.maps.at("main")), "sign-2@6* sign-3@2* gate@5 sign-6@5 mine@0 sign-7@1");
        QCOMPARE(again.maps.at("main").events(), start);
        QCOMPARE(again.maps.at("main").music(), Json("a.ogg"));
        QVERIFY(imported(again, changed) == again);
    }

    void cellsThatWereEditedStayAndTheOthersFollowTheLevel()
    {
        Project project = *imported(Game().project, tmx("2,1,1,1"), {{}, {"Walls"}});
        Map& map = project.maps.at("main");
        map.editHeights().set({1, 0}, 5);
        map.editLayers().edit({core::Layer::Tiles, 0}) = heightsFrom("2,2,0,1");

        const Map again = imported(project, tmx("1,1,1,2"), {{}, {"Walls"}})->maps.at("main");
        QCOMPARE(again.heights(), heightsFrom("0,5,0,2"));
        QCOMPARE(again.tiles().at(1).name, "Ground +");
        QCOMPARE(*again.layers().find({core::Layer::Tiles, 0}), heightsFrom("1,1,0,2"));
        QCOMPARE(*again.layers().find({core::Layer::Tiles, 1}), heightsFrom("0,2,0,0"));
    }

    void aMapWithNoRecordOfItsLevelIsUpdatedByName()
    {
        Project project = *imported(Game().project, tmx("1,1", sign(1, 0)));
        Json file = Json::parse(*project.file("maps/main.json"));
        file.erase("level");
        file["things"][0]["events"] = talk();
        VERIFY_OK(project.putFile("maps/main.json", toBytes(file)));
        const Map again = imported(project, tmx("2,1", sign(1, 1)), {"main"})->maps.at("main");
        QCOMPARE(thingsOf(again), "sign-1@1*");
        QCOMPARE(again.tiles().size(), 2);
        QCOMPARE(*again.layers().find({core::Layer::Tiles, 0}), heightsFrom("2,1"));
    }

    void aNewObjectDoesNotGetTheIdOfOneThatHasGone()
    {
        const Project first = *imported(Game().project, tmx("1,1", sign(1, 0) + sign(2, 1)));
        const Project second = *imported(first, tmx("1,1", sign(1, 0)));
        QCOMPARE(thingsOf(imported(second, tmx("1,1", sign(1, 0) + sign(3, 1)))->maps.at("main")), "sign-1@0 sign-3@1");
    }

    void theCommandLeavesTheStartMapAndRemembersTheWalls()
    {
        const auto run = [this](const QString& line) { return runProgram("tsumiki " + line, m_folder->path()); };
        const Project before = Game().map("1,2,3").project;
        VERIFY_OK(createProject(m_folder->filePath("game"), before));
        tmx("2,1");
        QCOMPARE(run("map import game cave.tmx --tiles --walls Walls").status, 0);
        tmx("1,2");
        VERIFY_CONTAINS(run("map import game cave.tmx --tiles").messages, R"("cave" was updated)");
        QCOMPARE(run("map export game --name cave").output, "0,2\n");
        QCOMPARE(run("map export game").output, "1,2,3\n");
    }
};

TSUMIKI_TEST(ReimportTest)
#include "ReimportTest.moc"
