#include "editor/document/KeptBytes.h"
#include "editor/edits/LayerEdits.h"
#include "editor/edits/NewSheets.h"
#include "editor/edits/PixelTools.h"
#include "editor/edits/Recolouring.h"
#include "editor/edits/SheetImport.h"
#include "editor/library/Library.h"
#include "graphics/scenery/Scenery.h"
#include "importers/check/Inspection.h"
#include "importers/fit/Metadata.h"
#include "importers/sheets/Slicing.h"
#include "tests/files/Samples.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace tsumiki;
using PixelTool = PixelTools::Tool;

class PixelEditsTest : public QObject {
    Q_OBJECT

    static constexpr QRgb kRed = 0xffff0000;
    static constexpr QRgb kBlue = 0xff0000ff;

    /// Rows with spaces between them: `r` is red, `b` blue, and a dot nothing.
    static QImage art(const QString& text)
    {
        const QStringList rows = text.split(' ');
        QImage image(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), QImage::Format_ARGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, rows[y][x] == 'r' ? kRed : rows[y][x] == 'b' ? kBlue : 0);
        }
        return image;
    }

    static QImage imageIn(const Document& document, const QString& asset)
    {
        return decodeSheet(document.project().assets()[asset]).value_or(QImage());
    }

    static Sprite spriteIn(const Document& document, const QString& name)
    {
        return readSprite(document.project().sprites()[name]).value_or(Sprite());
    }

    static QImage noise(QSize size, QRandomGenerator& random)
    {
        QImage image(size, QImage::Format_ARGB32);
        random.fillRange(reinterpret_cast<quint32*>(image.bits()), qsizetype{size.width()} * size.height());
        return image;
    }

    /// A project of one image, open for drawing in red.
    struct Easel {
        explicit Easel(const QImage& image, const QRect& frame = {}, Project project = {})
        {
            project.files["assets/a.png"] = encoded(image, "PNG");
            document.open({"unused", project});
            canvas.open("a.png");
            tools.setFrame({frame.isEmpty() ? image.rect() : frame}, {});
            tools.setColour(kRed);
        }

        void stroke(PixelTool tool, const QList<QPoint>& points)
        {
            tools.setTool(tool);
            tools.press(points.first());
            for (const QPoint point : points)
                tools.drag(point);
            tools.release();
        }

        /// As the document has it, in the form that `art` reads.
        QString text() const
        {
            const QImage image = imageIn(document, "a.png");
            QStringList rows(image.height());
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    rows[y] += image.pixel(x, y) == kRed ? 'r' : image.pixel(x, y) == kBlue ? 'b' : '.';
            }
            return rows.join(' ');
        }

        Document document;
        PixelCanvas canvas{document};
        PixelTools tools{canvas};
    };

