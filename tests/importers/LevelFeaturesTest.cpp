#include "editor/importing/LevelLinks.h"
#include "importers/check/Audit.h"
#include "importers/check/ImageCheck.h"
#include "tests/files/Sources.h"
#include "tests/support/Games.h"
#include "tests/support/LevelPictures.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// What Tiled's own renderer cannot judge: its newer features, walls, things and worlds, and all of LDtk's.
class LevelFeaturesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString write(const QString& name, const QByteArray& bytes) const
    {
        putFiles(m_folder->path(), {{name, bytes}});
        return m_folder->filePath(name);
    }

    /// Four cells by two, with the tiles red, blue, white and grey.
    QString tmx(const QByteArray& layers, const QByteArray& inTileset = ">", const QString& name = "a.tmx") const
    {
        return write(name,
                     "<map width='4' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' "
                     "tileheight='8' "
                         + inTileset + "<image source='four.png'/></tileset>" + layers + "</map>");
    }

    static QByteArray layer(const QByteArray& cells, const QByteArray& attributes = "name='g'")
    {
        return "<layer width='4' height='2' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
    }

    /// A level of 32 × 16 pixels, with one layer of 8-pixel cells that `layer` is merged into.
    QString ldtk(const char* layer, const char* project = "{}", const char* level = "{}") const
    {
        Json file = Json::parse(R"({"defs": {"tilesets": [{"uid": 1, "identifier": "T", "relPath": "four.png",
            "tileGridSize": 8, "enumTags": [{"enumValueId": "Rock", "tileIds": [1]}]}]},
            "levels": [{"identifier": "Start", "pxWid": 32, "pxHei": 16, "layerInstances": [{"__identifier": "L",
            "__type": "Tiles", "layerDefUid": 2, "__gridSize": 8, "__cWid": 4, "gridTiles": [], "autoLayerTiles": []}]}]})");
        file.merge_patch(Json::parse(project));
        file["levels"][0].merge_patch(Json::parse(level));
        file["levels"][0]["layerInstances"][0].merge_patch(Json::parse(layer));
        return write("a.ldtk", toBytes(file));
    }

    static ImportedLevels imported(const QString& path, const QStringList& walls = {},
                                   const Project& project = Game().project)
    {
        const Levels levels = must(readLevels(path));
        ImportedLevels made = must(importLevels(project, levels, {{}, walls}));
        made.notes += levels.notes;
        made.project = must(projectFrom(filesOf(made.project)));
        return made;
    }

    /// The colour in the middle of each cell, row after row.
    static QString coloursOf(const Project& project, int milliseconds = 0)
    {
        const QImage picture = flatPictureOf(project, "main", {8, 8}, milliseconds);
        const QHash<QRgb, QString> letters{
            {0, "."}, {0xff0000, "r"}, {0x0000ff, "b"}, {0xffffff, "w"}, {0x808080, "g"}};
        QString text;
        for (int y = 4; y < picture.height(); y += 8) {
            for (int x = 4; x < picture.width(); x += 8)
                text += letters.value(picture.pixel(x, y) & RGB_MASK, picture.pixelColor(x, y).name());
            text += ' ';
        }
        return text.trimmed();
    }

    static core::Heightmap wallsOf(const QString& path, const QStringList& walls)
    {
        return imported(path, walls).project.maps.at("main").heights();
    }

    static Json thingsOf(const Project& project) { return project.maps.at("main").things().json(); }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        write("four.png", pngOf(sheetOfColours({"red", "blue", "white", "#808080"}, 8)));
    }

    void aBlendModeMixesWithAllThatIsUnderIt()
    {
        const Project project = imported(tmx(layer("3,3,1,0,3,3,3,3") + layer("0,2,0,0,0,0,0,0", "name='above'")
                                             + layer("4,4,0,4,0,0,0,0", "name='shade' mode='multiply'")
                                             + layer("0,0,2,0,0,0,0,0", "name='light' mode='add'")))
                                    .project;
        QCOMPARE(coloursOf(project), "g#000080#ff00ffg wwww");
        // The shade does not bring the ground up over the characters.
        const Map& map = project.maps.at("main");
        for (int index = 1; index < std::ssize(map.tiles()); ++index)
            QCOMPARE(map.layers().at({core::Layer::Tiles, index}, {0, 0}), 0);
    }

    void aTileCanBeDrawnAtTheSizeOfACell()
    {
        write("big.png", pngOf(sheetOfColours({"red"}, 16)));
        const auto picture = [&](const QByteArray& attributes) {
            return coloursOf(imported(tmx("<tileset firstgid='5' tilewidth='16' tileheight='16' " + attributes
                                          + "><image source='big.png'/></tileset>" + layer("0,0,0,0,0,5,0,0")))
                                 .project);
        };
        QCOMPARE(picture(""), ".rr. .rr.");
        QCOMPARE(picture("tilerendersize='grid'"), ".... .r..");
    }

    void animationsOfDifferentLengthsKeepTheirTimeInOneCell()
    {
        write("four.png", pngOf(sheetOfColours({"red", "blue", "white", "transparent"}, 8)));
        const Project project
            = imported(
                  tmx(layer("1,0,0,0,0,0,0,0") + layer("2,0,0,0,0,0,0,0", "name='s' mode='screen'"),
                      "><tile id='0'><animation><frame tileid='0' duration='100'/><frame tileid='1' duration='200'/>"
                      "</animation></tile><tile id='1'><animation><frame tileid='3' duration='300'/>"
                      "<frame tileid='2' duration='100'/></animation></tile>"))
                  .project;
        QString seen;
        for (int time = 50; time < 1300; time += 100)
            seen += coloursOf(project, time).front();
        QCOMPARE(seen, "rbbwbbrwbrbwr");
    }

    void aLargeBackgroundGoesOnInMoreLayers()
    {
        QImage noise(400, 400, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), 400 * 400);
        noise = QImage::fromData(pngOf(noise)).convertedTo(QImage::Format_RGB32);
        write("noise.png", pngOf(noise));
        const Project project = imported(write("a.tmx",
                                               "<map width='100' height='100' tilewidth='4' tileheight='4'>"
                                               "<imagelayer name='sky'><image source='noise.png'/></imagelayer></map>"))
                                    .project;
        QCOMPARE(project.maps.at("main").tiles().size(), 2);
        QCOMPARE(flatPictureOf(project, "main", {4, 4}), noise);
    }

    void wallsAreUnderWhatIsDrawn()
    {
        QCOMPARE(wallsOf(tmx("<group offsetx='16' offsety='8'>" + layer("1,0,0,0,0,0,0,0") + "</group>"), {"g"}),
                 heightsFrom("0,0,0,0\n0,0,2,0"));
    }

    void shapesBecomeWalls()
    {
        const QString path
            = tmx(layer("1,2,2,2,2,3,2,2") + R"(<objectgroup name="Collision" visible="0">
            <object x="16" y="2" width="16" height="2"/><object name="gate" x="0" y="8"><polygon points="0,0 8,0 8,8 0,8"/></object>
            <object x="24" y="12"><polyline points="0,0 8,0"/></object></objectgroup>)",
                  R"(><tile id="0"><objectgroup><object x="3" y="3" width="2" height="2"><ellipse/></object>
            </objectgroup></tile><tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>)");
        QCOMPARE(wallsOf(path, {"shapes"}), heightsFrom("2,0,0,0\n0,2,0,0"));
        QCOMPARE(wallsOf(path, {"collision"}), heightsFrom("0,0,2,2\n2,0,0,2"));
        // Only the shape that has a name is also a thing.
        QCOMPARE(thingsOf(imported(path, {"collision"}).project).size(), 1);
    }

    void objectsKeepTheirNamesTurnsAndProperties()
    {
        write("gem.tx", R"(<template><object type="gem"><properties><property name="worth" type="int" value="5"/>
            <property name="rare" type="bool" value="false"/></properties></object></template>)");
        const ImportedLevels made = imported(tmx(R"(<objectgroup>
            <object id="1" name="east_gate" type="door" gid="1" x="8" y="0" rotation="90"><properties>
            <property name="to" value="cave"/><property name="key" type="object" value="3"/><property name="words">a
b</property><property name="health" type="float" value="2.6"/><property name="lock" type="class"><properties>
            <property name="pins" type="int" value="4"/></properties></property></properties></object>
            <object id="2" name="east_gate" template="gem.tx" x="4" y="4" visible="0"><properties>
            <property name="rare" type="bool" value="true"/></properties></object></objectgroup>
            <objectgroup visible="0"><object id="3" type="key" x="4" y="4"/><object name="player" x="4" y="4"/></objectgroup>)"));
        COMPARE_JSON(thingsOf(made.project), R"([
            {"id": "east_gate", "kind": "door", "x": -500, "z": -500, "facing": 270,
             "variables": {"to": "cave", "words": "a\nb", "own_health": 3, "lock_pins": 4, "key": "key-1"}},
            {"id": "east_gate-1", "kind": "gem", "x": -1500, "z": -500, "facing": 0, "hidden": true, "variables": {"worth": 5, "rare": 1}},
            {"id": "key-1", "kind": "key", "x": -1500, "z": -500, "facing": 0, "hidden": true},
            {"id": "player-1", "kind": "player", "x": -1500, "z": -500, "facing": 0, "role": "player1"}])");
        VERIFY_CONTAINS(made.notes.join('\n'), "own_health");

        Game game;
        game.project = made.project;
        game.project.maps.at("main").setEvents(Json::parse(R"([{"on": "start", "do": [
            {"set": "isCave", "value": "thing(\"east_gate\").to == \"cave\""}, {"add": "thing(\"east_gate\").lock_pins", "value": 1},
            {"set": "pins", "value": "thing(\"east_gate\").lock_pins"}]}])"));
        NativeMatch match(game);
        match.wait(2);
        QCOMPARE(match["isCave"], 1);
        QCOMPARE(match["pins"], 5);
    }

    void aLayerThatHidesAnObjectIsOverCharacters()
    {
        const QByteArray object = "<objectgroup><object gid='1' x='8' y='8'/></objectgroup>";
        QCOMPARE(coloursOf(imported(tmx(layer("3,3,3,3,3,3,3,3") + object + layer("0,2,0,0,0,0,0,0"))).project),
                 "wbww wwww");
    }

    void whatIsNotHonouredIsNamed()
    {
        const QString notes
            = imported(tmx("<properties><property name='a' value='1'/></properties>"
                           + layer("1,1,1,1,1,1,1,1", "name='far' parallaxx='0.5' wobble='1' mode='hue'")
                           + "<objectgroup><object><text>Hi</text></object></objectgroup>"))
                  .notes.join('\n');
        for (const char* word : {"properties", "parallax", "wobble", "\"hue\"", "Text objects"})
            VERIFY_CONTAINS(notes, word);
        VERIFY_CONTAINS(errorOf(readLevels(write("a.tmx", " \n"))), "it is empty");
        VERIFY_CONTAINS(errorOf(readLevels(write("a.tmx", "hello"))), "neither XML nor JSON");
        QCOMPARE(imported(tmx({})).project.maps.at("main").heights(), core::Heightmap(4, 2));
    }

    void aMissingPictureLeavesAHoleAndAProblem()
    {
        const QString path
            = tmx("<tileset firstgid='5' tilewidth='8' tileheight='8'><image source='gone.png'/></tileset>"
                  "<tileset firstgid='9' source='gone.tsx'/>"
                  + layer("1,5,9,1,0,0,0,0"));
        const Project project = imported(path, {"g"}).project;
        QCOMPARE(coloursOf(project), "r..r ....");
        QCOMPARE(project.maps.at("main").heights(), heightsFrom("2,2,2,2\n0,0,0,0"));
        const auto warnings = [](const Project& each) { return Audit(each, inspectAll(each.assets())).advice; };
        QCOMPARE(warnings(project).size(), 2);
        VERIFY_CONTAINS(warnings(project).front().message, "gone.png");

        write("Gone.PNG", pngOf(sheetOfColours({"blue"}, 8)));
        const Project mended = imported(path, {"g"}, project).project;
        QCOMPARE(coloursOf(mended), "rb.r ....");
        QCOMPARE(warnings(mended).size(), 1);
    }

    void aWorldsMapsAreNeighbours()
    {
        for (const char* name : {"a.tmx", "b.tmx", "c.tmx", "m_0_1.tmx"})
            tmx(layer("1,1,1,1,1,1,1,1"), ">", name);
        const auto world = [&](int y) {
            return write("w.world",
                         fill(R"({"type": "world", "maps": [{"fileName": "a.tmx", "x": 0, "y": 0},
                {"fileName": "b.tmx", "x": 32, "y": %1}, {"fileName": "c.tmx", "x": -24, "y": 16}, {"fileName": "gone.tmx"}],
                "patterns": [{"regexp": "m_(\\d+)_(\\d+)\\.tmx", "multiplierX": 32, "multiplierY": 16, "offsetX": 8}]})",
                              y)
                             .toUtf8());
        };
        const ImportedLevels made = imported(world(-8));
        QCOMPARE(made.mapNames, (QStringList{"main", "b", "c", "m_0_1"}));
        QVERIFY((made.project.maps.at("main").neighbours()
                 == Neighbours{{core::Side::East, {"b", -1}}, {core::Side::South, {"m_0_1", 1}}}));
        QVERIFY((made.project.maps.at("b").neighbours() == Neighbours{{core::Side::West, {"main", 1}}}));
        VERIFY_CONTAINS(made.notes.join('\n'), R"("main" and "c" are not joined)");
        VERIFY_CONTAINS(made.notes.join('\n'), "gone.tmx");

        QCOMPARE(imported(m_folder->filePath("b.tmx"), {}, made.project).project.maps.at("b").neighbours().size(), 1);
        QVERIFY(imported(world(-800), {}, made.project).project.maps.at("b").neighbours().empty());
    }

    void anotherImportTakesNewPicturesAndLeavesNoOldFiles()
    {
        const QByteArray objects = "<objectgroup><object id='1' type='gem' gid='2' x='24' y='16'/></objectgroup>";
        const QString path
            = tmx(layer("1,0,0,0,0,0,0,0") + layer("0,1,0,0,0,0,0,0", "name='t' tintcolor='#ffff00'") + objects);
        Project project = imported(path).project;
        project.settings.kinds["gem"].events = Json::parse(R"([{"on": "talk", "do": [{"say": "Hi"}]}])");
        const std::size_t files = project.files.size();
        for (const char* colour : {"white", "blue", "white"}) {
            write("four.png", pngOf(sheetOfColours({"#ff00ff", colour, "white", "white"}, 8)));
            project = imported(path, {}, project).project;
            QCOMPARE(coloursOf(project), fill("#ff00ffr.. ...%1", QString(colour[0])));
            QCOMPARE(project.files.size(), files);
        }
        QCOMPARE(project.settings.kinds.names(), QStringList{"gem"});
        QVERIFY(!project.settings.kinds["gem"].events.empty());

        // What is drawn on a tileset here stays for as long as its source is the same.
        project.files["assets/four.png"] = pngOf(sheetOfColours({"blue", "blue", "blue", "blue"}, 8));
        QCOMPARE(coloursOf(imported(path, {}, project).project), "br.. ...w");

        // A picture that has been drawn on is never deleted, even when its object gets another.
        const QString sheet = kAssetFolder + must(readSprite(project.sprites().at("gem"))).image;
        project.files[sheet] = pngOf(sheetOfColours({"green"}, 8));
        write("four.png", pngOf(sheetOfColours({"red", "red", "red", "red"}, 8)));
        const Project updated = imported(path, {}, project).project;
        QCOMPARE(coloursOf(updated), "rr.. ...r");
        QCOMPARE(updated.file(sheet), project.file(sheet));
        QCOMPARE(updated.file("assets/four.png"), project.file("assets/four.png"));
    }

    void savingTheSourceUpdatesTheMap()
    {
        const QString path = tmx(layer("1,0,0,0,0,0,0,0"));
        const QString folder = m_folder->filePath("game");
        QVERIFY(QDir().mkpath(folder));
        putFiles(folder, filesOf(Game().project));
        Document document;
        LevelLinks links(document);
        QSignalSpy notes(&links, &LevelLinks::noted);
        document.open(must(ProjectFolder::open(folder)));
        const Project before = document.project();
        links.adopt(path, must(readLevels(path)), before, imported(path, {"g"}));

        tmx(layer("0,2,0,0,0,0,0,0"));
        QVERIFY(eventually([&] { return coloursOf(document.project()) == ".b.. ...."; }));
        QCOMPARE(document.map("main")->heights(), heightsFrom("0,2,0,0\n0,0,0,0"));
        write("four.png", pngOf(sheetOfColours({"red", "white"}, 8)));
        QVERIFY(eventually([&] { return coloursOf(document.project()) == ".w.. ...."; }));
        write("a.tmx", "<map");
        QVERIFY(eventually([&] { return notes.last().first().toStringList().first().contains("was not updated"); }));
        QCOMPARE(document.undoStack().count(), 3);

        // A change while the project was closed.
        const Project updated = document.project();
        document.close();
        VERIFY_OK(must(ProjectFolder::open(folder)).write(updated));
        tmx(layer("0,0,1,0,0,0,0,0"));
        document.open(must(ProjectFolder::open(folder)));
        QVERIFY(eventually([&] { return coloursOf(document.project()) == "..r. ...."; }));
    }

    void anIntGridShowsItsColours()
    {
        QCOMPARE(
            coloursOf(
                imported(ldtk(R"({"__type": "IntGrid", "intGridCsv": [1, 2, 0, 0, 0, 0, 0, 1]})",
                              R"({"defs": {"layers": [{"uid": 2, "intGridValues": [{"value": 1, "color": "#FF0000"},
                                             {"value": 2, "color": "#0000FF"}]}]}})"))
                    .project),
            "rb.. ...r");
    }

    void anLdtkTileHasItsTilesetsSizeAndItsLayersPivot()
    {
        write("big.png", pngOf(sheetOfColours({"red"}, 16)));
        const char* tiles = R"({"__tilesetDefUid": 1, "gridTiles": [{"px": [8, 8], "src": [0, 0]}]})";
        const Project project = imported(ldtk(tiles, R"({"defs": {"layers": [{"uid": 2, "tilePivotY": 1}],
            "tilesets": [{"uid": 1, "relPath": "big.png", "tileGridSize": 16}]}})"))
                                    .project;
        QCOMPARE(coloursOf(project), ".rr. .rr.");
    }

    void aTilesetMayBeAnAsepriteFile()
    {
        write("t.aseprite", asepriteOfADot(255));
        const Levels levels = must(
            readLevels(ldtk(R"({"__tilesetDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [0, 0]}]})",
                            R"({"defs": {"tilesets": [{"uid": 1, "relPath": "t.aseprite", "tileGridSize": 1}]}})")));
        QCOMPARE(levels.notes, QStringList());
        QCOMPARE(levels.images.at(0).pixels.pixelColor(0, 0), QColor(Qt::red));
    }

    void ldtksTagsBecomeWalls()
    {
        QCOMPARE(wallsOf(ldtk(R"({"__tilesetDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [0, 0], "t": 0},
            {"px": [8, 0], "src": [8, 0], "t": 1}]})"),
                         {"T:Rock"}),
                 heightsFrom("0,2,0,0\n0,0,0,0"));
    }

    void anLdtkLevelHasItsBackground()
    {
        QCOMPARE(coloursOf(imported(ldtk("{}", "{}", R"({"bgRelPath": "four.png", "__bgPos": {"topLeftPx": [0, 0],
            "scale": [2, 1], "cropRect": [0, 0, 16, 8]}})"))
                               .project),
                 "rrbb ....");
    }

    void ldtksEntitiesKeepTheirFieldsAndPictures()
    {
        const char* entities
            = R"({"entityInstances": [{"__identifier": "Chest", "iid": "a", "defUid": 3, "px": [0, 0], "__pivot": [0, 0],
            "width": 32, "height": 8, "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 16, "h": 8}, "fieldInstances": [
            {"__identifier": "name", "__value": "loot"}, {"__identifier": "holds", "__value": ["Key", "Gem"]},
            {"__identifier": "twin", "__value": {"entityIid": "a"}}, {"__identifier": "none", "__value": null}]}]})";
        const auto drawnAs = [&](const char* mode) {
            const QString sorts = fill(
                R"({"defs": {"entities": [{"uid": 3, "tileRenderMode": "%1", "nineSliceBorders": [0, 0, 0, 8]}]}})",
                mode);
            return imported(ldtk(entities, qPrintable(sorts))).project;
        };
        QCOMPARE(coloursOf(drawnAs("Stretch")), "rrbb ....");
        QCOMPARE(coloursOf(drawnAs("Repeat")), "rbrb ....");
        QCOMPARE(coloursOf(drawnAs("NineSlice")), "rbbb ....");
        QCOMPARE(coloursOf(drawnAs("FitInside")), "rb.. ....");
        COMPARE_JSON(thingsOf(drawnAs("Cover"))[0]["variables"],
                     R"({"name": "loot", "holds_1": "Key", "holds_2": "Gem", "twin": "loot"})");
    }

    void ldtksLevelsAreNeighboursWhereTheyAreLaidOut()
    {
        const auto joins = [&](const char* layout, int depth) {
            const QString file = fill(R"({"defs": {}, "worldLayout": "%1", "levels": [
                {"identifier": "A", "pxWid": 32, "pxHei": 32, "worldX": 0, "worldY": 0, "layerInstances": []},
                {"identifier": "B", "pxWid": 32, "pxHei": 32, "worldX": 16, "worldY": 32, "worldDepth": %2, "layerInstances": []}]})",
                                      layout, depth);
            return imported(write("a.ldtk", file.toUtf8())).project.maps.at("main").neighbours();
        };
        QVERIFY((joins("Free", 0) == Neighbours{{core::Side::South, {"B", 1}}}));
        QVERIFY(joins("Free", 1).empty() && joins("LinearVertical", 0).empty());
    }
};

TSUMIKI_TEST(LevelFeaturesTest)
#include "LevelFeaturesTest.moc"
