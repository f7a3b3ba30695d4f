#include "importers/levels/LevelImport.h"
#include "importers/levels/Levels.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

#include <QBitmap>
#include <QPainter>

using namespace tsumiki;

/// Levels from Tiled and LDtk, held against the pictures that come with them.
class LevelPicturesTest : public QObject {
    Q_OBJECT

    /// As the game draws it, with no things, on black.
    static QImage pictureOfLevel(Project project, int tile)
    {
        Map& map = project.maps.at("main");
        map.editThings() = {};
        map.editColours().ground = 0;
        const QSize size(map.heights().width() * tile, map.heights().depth() * tile);
        Match match(project, {}, Session::Mode::Play);
        return pictureOf(match.frame(0, {size}), size);
    }

private Q_SLOTS:
    void realLevelsComeInAsTheyLook_data()
    {
        if (corpusPath("levels").isEmpty())
            QSKIP("The corpus is not here.");
        QTest::addColumn<CorpusRow>("row");
        for (const CorpusRow& row : corpusTable("levels"))
            QTest::newRow(qPrintable(row["file"].section('/', 0, 0))) << row;
    }

    void realLevelsComeInAsTheyLook()
    {
        QFETCH(CorpusRow, row);
        const Result<ImportedLevels> levels
            = readLevels(corpusPath("levels/" + row["file"])).and_then([](const Levels& read) {
                  return importLevels(Game().project, read, {"main", {}});
              });
        VERIFY_OK(levels);
        const Map& map = levels->project.maps.at("main");
        QCOMPARE(levels->mapNames.size(), row["levels"].toInt());
        QCOMPARE(map.layers().bounds(), (core::CellRect{0, 0, row["width"].toInt(), row["height"].toInt()}));
        QCOMPARE(map.tiles().size(), row["tile_layers"].toUInt());
        QCOMPARE(map.things().size(), row["objects"].toInt());

        const QString path = corpusPath("levels/" + row["file"].section('/', 0, 0) + "/reference.png");
        if (path.isEmpty())
            return;
        const QImage reference(path);
        const int tile = row["tile_size"].toInt();
        const QImage picture = pictureOfLevel(levels->project, tile);
        // That of an infinite map has an empty margin.
        const QPoint corner = reference.size() == picture.size()
            ? QPoint()
            : QRegion(QBitmap::fromImage(reference.createAlphaMask())).boundingRect().topLeft() / tile * tile;
        QImage expected(picture.size(), QImage::Format_RGB32);
        expected.fill(Qt::black);
        QPainter(&expected).drawImage(-corner, reference);
        int wrong = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                wrong += isNear(picture.pixelColor(x, y), expected.pixelColor(x, y), 4) ? 0 : 1;
        }
        QCOMPARE(wrong, 0);
    }
};

TSUMIKI_TEST(LevelPicturesTest)
#include "LevelPicturesTest.moc"
