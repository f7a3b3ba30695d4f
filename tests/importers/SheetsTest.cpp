#include "editor/edits/SpriteEdits.h"
#include "importers/sheets/Presets.h"
#include "importers/sheets/SheetMetadata.h"
#include "importers/sheets/Slicing.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

#include <QPainter>

using namespace tsumiki;

class SheetsTest : public QObject {
    Q_OBJECT

    static Json numbersOf(const std::optional<SheetGrid>& grid)
    {
        return grid
            ? Json{grid->cell.width(), grid->cell.height(), grid->columns, grid->rows, grid->margin, grid->spacing}
            : Json();
    }

    static QImage clearSheet(QSize size, QRgb background = 0)
    {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(background);
        return image;
    }

    /// Figures of varied shapes, off centre. Where there are gaps, some cells are whole tiles, or the gaps could as
    /// well be part of the cells.
    static QImage sheetOf(const SheetGrid& grid, QRandomGenerator& random, QRgb background = 0, int emptyShare = 0)
    {
        const QRect last = grid.rectOf(grid.columns - 1, grid.rows - 1);
        QImage image = clearSheet({last.right() + 1 + grid.margin, last.bottom() + 1 + grid.margin}, background);
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        for (int cell = 0; cell < grid.columns * grid.rows; ++cell) {
            const QRect area = grid.rectOf(cell % grid.columns, cell / grid.columns);
            const auto inset = [&](int side) { return 1 + random.bounded(side / 4); };
            painter.setBrush(QColor::fromHsv(random.bounded(200), 200, 200));
            if (cell % grid.columns != cell / grid.columns % grid.columns && random.bounded(100) < emptyShare)
                continue;
            if (grid.margin + grid.spacing > 0 && cell % 2 == 0)
                painter.drawRect(area);
            else
                painter.drawEllipse(area.adjusted(inset(area.width()), inset(area.height()), -inset(area.width()),
                                                  -inset(area.height())));
        }
        return image;
    }

    static Sprite withPreset(const QString& preset, const SheetGrid& grid)
    {
        QRandomGenerator random(1);
        return sliceImage(sheetOf(grid, random), {.preset = preset}).value_or(Sprite());
    }

