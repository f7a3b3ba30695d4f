#include "importers/levels/Levels.h"
#include "importers/check/ImageCheck.h"
#include "importers/levels/LevelImport.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class LevelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static Result<ImportedLevels> imported(const QString& path, const QStringList& walls = {})
    {
        return readLevels(path).and_then([&](const Levels& levels) {
            return importLevels(Game().project, levels, {"main", walls});
        });
    }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        must(writeFile(m_folder.filePath(name), bytes));
        return m_folder.filePath(name);
    }

    QString tmx(const QByteArray& inside, const QByteArray& orientation = "orthogonal") const
    {
        write("two.png", pngOf(sheetOfColours({"red", "blue"}, 8)));
        return write("a.tmx",
                     R"(<map orientation=")" + orientation + R"(" width="3" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="two" tilewidth="8" tileheight="8"><image source="two.png"/></tileset>)"
                         + inside + "</map>");
    }

private Q_SLOTS:
    void aLayerBecomesWallsAndObjectsBecomeThings()
    {
        const QString path = tmx(R"(<layer name="Ground" width="3" height="1"><data encoding="csv">1,1,1</data></layer>
            <layer name="Walls" width="3" height="1"><data encoding="csv">0,0,2</data></layer>
            <objectgroup><object name="Player" x="0" y="0" width="8" height="8"/>
            <object type="gem" gid="2" x="8" y="8" width="8" height="8"/></objectgroup>)");
        const Result<ImportedLevels> levels = imported(path, {"walls"});
        VERIFY_OK(levels);
        const Map& map = levels->project.maps.at("main");
        QCOMPARE(map.heights(), heightsFrom("0,0,2"));
        COMPARE_JSON(map.things().json(),
                     R"([{"id": "Player", "kind": "player", "x": -1000, "z": 0, "facing": 0, "role": "player1"},
            {"id": "gem-1", "kind": "gem", "x": 0, "z": 0, "facing": 0}])");
        QCOMPARE(levels->project.settings.kinds.value("gem").appearance.sprite, "gem");
        VERIFY_CONTAINS(errorOf(imported(path, {"Roof"})), "Choose from: Ground, Walls, objects");
    }

    void anIntGridValueBecomesWalls()
    {
        const QString path = write("a.ldtk", R"({"defs": {"tilesets": [], "entities": [], "layers": [{"uid": 1,
            "identifier": "Solid", "intGridValues": [{"value": 1, "identifier": "rock", "color": "#ff0000"},
            {"value": 2, "identifier": "mud", "color": "#0000ff"}]}]},
            "levels": [{"identifier": "Start", "pxWid": 24, "pxHei": 8, "layerInstances": [{"__identifier": "Solid",
            "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 8, "__cWid": 3, "__cHei": 1, "intGridCsv": [1, 2, 0],
            "gridTiles": [], "autoLayerTiles": []}]}]})");
        const Result<ImportedLevels> levels = imported(path, {"Solid:rock"});
        VERIFY_OK(levels);
        QCOMPARE(levels->project.maps.at("main").heights(), heightsFrom("2,0,0"));
    }

    void whatCannotComeInIsNamed()
    {
        VERIFY_CONTAINS(errorOf(imported(tmx("<objectgroup/>", "isometric"))), "isometric");
        VERIFY_CONTAINS(
            errorOf(imported(tmx(R"(<layer name="A" width="3" height="1"><data encoding="csv">1,7,1</data></layer>)"))),
            "column 2");
        for (const QByteArray number : {"nan", "inf"})
            VERIFY_CONTAINS(errorOf(imported(tmx("<objectgroup offsetx='" + number + "'><object/></objectgroup>"))),
                            "damaged");
        VERIFY_CONTAINS(errorOf(imported(write("cut.ldtk", "{\"levels\": ["))), "cut.ldtk");
    }

    void aTilesetThatStartsPastEveryTileTakesNone()
    {
        VERIFY_OK(imported(tmx(R"(<tileset firstgid="4294967297" source="gone.tsx"/>
            <tileset firstgid="1e300" source="gone.tsx"/>
            <layer name="A" width="3" height="1"><data encoding="csv">1,2,1</data></layer>)")));
    }
};

TSUMIKI_TEST(LevelsTest)
#include "LevelsTest.moc"
