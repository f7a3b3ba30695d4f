#include "importers/fit/Aseprite.h"
#include "editor/importing/Import.h"
#include "importers/sheets/Slicing.h"
#include "project/storage/ProjectFolder.h"
#include "tests/files/MediaFiles.h"
#include "tests/files/Samples.h"
#include "tests/files/Sources.h"
#include "tests/support/Games.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"

#include <QColorSpace>
#include <QPainter>

using namespace tsumiki;
using namespace tsumiki::pieces;

/// An Aseprite file comes in looking as it does there.
class AsepriteTest : public QObject {
    Q_OBJECT

    static constexpr QRgb kRed = qRgb(255, 0, 0);
    static constexpr QRgb kGreen = qRgb(0, 255, 0);
    static constexpr QRgb kBlack = qRgb(0, 0, 0);

    static QByteArray rgba(QRgb colour)
    {
        return octets({qRed(colour), qGreen(colour), qBlue(colour), qAlpha(colour)});
    }
    static QRgb dotOf(const QByteArray& chunks, const AseHeader& header = AseHeader())
    {
        return decodeFirstFrame(aseFile(header, {chunks})).value().pixel(0, 0);
    }
    static QRgb blended(int mode, QRgb under, QRgb over, int opacity = 255)
    {
        return dotOf(aseLayer() + aseLayer({.blend = mode, .opacity = opacity}) + aseCel({0}, rgba(under))
                     + aseCel({1}, rgba(over)));
    }
    static int distance(QRgb a, QRgb b)
    {
        return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b)),
                         std::abs(qAlpha(a) - qAlpha(b))});
    }
    static ImportedFile imported(const QByteArray& file)
    {
        const QTemporaryDir folder;
        putFiles(folder.path(), {{"a.aseprite", file}});
        ImportProgress progress;
        return planImport({}, {folder.filePath("a.aseprite")}, true, progress).at(0);
    }

