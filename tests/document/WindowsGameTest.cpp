#include "editor/exporting/WindowsGame.h"

#include "editor/exporting/Export.h"
#include "platform/windows/launcher/LauncherResources.h"
#include "project/model/Identity.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowsExe.h"
#include "translations/Language.h"
#include "web/GameIcon.h"

using namespace tsumiki;

/// What a Windows game's program holds. PacksTest plays its page.
class WindowsGameTest : public QObject {
    Q_OBJECT

    static WindowsExe exeOf(const Game& game) { return WindowsExe(must(zipForWindows(game.project, "<p>"))); }
    static QString folderOf(const Game& game) { return exeOf(game).string(launcher::kFolder, WindowsExe::kEnglish); }
    static QColor middleOfIcon(const Game& game) { return iconsOf(game.project, {32}).first().pixelColor(16, 20); }
    static QByteArray utf16(const QString& text)
    {
        return {reinterpret_cast<const char*>(text.utf16()), 2 * text.size()};
    }

private Q_SLOTS:
    void itIsASmallProgramWithThePageAndItsNoticesInIt()
    {
        const Game game = Game::fromTemplate("blank");
        const ExportCheck check(game.project);
        const QByteArray zip = must(packGame(game.project, Target::Windows, check));
        const QByteArray page = must(packGame(game.project, Target::Web, check));
        QVERIFY(zip == zipForWindows(game.project, page));
        const WindowsExe exe(zip);
        QCOMPARE(exe.faults, QStringList());
        QVERIFY(exe.imports.contains("kernel32.dll"));
        QCOMPARE(exe.imports.filter(QRegularExpression(R"(^(advapi32|kernel32|ntdll|user32)\.dll$)")), exe.imports);
        QVERIFY((exe.page() == FileSet{{"index.html", page}}));
        QVERIFY(exe.bytes.size() - page.size() < 100'000);
        VERIFY_CONTAINS(page, "== Tsumiki ==\n\nMIT License");
        QVERIFY(!exe.bytes.contains("General Public License"));

        QXmlStreamReader manifest(exe.resource(24, 1));
        QStringList levels;
        while (!manifest.atEnd()) {
            if (manifest.readNext() == QXmlStreamReader::StartElement && manifest.attributes().hasAttribute("level"))
                levels << manifest.attributes().value("level").toString();
        }
        QVERIFY(!manifest.hasError());
        QCOMPARE(levels, QStringList{"asInvoker"});
    }

    void itsNameAndItsMessagesAreInThePlayersLanguage()
    {
        const WindowsExe exe = exeOf(Game(R"({"title": {"ja": "星の冒険", "en": "Star Quest"}, "author": "秋",
                                              "meta": {"languages": ["ja", "en"]}})"));
        QCOMPARE(exe.name, "星の冒険.exe");
        QCOMPARE(exe.string(launcher::kTitle, WindowsExe::kEnglish), "Star Quest");
        QCOMPARE(exe.string(launcher::kTitle, WindowsExe::kJapanese), "星の冒険");
        const QByteArray description = exe.resource(16, 1, WindowsExe::kJapanese);
        QCOMPARE(qFromLittleEndian<quint16>(description.constData()), description.size());
        for (const char* text : {"041104b0", "FileDescription", "星の冒険", "秋"})
            QVERIFY(description.contains(utf16(text)));

        VERIFY_CONTAINS(exe.string(launcher::kNoBrowser, WindowsExe::kEnglish), "Install Edge");
        const std::unique_ptr<QTranslator> japanese = translatorFor(QLocale::Japanese);
        for (const int id : {launcher::kNoBrowser, launcher::kNotUnpacked, launcher::kNotStarted})
            QCOMPARE(exe.string(id, WindowsExe::kJapanese),
                     japanese->translate("Text", qPrintable(exe.string(id, WindowsExe::kEnglish))));
        VERIFY_CONTAINS(exe.readMe, "open 星の冒険.exe");
        VERIFY_CONTAINS(exe.readMe, "the browser that comes with Windows");
        VERIFY_CONTAINS(exe.readMe,
                        "%LOCALAPPDATA%\\Tsumiki Games\\" + exe.string(launcher::kFolder, WindowsExe::kEnglish));
    }

    void anyTitleIsOnlyText_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("file");
        QTest::newRow("signs") << "a\" --b & %1 <c>: ../d?"
                               << "a_ --b & %1 _c__ .._d_.exe";
        QTest::newRow("a device") << "Con"
                                  << "Con_.exe";
        QTest::newRow("nothing left") << "\u200b"
                                      << "Game.exe";
        QTest::newRow("unseen") << "a\u202Eb\nc"
                                << "a b c.exe";
        QTest::newRow("long") << 'x' + QString("😀").repeated(40) << 'x' + QString("😀").repeated(29) + ".exe";
    }

