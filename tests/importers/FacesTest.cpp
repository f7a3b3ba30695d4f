#include "importers/sheets/Faces.h"
#include "importers/sheets/Slicing.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QPainter>

using namespace tsumiki;

class FacesTest : public QObject {
    Q_OBJECT

    enum Background { None, Key, Painted };

    /// In a square of 100. The head is off centre, and its hair may run out of the top.
    static void drawFace(QPainter& painter, QRandomGenerator& random)
    {
        const int x = random.bounded(44, 57);
        const QColor hair = QColor::fromHsv(random.bounded(360), random.bounded(80, 255), random.bounded(40, 200));
        painter.setBrush(hair);
        painter.drawEllipse(QPoint(x, 42), random.bounded(32, 45), random.bounded(36, 48));
        painter.setBrush(QColor::fromHsv(random.bounded(360), 150, 150));
        painter.drawEllipse(QPoint(x, 108), random.bounded(28, 52), 26);
        painter.setBrush(QColor::fromHsv(25, random.bounded(40, 130), random.bounded(190, 255)));
        painter.drawRect(x - 8, 70, 16, 18);
        painter.drawEllipse(QPoint(x, 52), random.bounded(22, 29), random.bounded(25, 31));
        painter.setBrush(hair.darker());
        for (const int side : {-11, 11})
            painter.drawEllipse(QPoint(x + side, 50), 4, random.bounded(2, 7));
    }

    static QImage sheetOfFaces(QSize cells, int side, int count, Background background, quint32 seed)
    {
        QRandomGenerator random(seed);
        QImage image(cells * side, QImage::Format_ARGB32);
        image.fill(background == None ? 0 : 0xff209c00);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing, background != Key);
        painter.setPen(Qt::NoPen);
        for (int cell = 0; cell < count; ++cell) {
            painter.resetTransform();
            painter.translate(QPoint(cell % cells.width(), cell / cells.width()) * side);
            painter.scale(side / 100.0, side / 100.0);
            painter.setClipRect(0, 0, 100, 100);
            if (background == Painted)
                painter.fillRect(0, 0, 100, 100,
                                 QColor::fromHsv(random.bounded(90, 300), 160, random.bounded(60, 180)));
            drawFace(painter, random);
        }
        return image;
    }

private Q_SLOTS:
    void sheetsOfFacesAreCutIntoFacesAndGetNoClips_data()
    {
        QTest::addColumn<QSize>("cells");
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("background");
        QTest::newRow("MV") << QSize(4, 2) << 144 << 8 << int{None};
        QTest::newRow("MV, partly filled") << QSize(4, 2) << 144 << 3 << int{None};
        QTest::newRow("VX, painted") << QSize(4, 2) << 96 << 8 << int{Painted};
        QTest::newRow("2000") << QSize(4, 4) << 48 << 16 << int{Key};
        QTest::newRow("2000, painted") << QSize(4, 4) << 48 << 16 << int{Painted};
        QTest::newRow("laid out as a walker") << QSize(3, 4) << 64 << 12 << int{None};
        QTest::newRow("a strip") << QSize(5, 1) << 80 << 5 << int{None};
    }

    void sheetsOfFacesAreCutIntoFacesAndGetNoClips()
    {
        QFETCH(QSize, cells);
        QFETCH(int, side);
        QFETCH(int, count);
        QFETCH(int, background);
        for (quint32 seed = 0; seed < 6; ++seed) {
            const Sprite sprite = must(sliceImage(sheetOfFaces(cells, side, count, Background(background), seed)));
            QVERIFY2(sprite.preset == "faces", qPrintable(QString::number(seed)));
            QCOMPARE(sprite.grid->wholeCell(), QSize(side, side));
            QCOMPARE(std::ssize(sprite.frames), count);
            QVERIFY(sprite.clips.empty());
        }
    }

    void anyGridCanBeCalledFaces()
    {
        const QImage sheet = sheetOfColours({"red", "green", "blue", "gray", "teal", "navy"}, 20, 3);
        const Sprite sprite = must(sliceImage(sheet, {.cell = QSize(20, 20), .preset = "faces"}));
        QCOMPARE(sprite.frames.size(), 6U);
        QVERIFY(sprite.clips.empty() && must(readSprite(writeSprite(sprite))).preset == "faces");
    }

    void ofAllRealImagesOnlyFacesAreTakenForFaces()
    {
        QStringList folders{":/templates"};
        if (!corpusPath(".").isEmpty())
            folders << corpusPath(".");
        QStringList found;
        for (const QString& folder : folders) {
            for (QDirIterator files(folder, {"*.png", "*.jpg"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QImage image(files.next());
                if (!image.isNull() && gridOfFaces(Sheet(image, guessColourKey(image))))
                    found << files.filePath();
            }
        }
        QCOMPARE(found, QStringList{":/templates/adventure/assets/faces.png"});
    }
};

TSUMIKI_TEST(FacesTest)
#include "FacesTest.moc"