private Q_SLOTS:
    void eachToolMakesOneStep_data()
    {
        QTest::addColumn<PixelTool>("tool");
        QTest::addColumn<bool>("isMirrored");
        QTest::addColumn<QList<QPoint>>("points");
        QTest::addColumn<QString>("expected");
        using Points = QList<QPoint>;
        QTest::newRow("pencil") << PixelTool::Pencil << false << Points{{0, 0}, {3, 0}, {3, 1}} << "rrrr .b.r b...";
        QTest::newRow("mirror") << PixelTool::Pencil << true << Points{{0, 0}} << "r.br .b.. b...";
        QTest::newRow("eraser") << PixelTool::Eraser << false << Points{{0, 1}, {9, 1}} << "..b. .... b...";
        QTest::newRow("fill") << PixelTool::Fill << false << Points{{0, 0}} << "rrb. rb.. b...";
        QTest::newRow("line") << PixelTool::Line << false << Points{{0, 0}, {3, 0}, {2, 2}} << "r.b. .r.. b.r.";
    }

    void eachToolMakesOneStep()
    {
        QFETCH(PixelTool, tool);
        QFETCH(bool, isMirrored);
        QFETCH(QList<QPoint>, points);
        Easel easel(art("..b. .b.. b..."));
        const Project before = easel.document.project();
        easel.tools.setMirrored(isMirrored);
        easel.stroke(tool, points);
        QTEST(easel.text(), "expected");
        easel.stroke(tool, points);
        QCOMPARE(easel.document.undoStack().count(), 1);
        easel.document.undoStack().undo();
        QCOMPARE(easel.document.project(), before);
        QCOMPARE(easel.canvas.image(), art("..b. .b.. b..."));
    }

    void aStrokeStaysInItsFrameWhicheverWayThatIsStored()
    {
        Easel easel(art(".... .... ...."), {1, 0, 2, 3});
        easel.stroke(PixelTool::Pencil, {{-5, 0}, {5, 0}});
        QCOMPARE(easel.text(), ".rr. .... ....");
        easel.tools.setFrame({{1, 0, 2, 3}, true}, {});
        easel.tools.setColour(kBlue);
        easel.stroke(PixelTool::Pencil, {{1, 0}, {5, 0}});
        QCOMPARE(easel.text(), ".rr. ..b. ..b.");
        QCOMPARE(easel.tools.picture(easel.tools.bounds()), art("rbb r.."));
    }

    void erasingLeavesTheColourKeyWhichCannotBePicked()
    {
        Easel easel(art("rrb"));
        easel.tools.setFrame({{0, 0, 3, 1}}, kBlue & RGB_MASK);
        easel.stroke(PixelTool::Eraser, {{0, 0}});
        QCOMPARE(easel.text(), "brb");
        easel.stroke(PixelTool::Eyedropper, {{0, 0}});
        QCOMPARE(easel.tools.colour(), kRed);
        easel.tools.setColour(kBlue);
        easel.stroke(PixelTool::Fill, {{0, 0}});
        QCOMPARE(easel.document.undoStack().count(), 1);
    }

    void aSelectionMovesOverPixelsAndOutOfTheFrameWithNoLoss()
    {
        Easel easel(art("rr.b. r...."));
        easel.stroke(PixelTool::Select, {{0, 0}, {1, 1}});
        easel.stroke(PixelTool::Select, {{0, 0}, {3, 0}});
        QCOMPARE(easel.text(), "...rr ...r.");
        easel.tools.shift({1, 0});
        QCOMPARE(easel.text(), "...br ....r");
        easel.tools.shift({-4, 0});
        QCOMPARE(easel.text(), "rr.b. r....");
        easel.tools.flip(Qt::Vertical);
        QCOMPARE(easel.text(), "r..b. rr...");
        easel.tools.paste(easel.tools.copy(), {9, 9});
        QCOMPARE(easel.text(), "r..r. rr.rr");
        easel.tools.erase();
        QCOMPARE(easel.text(), "r..b. rr...");
        easel.tools.flip(Qt::Horizontal);
        QCOMPARE(easel.text(), ".b..r ...rr");
    }

    void whatCannotBePastedIsRefused()
    {
        Easel easel(art(".."));
        const QSignalSpy refusals(&easel.tools, &PixelTools::refused);
        easel.tools.paste({}, {});
        easel.tools.paste(art("rrr"), {});
        QCOMPARE(refusals.size(), 2);
        VERIFY_CONTAINS(refusals[1][0].toString(), "3 × 1");
        QVERIFY(!easel.document.isModified());
    }

    void undoingDuringAStrokeDropsIt()
    {
        Easel easel(art("..."));
        easel.stroke(PixelTool::Pencil, {{0, 0}});
        easel.tools.press({1, 0});
        easel.document.undoStack().undo();
        easel.tools.drag({2, 0});
        easel.tools.release();
        QCOMPARE(easel.text(), "...");
        QCOMPARE(easel.canvas.image(), art("..."));
    }

    void randomStrokesAreStoredExactlyAndUndone()
    {
        QRandomGenerator random(32);
        QImage image = noise({300, 330}, random);
        copyPixels(art(QString(300, 'b')).scaled(300, 150), image.rect(), image, {});
        Easel easel(image);
        const auto anywhere = [&] {
            const int x = random.bounded(-9, 309);
            return QPoint(x, random.bounded(-9, 339));
        };
        QUndoStack& undo = easel.document.undoStack();
        QByteArrayList versions{easel.document.project().assets()["a.png"]};
        for (int stroke = 0; stroke < 25; ++stroke) {
            easel.tools.setColour(random.generate() | 0x01000000);
            const QPoint start = anywhere();
            easel.stroke(static_cast<PixelTool>(random.bounded(6)),
                         {start, start + QPoint(9, 4), start + QPoint(20, 30)});
            QCOMPARE(imageIn(easel.document, "a.png"), easel.canvas.image());
            versions.resize(undo.index());
            versions << easel.document.project().assets()["a.png"];
        }
        QVERIFY(undo.count() > 8 && inspectAsset("a.png", versions.last()).problems.empty());
        QCOMPARE(*decodeSheet(imageWithoutMetadata(versions.last())), easel.canvas.image());
        easel.canvas.open({});
        for (int jump = 0; jump < 12; ++jump) {
            undo.setIndex(random.bounded(undo.count() + 1));
            QVERIFY(easel.document.project().assets()["a.png"] == versions[undo.index()]);
        }
    }

    void undoKeepsOnlyTheRowsOfAStroke()
    {
        QRandomGenerator random(1);
        QImage image = noise({1024, 1024}, random);
        BandedPng png(image);
        const QByteArray before = png.file();
        image.setPixel(5, 500, kRed);
        png.update(image, {500});
        const KeptBytes kept(before, png.file());
        QVERIFY(kept.size() < before.size() / 25);
        QVERIFY(kept.restored(png.file()) == before);
    }

    void aGestureGoesOnAfterUndoWithItsFilesWhole()
    {
        Easel easel(art("."));
        const QByteArray start(4000, 'a');
        const auto put = [&](const QByteArray& bytes, int gesture) {
            easel.document.changeFiles({{"assets/b.wav", bytes}}, {}, gesture);
        };
        put(start, 0);
        put(start + 'b', 7);
        put("other", 0);
        easel.document.undoStack().undo();
        put("short", 7);
        easel.document.undoStack().undo();
        QCOMPARE(easel.document.project().assets()["b.wav"], start);
    }

    void aLargeImageIsReadAndFilledOffThisThread()
    {
        Easel easel(art("b").scaled(1100, 1000), {0, 0, 2, 1000});
        QVERIFY(!easel.canvas.isReady());
        QTRY_VERIFY_WITH_TIMEOUT(easel.canvas.isReady(), 60'000);
        easel.canvas.runLongWork = [](const auto&) { return std::nullopt; };
        easel.stroke(PixelTool::Fill, {{0, 0}});
        QVERIFY(!easel.document.isModified() && easel.canvas.image().pixel(1, 999) == kBlue);
        easel.canvas.runLongWork = [](const auto& work) { return work(); };
        easel.stroke(PixelTool::Fill, {{0, 0}});
        QCOMPARE(imageIn(easel.document, "a.png").pixel(1, 999), kRed);
    }

    void anIndexedPngTakesAnyColour()
    {
        Easel easel(art("b.b").convertedTo(QImage::Format_Indexed8));
        easel.stroke(PixelTool::Pencil, {{0, 0}});
        QCOMPARE(easel.text(), "r.b");
        QCOMPARE(easel.canvas.colours(), QList({kBlue, kRed}));
    }

    void whatWouldPassALimitIsRefused()
    {
        Project full;
        full.files["assets/song.ogg"] = QByteArray(limits::kAssetBytes - encoded(art("."), "PNG").size(), 0);
        Easel easel(art("."), {}, full);
        const QSignalSpy refusals(&easel.tools, &PixelTools::refused);
        QRandomGenerator random(2);
        VERIFY_CONTAINS(errorOf(checkRoomForImage(easel.document.project(), "a.png", QByteArray(999, 0))), "no room");
        VERIFY_CONTAINS(errorOf(addSheet(easel.document, "b", blankCharacter({8, 8}), {})), "no room for b.png");
        easel.stroke(PixelTool::Pencil, {{0, 0}});
        QVERIFY(refusals.size() == 1 && !easel.document.isModified() && easel.canvas.image() == art("."));

        Project tall;
        tall.files["sprites/a.json"] = R"({"image": "a.png", "frames": [{"x": 0, "y": 0, "w": 1, "h": 8000}]})";
        VERIFY_CONTAINS(errorOf(withFrameAdded(tall, "a", noise({1, 8000}, random), {})), "as large as");
    }

    void aJpegBecomesAPngForAllThatUseIt()
    {
        Project project;
        project.files["assets/a.jpg"] = encoded(art("rb"), "JPEG");
        project.files["sprites/a.json"] = R"({"image": "a.jpg", "frames": [{"x": 0, "y": 0, "w": 1, "h": 1}]})";
        project.settings.kinds["box"].appearance.texture = "a.jpg";
        Easel easel(art("."), {}, project);
        const Project& now = easel.document.project();
        QCOMPARE(warningBeforeDrawing(now, "a.png"), "");
        VERIFY_CONTAINS(warningBeforeDrawing(now, "a.jpg"), "becomes a PNG");
        VERIFY_OK(replaceImage(easel.document, "a.jpg", BandedPng(art("rb")).file(), {}));
        QCOMPARE(now.assetNames(), QStringList({"a-2.png", "a.png"}));
        QCOMPARE(spriteIn(easel.document, "a").image, "a-2.png");
        QCOMPARE(now.settings.kinds.value("box").appearance.texture, "a-2.png");
    }

    void aFrameIsAddedWhereNoSpriteHasOne()
    {
        Document document;
        document.open({"unused", library()});
        VERIFY_OK(addSheet(document, "new", blankCharacter({8, 8}), {}));
        for (const QString name : {"hero", "sign", "new", "new"}) {
            const Sprite before = spriteIn(document, name);
            const QImage image = imageIn(document, before.image);
            const Result<SheetFile> longer = withFrameAdded(document.project(), name, image, {0, 1, kDown});
            VERIFY_OK(longer.and_then([&](const SheetFile& sheet) { return replaceSheet(document, name, sheet, {}); }));
            const Sprite after = spriteIn(document, name);
            const QImage sheet = imageIn(document, before.image);
            QCOMPARE(after.frames.size(), before.frames.size() + 1);
            QCOMPARE(sheet.copy(after.frames.back().area), image.copy(before.frames[0].area));
            QCOMPARE(spritesSharing(document.project(), {}, before.image, after.frames.back().area), QStringList(name));
            VERIFY_OK(checkFramesFit(after, sheet.size()));
        }
        COMPARE_JSON(Json::parse(document.project().sprites()["new"])["clips"]["walk"]["directions"]["down"]["frames"],
                     "[1, 0, 10, 9, 1, 2]");
        QCOMPARE(imageIn(document, "new.png").size(), QSize(24, 32));
    }

    void aColourIsSwappedWithItsShades()
    {
        const SheetFile hero = sheetOfFigure("hero");
        const QImage image = *decodeSheet(hero.png);
        Recolouring swaps(hero.sprite, image, true);
        QCOMPARE(swaps.colours().first(), 0xffe04a3c);
        swaps.replace(0, 0x3cb44b);
        const QImage green = *decodeSheet(swaps.asCopy().png);
        QMap<QRgb, QRgb> became;
        for (int at = 0; at < image.width() * image.height(); ++at)
            became[image.pixel(at % image.width(), at / image.width())]
                = green.pixel(at % image.width(), at / image.width());
        QCOMPARE(became[0xffe04a3c], 0xff3cb44b);
        const QColor shadow(became[0xffaf3a2f]);
        QVERIFY(shadow.green() > 2 * shadow.red() && shadow.green() < 0xb4);
        for (const QRgb kept : {0xfff6cba2, 0xff7a4a2b, 0xff2f7de1, 0xff261c30, 0U})
            QCOMPARE(became.value(kept, 1), kept);
    }

    void recolouringLeavesOtherSpritesAndTheColourKeyAlone()
    {
        Sprite sprite;
        sprite.colourKey = kBlue & RGB_MASK;
        sprite.frames = {{{1, 0, 2, 1}}, {{1, 0, 1, 1}}};
        Recolouring swaps(sprite, art("rrb"), false);
        QCOMPARE(swaps.colours(), QList{kRed});
        swaps.replace(0, kBlue);
        const QImage whole = *decodeSheet(swaps.inPlace().png);
        QCOMPARE(QList({whole.pixel(0, 0), whole.pixel(1, 0), whole.pixel(2, 0)}), QList({kRed, kBlue - 1, kBlue}));
        QCOMPARE(*decodeSheet(swaps.asCopy().png), whole.copy(1, 0, 2, 1));
        QCOMPARE(swaps.asCopy().sprite.frames[0].area, QRect(0, 0, 2, 1));
    }

    void aMaterialGetsATileThatLooksAsItDid()
    {
        Document document;
        document.open({"unused", library()});
        const auto topOf = [&](int material) { return sceneryOf(document.project(), Map())->topOf(material + 1); };
        for (const int material : {0, 8}) {
            const QImage before = topOf(material);
            const Result<Tile> tile = drawableTileOf(document, material, &Material::top);
            VERIFY_OK(tile);
            QCOMPARE(topOf(material), before);
            QCOMPARE(tile->milliseconds > 0, document.project().settings.materials[material].liquid);
            QCOMPARE(drawableTileOf(document, material, &Material::top)->sprite, tile->sprite);
            QVERIFY(isTileset(document.project(), tile->sprite));
        }
        QCOMPARE(document.undoStack().count(), 2);
    }

    void anAddedTileGetsANumberOfItsOwn()
    {
        Game game = Game().map("0,0");
        Document document;
        document.open({"unused", game.project});
        const MapLayer grid(kFirstMapName, addTileLayer(document, kFirstMapName));
        const QString first = *addBlankTileset(document);
        QCOMPARE(*useTileset(document, grid, first), 1);
        QCOMPARE(*useTileset(document, grid, *addBlankTileset(document)), 9);
        VERIFY_OK(replaceSheet(document, first,
                               *withFrameAdded(document.project(), first, imageIn(document, "tiles.png"), {}), {}));
        QCOMPARE(*useTileset(document, grid, first), 17);
        QCOMPARE(*useTileset(document, grid, first), 17);
        VERIFY_OK(projectFrom(filesOf(document.project())));
    }

    void everySheetOfARealFolderBecomesASpriteOrSaysWhyNot()
    {
        if (corpusPath("sprites").isEmpty())
            QSKIP("The corpus is not here.");
        SKIP_IN_QUICK_RUN();
        Project project;
        QMap<QString, QString> imported;
        for (const QFileInfo& file : QDir(corpusPath("sprites")).entryInfoList({"*.png"})) {
            project.files[kAssetFolder + file.fileName()] = *readFile(file.filePath(), limits::kSourceBytes);
            imported[file.filePath()] = file.fileName();
        }
        Document document;
        document.open({"unused", project});
        std::vector<ImportedSheet> sheets = sheetsAmong(document, SheetFiles({corpusPath("sprites")}), imported);
        for (ImportedSheet& sheet : sheets)
            sliceSheet(sheet, project.assets()[sheet.image], true);
        addSprites(document, sheets);
        for (const ImportedSheet& sheet : sheets)
            QVERIFY2(!sheet.sprite.isEmpty() || !sheet.remark.isEmpty(), qPrintable(sheet.image));
        QVERIFY(document.project().sprites().contains("People1") && !document.project().sprites().contains("tilemap"));
        QCOMPARE(document.undoStack().count(), 1);
    }
};

TSUMIKI_TEST(PixelEditsTest)
#include "PixelEditsTest.moc"