    void anyTitleIsOnlyText()
    {
        QFETCH(QString, title);
        const WindowsExe exe = exeOf(Game().patch({{"title", title}}));
        QCOMPARE(exe.faults, QStringList());
        QTEST(exe.name, "file");
        QVERIFY(exe.string(launcher::kFolder, WindowsExe::kEnglish).contains(QRegularExpression("^[0-9a-f]{16}$")));
    }

    void theFolderOfItsSavesGoesByItsIdAlone()
    {
        // Players have their saves in this folder.
        QCOMPARE(folderOf(Game(R"({"id": "game:1", "title": "One"})")), "262488eff0d733f9");
        const WindowsExe renamed = exeOf(Game(R"({"id": "game:1", "title": "Two", "author": "Aki"})"));
        for (const int language : {WindowsExe::kEnglish, WindowsExe::kJapanese}) {
            QCOMPARE(renamed.string(launcher::kFolder, language), "262488eff0d733f9");
            QCOMPARE(renamed.string(launcher::kFormerFolder, language), QString());
        }
        QVERIFY(folderOf(Game(R"({"id": "game:2", "title": "One"})")) != "262488eff0d733f9");
    }

    void aGameThatGetsAnIdKeepsItsFolder()
    {
        Game game(R"({"title": "One"})");
        const QString before = folderOf(game);
        QVERIFY(folderOf(Game(R"({"title": "Two"})")) != before);
        giveId(game.project.settings, "one");
        QCOMPARE(exeOf(game).string(launcher::kFormerFolder, WindowsExe::kEnglish), before);
    }

    void theIconIsTheChosenOneOrElseThePlayerOrAPictureOfTheTitle()
    {
        Game game(R"({"kinds": {"hero": {"body": "walker"}}})");
        game.map("1 1", R"([{"kind": "hero", "x": 500, "z": 500, "role": "player1"}])");
        for (const QString colour : {"red", "blue", "yellow"})
            game.file("assets/" + colour + ".png", encoded(sheetOfColours({colour}, 8), "PNG"));
        QCOMPARE(iconsOf(game.project, {32}).first().pixelColor(16, 10), QColor(0xf0812e));
        QCOMPARE(middleOfIcon(game.patch({{"meta", {{"titlePicture", "red.png"}}}})), QColor("red"));
        QCOMPARE(middleOfIcon(game.patch({{"meta", {{"logo", "blue.png"}}}})), QColor("blue"));
        game.tileset("hero", sheetOfColours({"lime"}, 8), 8);
        QCOMPARE(middleOfIcon(game.patch({{"kinds", {{"hero", {{"appearance", {{"sprite", "hero"}}}}}}}})),
                 QColor("lime"));
        QCOMPARE(middleOfIcon(game.patch({{"meta", {{"icon", "yellow.png"}}}})), QColor("yellow"));

        const WindowsExe exe = exeOf(game);
        const QByteArray group = exe.resource(14, 1);
        QList<int> sides;
        for (qsizetype at = 6; at < group.size(); at += 14) {
            const QByteArray png = exe.resource(3, qFromLittleEndian<quint16>(group.constData() + at + 12));
            QCOMPARE(qFromLittleEndian<quint32>(group.constData() + at + 8), png.size());
            const QImage icon = QImage::fromData(png, "PNG");
            QCOMPARE(icon.pixelColor(0, 0), QColor("yellow"));
            QCOMPARE(static_cast<quint8>(group[at]), icon.width() % 256);
            sides << icon.width();
        }
        QCOMPARE(sides, (QList{16, 24, 32, 48, 64, 256}));
    }

    void pixelArtFillsItsIconAndStaysSharp()
    {
        Game game(R"({"meta": {"icon": "a.png"}})");
        game.file("assets/a.png", encoded(sheetOfColours({"transparent", "red", "blue"}, 1), "PNG"));
        const QImage icon = iconsOf(game.project, {64}).first();
        QCOMPARE(icon.pixelColor(31, 16), QColor("red"));
        QCOMPARE(icon.pixelColor(32, 47), QColor("blue"));
        QCOMPARE(icon.pixelColor(32, 15).alpha(), 0);
    }

    void anyFilesComeOutAsTheyWentIn()
    {
        QRandomGenerator random(35);
        for (const int count : {0, 15, 16, 17, 980}) {
            PiecedFiles page{{"index.html", {"<p>"}}};
            FileSet expected{{"index.html", "<p>"}};
            for (int pack = 0; pack < count; ++pack) {
                const QString name = QString::number(random.generate64(), 36) + ".js";
                page[name] = {name.toUtf8(), QByteArray(random.bounded(700), 'x')};
                expected[name] = page[name].join();
            }
            QBuffer zip;
            zip.open(QIODevice::WriteOnly);
            VERIFY_OK(streamZip(zip, windowsGameOf(Game().project, page), Compression::Quick, alwaysGoOn));
            const WindowsExe exe(zip.data());
            QCOMPARE(exe.faults, QStringList());
            QCOMPARE(exe.string(launcher::kFirstFile), "index.html");
            QVERIFY(exe.page() == expected);
        }
    }
};

TSUMIKI_TEST(WindowsGameTest)
#include "WindowsGameTest.moc"
