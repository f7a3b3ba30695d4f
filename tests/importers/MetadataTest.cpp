#include "importers/fit/Metadata.h"
#include "editor/exporting/Export.h"
#include "importers/check/Audit.h"
#include "importers/fit/Riff.h"
#include "importers/fit/Terms.h"
#include "media/Song.h"
#include "project/storage/Bundle.h"
#include "project/storage/ZipArchive.h"
#include "tests/files/Glb.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "web/WebPage.h"

#include <QColorSpace>

using namespace tsumiki;

/// Nothing that is exported says who made a file, or where.
class MetadataTest : public QObject {
    Q_OBJECT

    static inline const QByteArray kOwner = "Taro Example";

    /// Little-endian, with an artist, and turned a quarter.
    static QByteArray exif()
    {
        return QByteArray::fromHex(
                   "49492a0008000000 0200 1201 0300 01000000 06000000 3b01 0200 0d000000 26000000 00000000")
            + kOwner + '\0';
    }

    static QImage photo()
    {
        QImage image = noise({24, 16}).convertedTo(QImage::Format_RGB32);
        image.setColorSpace(QColorSpace::DisplayP3);
        image.setText("Author", kOwner);
        return image;
    }

    static QByteArray jpeg()
    {
        const auto segment = [](char marker, const QByteArray& body) -> QByteArray {
            return QByteArray("\xff") + marker + '\0' + static_cast<char>(body.size() + 2) + body;
        };
        return encoded(photo(), "JPEG")
                   .insert(2,
                           segment('\xe1', QByteArray("Exif\0\0", 6) + exif())
                               + segment('\xe1', "http://ns.adobe.com/xap/1.0/ " + kOwner)
                               + segment('\xed', "Photoshop 3.0 " + kOwner))
            + kOwner;
    }

    static QByteArray webp()
    {
        const riff::Chunk pixels = riff::chunksOf(encoded(photo(), "WEBP")).back();
        return riff::fileOf("WEBP",
                            {{"VP8X", QByteArray::fromHex("2c000000 170000 0f0000")},
                             {"ICCP", photo().colorSpace().iccProfile()},
                             pixels,
                             {"EXIF", exif()},
                             {"XMP ", kOwner}});
    }

    static QByteArray tagged(int format)
    {
        SoundFile file(format, 1, 44'100);
        file->setString(SF_STR_ARTIST, kOwner);
        // Over several of an Ogg file's pages.
        file->setString(SF_STR_ALBUM, kOwner.repeated(format == (SF_FORMAT_OGG | SF_FORMAT_VORBIS) ? 8000 : 1));
        file->setString(SF_STR_COPYRIGHT, "CC BY Hanako");
        tagLoop(file, {100, 9000});
        file.write(SoundFile(loopingSong(100, 9000)).read(20'000, 1));
        return file.finish();
    }

    static QByteArray model()
    {
        Glb glb = Glb::banner();
        glb.json["images"][0] = {{"bufferView", glb.addView(jpeg())},
                                 {"mimeType", "image/jpeg"},
                                 {"name", QString("C:/" + kOwner + "/a.jpg")}};
        glb.json["images"][1] = {{"uri", QString("data:image/png;base64," + encoded(photo(), "PNG").toBase64())}};
        glb.json["asset"].update({{"copyright", "CC BY Hanako"}, {"extras", {{"owner", kOwner.toStdString()}}}});
        return glb.bytes();
    }

private Q_SLOTS:
    void aPictureLooksAsItDid()
    {
        for (const QByteArray& before : {jpeg(), webp(), QByteArray(encoded(photo(), "PNG") + kOwner)}) {
            const QByteArray after = withoutMetadata(before);
            QVERIFY(before.contains(kOwner) && !after.contains(kOwner));
            const QImage picture = ImageFile(after).decode();
            QVERIFY(!picture.isNull());
            QVERIFY(QImage::fromData(after).colorSpace().isValid());
            QCOMPARE(picture, ImageFile(before).decode());
            QCOMPARE(withoutMetadata(after), after);
        }
        QCOMPARE(ImageFile(withoutMetadata(jpeg())).size(), QSize(16, 24));
    }

    void aSoundKeepsItsSamplesItsLoopAndItsCredit()
    {
        const QByteArray id3 = QByteArray::fromHex("494433 0300 00 0000002e") + "TPE1"
            + QByteArray::fromHex("0000000d 0000 00") + kOwner + "TCOP" + QByteArray::fromHex("0000000d 0000 00")
            + "CC BY Hanako";
        const QByteArray mp3 = id3 + toneOf(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 1, 44'100)
            + ("TAG" + kOwner).leftJustified(128, '\0');
        for (const QByteArray& before :
             {tagged(SF_FORMAT_OGG | SF_FORMAT_VORBIS), tagged(SF_FORMAT_WAV | SF_FORMAT_PCM_16), mp3}) {
            const QByteArray after = withoutMetadata(before);
            QVERIFY(before.contains(kOwner) && !after.contains(kOwner));
            QCOMPARE(Terms::of("a.ogg", after).credit, "CC BY Hanako");
            QCOMPARE(Song(after).loop(), Song(before).loop());
            QCOMPARE(Song(after).read(50'000).size(), 50'000);
            QVERIFY(Song(after).read(50'000) == Song(before).read(50'000));
        }
    }

    void noTargetCarriesAny()
    {
        const Project project = Game()
                                    .file("assets/a.jpg", jpeg())
                                    .file("assets/a.glb", model())
                                    .file("assets/a.wav", tagged(SF_FORMAT_WAV | SF_FORMAT_PCM_16))
                                    .project;
        const ExportCheck check(project);
        const Result<Project> bundled = packGame(project, Target::Bundle, check).and_then(readBundle);
        VERIFY_OK(bundled);
        QCOMPARE(Audit(*bundled).messages(), QStringList());
        for (const auto& [name, bytes] : bundled->assets())
            QVERIFY2(!bytes.contains(kOwner) && !bytes.contains("base64"), qPrintable(name));
        QVERIFY(bundled->assets().at("a.glb").contains("CC BY Hanako"));

        const QByteArray page = writeWebPage(*bundled);
        QVERIFY(page.contains("CC BY Hanako"));
        QVERIFY(packGame(project, Target::Web, check) == page);
        QVERIFY(packGame(project, Target::Site, check) == writeZip({{"index.html", page}}));
    }

    void aFileWithNoneKeepsEveryByte()
    {
        for (const QByteArray& file : {pngOf(noise({4, 4})), encoded(noise({4, 4}), "JPEG"), wavOf(1, 10, 8000),
                                       loopingSong(100, 9000), Glb::banner().bytes()})
            QVERIFY(withoutMetadata(file) == file);
    }
};

TSUMIKI_TEST(MetadataTest)
#include "MetadataTest.moc"