private Q_SLOTS:
    void theBlendModesThatQtHasAgreeWithIt()
    {
        using enum QPainter::CompositionMode;
        const QList modes{CompositionMode_SourceOver, CompositionMode_Multiply,   CompositionMode_Screen,
                          CompositionMode_Overlay,    CompositionMode_Darken,     CompositionMode_Lighten,
                          CompositionMode_ColorDodge, CompositionMode_ColorBurn,  CompositionMode_HardLight,
                          CompositionMode_SoftLight,  CompositionMode_Difference, CompositionMode_Exclusion};
        QRandomGenerator random(1);
        for (int round = 0; round < 1200; ++round) {
            const int mode = round % 12;
            // Qt has its own answer for dividing nothing by nothing.
            const QRgb under = (random.generate() | kBlack | 0x010101) & ~0x020202U;
            const QRgb over = random.generate() | kBlack;
            const int opacity = random.bounded(256);
            QImage expected(1, 1, QImage::Format_ARGB32_Premultiplied);
            expected.fill(under);
            QPainter painter(&expected);
            painter.setCompositionMode(modes[mode]);
            painter.setOpacity(opacity / 255.0);
            QImage layer(1, 1, QImage::Format_ARGB32_Premultiplied);
            layer.fill(over);
            painter.drawImage(0, 0, layer);
            painter.end();
            QVERIFY2(distance(blended(mode, under, over, opacity), expected.pixel(0, 0)) <= 3,
                     qPrintable(fill("Round %1", round)));
        }
    }

    void theOtherBlendModesFollowTheirFormulas()
    {
        enum { kHue = 12, kSaturation, kColour, kLuminosity, kAddition, kSubtract, kDivide };
        const QRgb tan = qRgb(200, 150, 100);
        QCOMPARE(blended(kAddition, tan, qRgb(90, 20, 0)), qRgb(255, 170, 100));
        QCOMPARE(blended(kSubtract, tan, qRgb(20, 20, 120)), qRgb(180, 130, 0));
        QCOMPARE(blended(kDivide, tan, qRgb(100, 255, 250)), qRgb(255, 150, 102));
        // Its luminosity is 159.5, and its saturation 100.
        QVERIFY(distance(blended(kHue, tan, qRgb(0, 0, 10)), qRgb(148, 148, 248)) <= 1);
        QVERIFY(distance(blended(kSaturation, tan, qRgb(0, 20, 0)), qRgb(168, 158, 148)) <= 1);
        QVERIFY(distance(blended(kColour, tan, kRed), qRgb(255, 119, 119)) <= 1);
        QVERIFY(distance(blended(kLuminosity, tan, qRgb(100, 100, 100)), qRgb(140, 90, 40)) <= 1);
        // Over nothing, every mode is Normal, and a faint pixel keeps its colour.
        QCOMPARE(blended(kSubtract, 0, qRgba(201, 99, 3, 2)), qRgba(201, 99, 3, 2));
    }

    void aGroupIsFlattenedFirstWhereTheFileSaysSo()
    {
        const auto layers = [](AseLayer group) -> QByteArray {
            return aseLayer() + aseLayer(group) + aseLayer({.level = 1}) + aseLayer({.level = 1})
                + aseCel({0}, rgba(kRed)) + aseCel({2}, rgba(kGreen)) + aseCel({3}, rgba(kBlack));
        };
        QCOMPARE(dotOf(layers({.type = 1, .opacity = 64})), qRgb(191, 0, 0));
        QCOMPARE(dotOf(layers({.type = 1, .blend = 2})), kRed);
        QCOMPARE(dotOf(layers({.flags = 0, .type = 1})), kRed);
        QCOMPARE(dotOf(layers({.type = 1, .opacity = 0}), {.flags = 1}), kBlack);
    }

    void celsGoByTheirZIndexAndOpacityAndReferencesAreNotDrawn()
    {
        const auto dot = [](const AseCel& red, const AseLayer& top = AseLayer()) {
            return dotOf(aseLayer() + aseLayer(top) + aseCel(red, rgba(kRed)) + aseCel({1}, rgba(kGreen)));
        };
        QCOMPARE((QList{dot({}), dot({.z = 1}), dot({}, {.flags = 65})}), (QList{kGreen, kRed, kRed}));
        QCOMPARE(dot({.opacity = 51, .z = 1}), qRgb(51, 204, 0));
    }

    void indexedAndGreyPixelsAndAPaletteThatChanges()
    {
        QCOMPARE(dotOf(aseLayer() + aseCel({}, octets({90, 128})), {.bits = 16}), qRgba(90, 90, 90, 128));
        const QByteArray cel = aseCel({}, octets({1}));
        const QByteArray palette = asePalette({rgba(kGreen), rgba(kRed)});
        QCOMPARE(dotOf(palette + aseLayer() + cel, {.bits = 8, .clearIndex = 1}), 0U);
        QCOMPARE(dotOf(palette + aseLayer({.flags = 9}) + cel, {.bits = 8, .clearIndex = 1}), kRed);
        QCOMPARE(dotOf(aseChunk(0x11, octets({1, 0, 1, 1, 0, 63, 0})) + aseLayer() + cel, {.bits = 8}), kGreen);
        const FrameSequence cycle = readAseprite(aseFile(
            {.bits = 8}, {palette + aseLayer() + cel, asePalette({rgba(kRed), rgba(kGreen)}) + aseLinkedCel({}, 0)}));
        QCOMPARE((QList{cycle.frames[0].picture.pixel(0, 0), cycle.frames[1].picture.pixel(0, 0)}),
                 (QList{kRed, kGreen}));
        QCOMPARE(cycle.frames[1].milliseconds, 80);
    }

    void tilesAreFlipped()
    {
        const QByteArray tileset
            = aseTileset(2, {2, 2}, QByteArray(8, '\0') + octets({1, 255, 2, 255, 3, 255, 4, 255}));
        const QByteArray cel = aseTilemapCel({.x = -1}, {1, 0x80000001, 0x40000001, 0x20000001, 0xa0000001, 0, 9});
        const QImage picture
            = decodeFirstFrame(aseFile({{13, 2}, 16}, {tileset + aseLayer({.type = 2}) + cel})).value();
        QString levels;
        for (int at = 0; at < 26; ++at)
            levels += QString::number(qRed(picture.pixel(at % 13, at / 13)));
        QCOMPARE(levels,
                 "2213413310000"
                 "4431224420000");
    }

    void aColourProfileIsConverted()
    {
        const auto dot = [](const QByteArray& profile) {
            return dotOf(aseChunk(0x2007, profile) + aseLayer() + aseCel({}, rgba(qRgb(200, 100, 55))));
        };
        const auto icc = [](const QByteArray& bytes) -> QByteArray {
            return longs({2, 0, 0, 0, bytes.size()}) + bytes;
        };
        QCOMPARE(dot(longs({1, 0, 0, 0})), qRgb(200, 100, 55));
        QCOMPARE(dot(icc(QColorSpace(QColorSpace::SRgb).iccProfile())), qRgb(200, 100, 55));
        QVERIFY(distance(dot(shorts({1, 1}) + longs({65'536, 0, 0})), qRgb(229, 168, 128)) <= 1);
        QVERIFY(qRed(dot(icc(QColorSpace(QColorSpace::DisplayP3).iccProfile()))) > 210);
    }

    void thePixelRatioTagsAndAPivotReachTheSprite()
    {
        const QByteArray cel = aseCel({}, rgba(kRed).repeated(31) + rgba(kGreen), {4, 8});
        const QByteArray file
            = aseFile({.size = {4, 8}, .pixel = {4, 2}},
                      {aseLayer({.flags = 9}) + aseTag("hit", 0, 2, 3, 2) + aseSlice(1, 2, 0, 4) + cel, cel, cel, cel});
        const Sprite sprite = imported(file).sprite.value_or(Sprite());
        QCOMPARE(sprite.frames.at(0).wholeSize(), QSize(8, 8));
        QVERIFY(sprite.pivot == QPointF(0.25, 0.75) && !sprite.colourKey);
        QCOMPARE(sprite.clips.at(0).mode, Clip::Mode::Once);
        QVERIFY(std::ranges::equal(sprite.clips[0].stepsOf(kDown), QList{2, 1, 0, 1, 2}, {}, &ClipStep::frame));
        QCOMPARE(decodeFirstFrame(file).value().size(), QSize(4, 8));
        VERIFY_CONTAINS(imported(aseFile({}, {aseSlice(0, 0, 0, 0) + aseSlice(0, 0, 1, 1)})).changes.join(' '),
                        "slices are left out");
    }

    void damageAndTooManyPixelsAreRefusedWithTheirReasons()
    {
        const auto fault = [](const QByteArray& chunks) { return errorOf(decodeFirstFrame(aseFile({}, {chunks}))); };
        VERIFY_CONTAINS(fault(aseLayer() + aseCel({}, "abc")), "Aseprite data does not decode");
        VERIFY_CONTAINS(fault(aseLayer() + aseLinkedCel({}, 0)), "Aseprite data does not decode");
        VERIFY_CONTAINS(fault(aseLayer().chopped(1)), "cut short");
        VERIFY_CONTAINS(fault(aseLayer() + aseCel({}, "abc", {60'000, 60'000})), "too many pixels");
        VERIFY_CONTAINS(fault(aseLayer({.type = 2}) + aseTilemapCel({}, {1})), "tiles are not in the file");
    }

    void realFilesLookLikeAsepritesOwnExports()
    {
        if (corpusPath("aseprite").isEmpty())
            QSKIP("The corpus of real files is not here.");
        const FrameSequence sequence
            = readAseprite(*readFile(corpusPath("aseprite/layers_and_tags.aseprite"), 1 << 20));
        for (int frame = 0; frame < 4; ++frame) {
            const QImage theirs(corpusPath(fill("aseprite/layers_and_tags_0%1.png", frame + 1)));
            for (int at = 0; at < 256; ++at) {
                const QPoint point(at % 16, at / 16);
                QVERIFY(distance(qPremultiply(sequence.frames.at(frame).picture.pixel(point)),
                                 qPremultiply(theirs.pixel(point)))
                        <= 1);
            }
        }
    }

    void sliceTakesWhateverImportMakesASpriteOf()
    {
        const QTemporaryDir folder;
        const QByteArray frame = pngOf(noise({4, 4}));
        QVERIFY(QDir(folder.path()).mkdir("cat"));
        putFiles(folder.path(),
                 {{"dot.aseprite", asepriteOfADot(9)},
                  {"dot.json", "{}"},
                  {"two.gif", gifOfTwoDots()},
                  {"cat/1.png", frame},
                  {"cat/2.png", frame}});
        QCOMPARE(runProgram("tsumiki new game --template blank", folder.path()).status, 0);
        for (const QString source : {"dot.aseprite", "two.gif", "cat"}) {
            const Outcome sliced = runProgram("tsumiki slice --json --into game " + source, folder.path());
            QVERIFY2(sliced.status == 0, qPrintable(sliced.messages));
            QCOMPARE(Json::parse(sliced.output)["frames"].size(), 2U);
        }
        const FileSet sprites = loadProject(folder.filePath("game"))->sprites();
        QCOMPARE(QMap(sprites).keys(), (QStringList{"cat", "dot", "two"}));
        QVERIFY(sprites.at("dot").contains("walk") && sprites.at("dot").contains("dot.aseprite"));
    }

    void onlyAPalettesFirstEntryIsSeeThrough()
    {
        QImage sheet(32, 16, QImage::Format_Indexed8);
        sheet.setColorTable({kBlack, kBlack, qRgb(0, 0, 1), kRed});
        sheet.fill(0);
        for (int at = 0; at < 128; ++at)
            sheet.setPixel(at / 64 * 16 + 4 + at % 8, 4 + at / 8 % 8, 1 + at % 3);
        for (const QString name : {"a.png", "a.bmp"}) {
            const QTemporaryDir folder;
            QVERIFY(sheet.save(folder.filePath(name)));
            QCOMPARE(runProgram("tsumiki new game --template blank", folder.path()).status, 0);
            QCOMPARE(runProgram("tsumiki slice --into game " + name, folder.path()).status, 0);
            const Project project = *loadProject(folder.filePath("game"));
            const Sheet shown(*decodeSheet(project.assets().at("a.png")),
                              readSprite(project.sprites().at("a"))->colourKey);
            for (int at = 0; at < 32 * 16; ++at) {
                const QPoint point(at % 32, at / 32);
                QCOMPARE(shown.image().pixel(point), sheet.pixelIndex(point) == 0 ? 0 : sheet.pixel(point));
            }
        }
    }
};

TSUMIKI_TEST(AsepriteTest)
#include "AsepriteTest.moc"