    static Json framesOf(const Sprite& sprite, const char* clip, const char* direction)
    {
        return Json::parse(writeSprite(sprite))["clips"][clip]["directions"][direction]["frames"];
    }

private Q_SLOTS:
    void generatedSheetsAreDetected()
    {
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const int spacing = seed % 3 == 0 ? random.bounded(1, 7) : 0;
            // Loose figures in cells of 34 × 34 are rightly read as 32 × 32 with gaps.
            const int width = spacing > 0 ? random.bounded(14, 65) : 4 * random.bounded(4, 17);
            const SheetGrid grid{QSizeF(width, random.bounded(14, 65)), random.bounded(2, 11), random.bounded(1, 7),
                                 spacing > 0 ? random.bounded(5) : 0, spacing};
            const QRgb background = seed % 4 == 0 ? 0xffff00ff : 0;
            const Result<Sprite> sprite = sliceImage(sheetOf(grid, random, background, grid.rows > 3 ? 15 : 0));
            VERIFY_OK(sprite);
            QCOMPARE((Json{seed, numbersOf(sprite->grid)}), (Json{seed, numbersOf(grid)}));
            QCOMPARE(sprite->colourKey.value_or(0), background & RGB_MASK);
        }
    }

    void theSmallestSheetsGiveFramesWithinThem()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 300; ++round) {
            QImage image = clearSheet({random.bounded(1, 24), random.bounded(1, 24)});
            for (int left = random.bounded(1, 9); left > 0; --left)
                image.setPixel(random.bounded(image.width()), random.bounded(image.height()), 0xff102030);
            const Result<Sprite> sprite = sliceImage(image);
            VERIFY_OK(sprite);
            QVERIFY(!sprite->frames.empty());
            for (const SpriteFrame& frame : sprite->frames)
                QVERIFY(image.rect().contains(frame.area));
        }
    }

    void realSheetsAreDetectedAndTheirAtlasesImportExactly()
    {
        if (corpusPath("sprites").isEmpty())
            QSKIP("The corpus is not here.");
        for (const CorpusRow& row : corpusTable("sprites")) {
            const QImage image(corpusPath("sprites/" + row["file"]));
            const Sprite sprite = *sliceImage(image);
            Json expected;
            for (const char* column : {"frame_w", "frame_h", "columns", "rows", "margin", "spacing"}) {
                if (row["layout"] == "grid")
                    expected.push_back(row[column].toInt());
            }
            QCOMPARE((Json{row["file"], numbersOf(sprite.grid)}), (Json{row["file"], expected}));
            QCOMPARE(sprite.colourKey ? colourText(*sprite.colourKey).get<QString>() : "-", row["colour_key"]);
            if (row["atlas"] == "-")
                continue;
            const Result<Sprite> listed = sliceWithAtlas(image, corpusPath("sprites/" + row["atlas"]));
            VERIFY_OK(listed);
            QCOMPARE(listed->frames.size(), row["frames"].toUInt());
            QCOMPARE(numbersOf(listed->grid), expected);
            QCOMPARE(readAtlas(writeAtlas(*listed, {}, image.size()))->clips.size(), listed->clips.size());
        }
    }

    void nineInTenRealTilesetsAreCutRight()
    {
        if (corpusPath("tilesets").isEmpty())
            QSKIP("The corpus is not here.");
        const QList<CorpusRow> rows = corpusTable("tilesets");
        QStringList wrong;
        for (const CorpusRow& row : rows) {
            const Sprite sprite = *sliceImage(QImage(corpusPath("tilesets/" + row["file"])));
            const SheetGrid grid = sprite.grid.value_or(SheetGrid());
            if (grid.cell != QSizeF(row["cell_width"].toInt(), row["cell_height"].toInt())
                || grid.margin != row["margin"].toInt() || grid.spacing != row["spacing"].toInt())
                wrong << row["file"];
            if (row["note"].contains("ChipSet"))
                QVERIFY(sprite.colourKey && row["note"].contains(colourText(*sprite.colourKey).get<QString>()));
        }
        QVERIFY2(10 * wrong.size() <= rows.size(), qPrintable(wrong.join(", ")));
    }

    void aPackedSheetGivesItsIslandsWithTheirFragments()
    {
        QImage image = clearSheet({100, 90});
        const std::vector<QRect> areas{
            {0, 0, 61, 20}, {63, 2, 30, 50}, {3, 22, 20, 60}, {25, 30, 36, 33}, {40, 65, 55, 20}};
        QPainter painter(&image);
        for (const QRect& area : areas)
            painter.fillRect(area, Qt::red);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(70, 10, 9, 9, Qt::transparent);
        painter.fillRect(73, 13, 2, 2, Qt::red);
        painter.end();
        const Sprite sprite = *sliceImage(image);
        QVERIFY(!sprite.grid);
        QCOMPARE(sprite.frames.size(), areas.size());
        QVERIFY(std::equal(areas.begin(), areas.end(), sprite.frames.begin(),
                           [](const QRect& area, const SpriteFrame& frame) { return frame.area == area; }));
    }

    void tilesWithNoGapsAreFoundByTheirSeams()
    {
        QRandomGenerator random(3);
        QImage tiles(8, 6, QImage::Format_RGB32);
        for (int at = 0; at < 48; ++at)
            tiles.setPixel(at % 8, at / 8, random.generate());
        COMPARE_JSON(numbersOf(sliceImage(tiles.scaled(128, 96))->grid), "[16, 16, 8, 6, 0, 0]");
    }

    void cellsNeitherDriftNorGetLost()
    {
        const SheetGrid uneven = SheetGrid::ofCounts({100, 10}, 7, 1);
        for (int column = 1; column < 7; ++column)
            QCOMPARE(uneven.rectOf(column, 0).left(), uneven.rectOf(column - 1, 0).right() + 1);
        QCOMPARE(uneven.rectOf(6, 0).right(), 99);
        COMPARE_JSON(numbersOf(SheetGrid::ofCells({50, 51}, {16, 16}, 0, 1)), "[16, 16, 3, 3, 0, 1]");

        const Sheet solid(clearSheet({35, 16}, 0xffffffff), {});
        QCOMPARE(solid.leftovers(*solid.framesOf(SheetGrid::ofCells(solid.size(), {16, 16}))).count, 48);
        VERIFY_CONTAINS(errorOf(solid.framesOf(SheetGrid::ofCells(solid.size(), {40, 16}))), "do not fit");
    }

    void presetsAssignDirectionsAndClips()
    {
        const Sprite wolf = withPreset("wolf8", {{40, 56}, 6, 4});
        COMPARE_JSON((Json{framesOf(wolf, "walk", "down"), framesOf(wolf, "walk", "right"),
                           framesOf(wolf, "walk", "down-right"), framesOf(wolf, "idle", "up-left")}),
                     "[[1, 0, 1, 2], [13, 12, 13, 14], [10, 9, 10, 11], [16]]");
        COMPARE_JSON(framesOf(withPreset("rpgmaker", {{32, 32}, 3, 4}), "walk", "left"), "[4, 5, 4, 3]");
        Sprite eight = withPreset("rpgmaker2000", {{24, 32}, 12, 8});
        eight.character = 5;
        applyPreset(eight);
        COMPARE_JSON(framesOf(eight, "walk", "down"), "[76, 77, 76, 75]");
        COMPARE_JSON(framesOf(withPreset("rpgmakerxp", {{32, 48}, 4, 4}), "walk", "up"), "[12, 13, 14, 15]");
        const Sprite lpc = withPreset({}, {{64, 64}, 13, 21});
        COMPARE_JSON((Json{framesOf(lpc, "idle", "up"), framesOf(lpc, "walk", "down").size(),
                           framesOf(lpc, "shoot", "right")[12], framesOf(lpc, "hurt", "down")[5]}),
                     "[[104], 8, 259, 265]");
    }

    void atlasesKeepTheirOrderTagsTrimsAndTurns()
    {
        const auto frame
            = [](int x) { return fill(R"({"frame": {"x": %1, "y": 0, "w": 2, "h": 3}, "duration": %1})", x); };
        QStringList tags;
        for (const char* way : {"forward", "reverse", "pingpong", "pingpong_reverse"})
            tags << fill(R"({"name": "%1", "from": 0, "to": 1, "direction": "%1"})", way);
        const QString meta = R"(, "meta": {"frameTags": [)" + tags.join(',') + "]}}";
        for (const QString& frames :
             {fill(R"({"z": %1, "a": %2})", frame(9), frame(4)), fill("[%1, %2]", frame(9), frame(4))}) {
            const Sprite sprite = *readAtlas(R"({"frames": )" + frames + meta);
            QCOMPARE(sprite.frames[0].area, QRect(9, 0, 2, 3));
            for (int clip = 0; clip < 4; ++clip) {
                QVERIFY(sprite.clips[clip].stepsOf(kDown)[0] == (clip % 2 == 0 ? ClipStep{0, 9} : ClipStep{1, 4}));
                QCOMPARE(sprite.clips[clip].mode, clip < 2 ? Clip::Mode::Loop : Clip::Mode::PingPong);
            }
        }

        // The picture's top left pixel is red. Turned clockwise, it lies at the top right.
        QImage image = clearSheet({3, 2}, 0xff0000ff);
        image.setPixel(2, 0, 0xffff0000);
        for (
            const char* text :
            {R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": true, "spriteSourceSize": {"x": 1, "y": 2}, "sourceSize": {"w": 5, "h": 6}}]})",
             R"(<TextureAtlas><SubTexture x="0" y="0" width="3" height="2" rotated="true" frameX="-1" frameY="-2" frameWidth="5" frameHeight="6"/></TextureAtlas>)"}) {
            const QImage picture = Sheet(image, {}).pictureOf(readAtlas(text)->frames[0]);
            QCOMPARE(picture.size(), QSize(5, 6));
            COMPARE_JSON((Json{picture.pixel(1, 2), picture.pixel(2, 4), picture.pixel(0, 0)}),
                         "[4294901760, 4278190335, 0]");
        }
        VERIFY_CONTAINS(errorOf(readAtlas(R"({"frames": [{"frame": {"x": 0}}]})")), "\"frames[0].frame.y\" is missing");
        const auto withClips = [](int count) {
            QString atlas = "<a>";
            for (int clip = 0; clip < count; ++clip)
                atlas += fill("<SubTexture name='c%1x' x='0' y='0' width='1' height='1'/>", clip);
            return readAtlas(atlas + "</a>");
        };
        QCOMPARE(withClips(1024)->clips.size(), 1024);
        VERIFY_CONTAINS(errorOf(withClips(1025)), "more than 1024 clips");
        VERIFY_CONTAINS(errorOf(readAtlas("<a>\n<SubTexture x='one'/></a>")), "line 2");
        for (const char* corner : {"x='-1' y='0'", "x='0' y='-1'"})
            VERIFY_CONTAINS(errorOf(readAtlas(fill("<a><SubTexture %1 width='4' height='2'/></a>", corner))), "line 1");
        VERIFY_CONTAINS(errorOf(sliceByAtlas(
                            image, *readAtlas("<a><SubTexture name='big' x='0' y='0' width='4' height='2'/></a>"))),
                        "frame big reaches outside");
    }

    void exportsReadBackAndASpriteKeepsItsUnknownKeys()
    {
        const QImage image(TSUMIKI_SOURCE_DIR "/resources/templates/village/assets/hero.png");
        const Sprite sprite = *sliceImage(image);
        const Sheet sheet(image, {});
        const QTemporaryDir folder;
        VERIFY_OK(exportFrames(sheet, sprite, "hero", folder.path()));
        QCOMPARE(QImage(folder.filePath("hero-07.png")), sheet.image().copy(40, 56, 40, 56));
        VERIFY_OK(exportAtlas(sheet, sprite, folder.filePath("hero.json")));
        const Sprite back = *sliceWithAtlas(QImage(folder.filePath("hero.png")), folder.filePath("hero.json"));
        QCOMPARE(back.clips[1].directionCount(), 8);
        for (int step = 0; step < 4; ++step)
            QCOMPARE(back.frames[back.clips[1].stepsOf(kUpLeft)[step].frame].area,
                     sprite.frames[sprite.clips[1].stepsOf(kUpLeft)[step].frame].area);

        Json file = Json::parse(writeSprite(sprite));
        file["note"] = file["frames"][0]["note"] = file["clips"]["walk"]["note"] = 1;
        QCOMPARE(Json::parse(writeSprite(*readSprite(toBytes(file)))), file);
        file["clips"]["walk"]["directions"]["up"]["frames"][0] = 24;
        VERIFY_CONTAINS(errorOf(projectFrom({{kSettingsFile, R"({"format": 1})"}, {"sprites/a.json", toBytes(file)}})),
                        "sprites/a.json: \"clips.walk.directions.up.frames[0]\" is 24");
    }
};

TSUMIKI_TEST(SheetsTest)
#include "SheetsTest.moc"
