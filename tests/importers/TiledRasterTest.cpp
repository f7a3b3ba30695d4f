#include "importers/check/ImageCheck.h"
#include "importers/levels/LevelImport.h"
#include "tests/support/Games.h"
#include "tests/support/LevelPictures.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// A map that uses Tiled's features at random, with its files.
class RandomTiledMap {
public:
    /// No layer is moved further than this, and one is moved so far.
    static constexpr int kMargin = 64;

    explicit RandomTiledMap(quint32 seed) : m_random(seed), m_isInfinite(seed % 4 == 3), m_hasObject(seed % 2 == 0) {}

    FileSet files()
    {
        const QString order = among({"right-down", "right-up", "left-down", "left-up"});
        QString text = fill("<map version='1.8' orientation='orthogonal' renderorder='%1' width='6' height='5' "
                            "tilewidth='8' tileheight='8' infinite='%2'>",
                            order, int{m_isInfinite});
        text += sheet(1, {8, 8}, false);
        text += sheet(7, {8 * upTo(2), 4 * upTo(5)}, true);
        text += collection(13);
        text += tileLayer("", 1);
        text += fill("<objectgroup offsetx='-%1' offsety='-%1'/>", kMargin);
        for (int count = upTo(4); count > 0; --count)
            text += layer(2);
        if (m_hasObject)
            text += objectLayer();
        m_files["m.tmx"] = (text + "</map>").toUtf8();
        return m_files;
    }

private:
    int upTo(int most) { return 1 + m_random.bounded(most); }
    bool oneIn(int count) { return m_random.bounded(count) == 0; }
    QString among(const QStringList& texts) { return texts[m_random.bounded(int(texts.size()))]; }

    QString image(QSize size, bool hasKey = false)
    {
        QImage pixels(size, QImage::Format_ARGB32);
        for (int at = 0; at < size.width() * size.height(); ++at) {
            const QRgb colour = oneIn(6) ? 0xff00ff : m_random.generate() & RGB_MASK;
            pixels.setPixel(at % size.width(), at / size.width(),
                            colour | std::array{0U, 128U, 255U, 255U}[m_random.bounded(4)] << 24);
            if (hasKey)
                pixels.setPixel(at % size.width(), at / size.width(), colour | ~RGB_MASK);
        }
        const QString name = fill("%1.png", qsizetype(m_files.size()));
        m_files[name] = pngOf(pixels);
        return fill("<image source='%1'%2/>", name, hasKey ? " trans='ff00ff'" : "");
    }

    QString point(const char* x, const char* y)
    {
        const int across = m_random.bounded(-12, 13);
        return fill(" %1='%2' %3='%4'", x, across, y, m_random.bounded(-12, 13));
    }

    /// Six tiles, in a file of its own or not.
    QString sheet(int first, QSize tile, bool mayBeOffset)
    {
        const int margin = m_random.bounded(3);
        const int spacing = m_random.bounded(3);
        QString text = fill("name='s' tilewidth='%1' tileheight='%2' margin='%3' spacing='%4' objectalignment='%5'>",
                            tile.width(), tile.height(), margin, spacing,
                            among({"unspecified", "topleft", "top", "right", "center", "bottom", "bottomright"}));
        if (mayBeOffset && oneIn(2))
            text += "<tileoffset" + point("x", "y") + "/>";
        text
            += image({2 * margin + 3 * tile.width() + 2 * spacing, 2 * margin + 2 * tile.height() + spacing}, oneIn(3));
        text += "<tile id='5'><animation>";
        for (const int length : {100 * upTo(2), 100})
            text += fill("<frame tileid='%1' duration='%2'/>", m_random.bounded(6), length);
        text += "</animation></tile></tileset>";
        if (oneIn(2))
            return fill("<tileset firstgid='%1' ", first) + text;
        m_files[fill("%1.tsx", first)] = ("<tileset " + text).toUtf8();
        return fill("<tileset firstgid='%1' source='%1.tsx'/>", first);
    }

    QString collection(int first)
    {
        QString text = fill("<tileset firstgid='%1' name='c' tilewidth='16' tileheight='16' columns='0'>", first);
        for (int id = 0; id < 3; ++id)
            text += fill("<tile id='%1'>%2</tile>", id, image({2 * upTo(8), 2 * upTo(8)}));
        return text + "</tileset>";
    }

    QString looks()
    {
        QString text = oneIn(3) ? point("offsetx", "offsety") : QString();
        if (oneIn(4))
            text += " opacity='0.5'";
        if (oneIn(4))
            text += fill(" tintcolor='%1'", among({"#ff8040", "#4060ff", "#80ffffff"}));
        return text + (oneIn(8) ? " visible='0'" : "");
    }

    QString layer(int depth)
    {
        const QString own = looks();
        if (depth > 0 && oneIn(4)) {
            const QString first = layer(depth - 1);
            return fill("<group%1>%2%3</group>", own, first, layer(depth - 1));
        }
        if (!oneIn(4))
            return tileLayer(own, 3);
        const QString repeats = among({"", " repeatx='1'", " repeaty='1'", " repeatx='1' repeaty='1'"});
        return fill("<imagelayer%1%2>%3</imagelayer>", own, repeats, image({upTo(20) + 4, upTo(20) + 4}));
    }

    QString tileLayer(const QString& own, int sparseness)
    {
        const QSize size = m_isInfinite ? QSize(16, 16) : QSize(6, 5);
        QStringList numbers;
        QByteArray bytes;
        for (int at = 0; at < size.width() * size.height(); ++at) {
            const quint32 tile = sparseness == 1 ? upTo(6) : oneIn(sparseness) ? upTo(15) : 0;
            const quint32 cell = tile == 0 || oneIn(2) ? tile : tile | quint32(m_random.bounded(8)) << 29;
            numbers << QString::number(cell);
            bytes.append(reinterpret_cast<const char*>(&cell), sizeof cell);
        }
        const QString encoding = among({"'csv'", "'base64'", "'base64' compression='zlib'"});
        QString data = encoding == "'csv'"
            ? numbers.join(',')
            : (encoding.contains("zlib") ? qCompress(bytes).sliced(4) : bytes).toBase64();
        if (m_isInfinite)
            data = "<chunk x='-16' y='0' width='16' height='16'>" + data + "</chunk>";
        return fill("<layer name='l' width='6' height='5'%1><data encoding=%2>%3</data></layer>", own, encoding, data);
    }

    QString objectLayer()
    {
        const quint32 tile = upTo(5);
        const quint32 cell = tile | quint32(m_random.bounded(4)) << 30;
        const QPoint stretch{upTo(2), upTo(2)};
        const int turn = 90 * m_random.bounded(4);
        return fill(
            "<objectgroup%1><object id='1' gid='%2' x='24' y='20' width='%3' height='%4' rotation='%5'/></objectgroup>",
            looks(), qint64{cell}, 8 * stretch.x(), 8 * stretch.y(), turn);
    }

    QRandomGenerator m_random;
    bool m_isInfinite;
    bool m_hasObject;
    FileSet m_files;
};

/// Our picture of a Tiled map, held to that of Tiled's own renderer.
class TiledRasterTest : public QObject {
    Q_OBJECT

    static bool run(const QString& program, const QStringList& arguments, const QString& folder)
    {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start(program, QStringList{"-platform", "offscreen"} + arguments);
        return process.waitForFinished(120'000) && process.exitCode() == 0;
    }

    /// How many pixels differ by more than rounding does.
    static int differences(const QImage& ours, const QImage& reference)
    {
        QImage expected = ours;
        expected.fill(Qt::darkGray);
        QPainter(&expected).drawImage(-RandomTiledMap::kMargin, -RandomTiledMap::kMargin, reference);
        int count = 0;
        for (qsizetype at = 0; at < ours.sizeInBytes(); ++at)
            count += std::abs(ours.constBits()[at] - expected.constBits()[at]) > 5 ? 1 : 0;
        return count;
    }

private Q_SLOTS:
    void aMapLooksAsTiledDrawsIt_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < (isQuickRun() ? 8 : 60); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void aMapLooksAsTiledDrawsIt()
    {
        QFETCH(int, seed);
        const QTemporaryDir folder;
        putFiles(folder.path(), RandomTiledMap(seed).files());
        const int time = 50 + 100 * (seed % 7);
        QVERIFY(run("tmxrasterizer",
                    {"--no-smoothing", "--advance-animations", QString::number(time), "m.tmx", "m.png"},
                    folder.path()));
        QStringList names{"m.tmx"};
        if (seed % 5 == 0) {
            QVERIFY(run("tiled", {"--export-map", "json", "m.tmx", "m.tmj"}, folder.path()));
            names << "m.tmj";
        }
        for (const QString& name : names) {
            const Result<Levels> levels = readLevels(folder.filePath(name));
            VERIFY_OK(levels);
            QCOMPARE(levels->notes.filter("does not know"), QStringList());
            const Result<ImportedLevels> imported = importLevels(Game().project, *levels, {});
            VERIFY_OK(imported);
            const QImage ours = flatPictureOf(imported->project, "main", {8, 8}, time, Qt::darkGray);
            QCOMPARE(differences(ours, QImage(folder.filePath("m.png"))), 0);
        }
    }
};

TSUMIKI_TEST(TiledRasterTest)
#include "TiledRasterTest.moc"
