#include "description/Describe.h"
#include "importers/check/Audit.h"
#include "media/FontFile.h"
#include "player/Pager.h"
#include "player/screens/Colours.h"
#include "tests/files/ThemeFiles.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// `meta.theme` and `meta.font`, up to what the player is told of them.
class ThemeTest : public QObject {
    Q_OBJECT

    static Game themed(const Json& theme) { return Game().patch({{"meta", {{"theme", theme}}}}); }
    static Game withFont(const QByteArray& font)
    {
        return Game(R"({"meta": {"font": "own.ttf"}})").file("assets/own.ttf", font);
    }
    static Json written(const Game& game) { return toJson(game.project.settings)["meta"]["theme"]; }
    static QString problemsOf(const Game& game) { return Audit(game.project).messages().join('\n'); }

    static double worstContrastIn(const player::Theme& theme)
    {
        double worst = 21;
        for (const player::Colour text : {theme.text, theme.quietText, theme.accent, theme.good, theme.bad}) {
            for (const player::Colour fill : {theme.window, theme.lowWindow, theme.field, theme.button, theme.lit})
                worst = std::min(worst, player::contrastOf(text, fill));
        }
        return worst;
    }

private Q_SLOTS:
    void aThemeIsWrittenAsItWasRead()
    {
        for (const char* spelling :
             {R"("neon")", R"("royal")", R"({"base": "neon"})", R"({"color": "#f80", "mine": 1})"})
            COMPARE_JSON(written(themed(Json::parse(spelling))), spelling);
    }

    void aNameBecomesKeysAndANameAgain()
    {
        Game game = themed("candy");
        GameTheme& theme = game.project.settings.meta.theme;
        theme.color = "#123456";
        COMPARE_JSON(written(game), R"({"base": "candy", "color": "#123456"})");
        theme.color.reset();
        theme.base = GameTheme::Base::Retro;
        QCOMPARE(written(game), "retro");
        theme.base = GameTheme::Base::Royal;
        QCOMPARE(written(game), Json());
    }

    void aThemeThatIsNoneIsRefused()
    {
        const auto errorWith = [](const Json& theme) {
            Json settings = toJson(Game().project.settings);
            settings["meta"]["theme"] = theme;
            return errorOf(settingsFrom(settings));
        };
        VERIFY_CONTAINS(errorWith("gothic"), "parchment");
        VERIFY_CONTAINS(errorWith(7), "meta.theme");
        VERIFY_CONTAINS(errorWith({{"color", "sky"}}), "meta.theme.color");
    }

    void textIsReadableInAnyColours()
    {
        QRandomGenerator random(30);
        const auto anyColour = [&] { return QColor(random.generate()).name(); };
        for (const Field::Word& base : describedFields<GameTheme>().front().words) {
            QVERIFY2(worstContrastIn(describeGame(themed(base.word).project).theme) >= 4.5, base.word);
            for (int round = 0; round < 15; ++round) {
                const Json keys{
                    {"base", base.word}, {"color", anyColour()}, {"accent", anyColour()}, {"text", anyColour()}};
                const player::Theme theme = describeGame(themed(keys).project).theme;
                QVERIFY2(worstContrastIn(theme) >= 4.5, toBytes(keys));
                QCOMPARE(QColor(theme.window).name(), keys["color"].get<QString>());
            }
        }
    }

    void itsFilesAreRenamedAndMissed()
    {
        Game game = withFont(blockFont()).patch({{"meta", {{"theme", {{"skin", "window.png"}}}}}});
        VERIFY_CONTAINS(problemsOf(game), "\"window.png\", which is not in assets");
        QCOMPARE(describeGame(game.project).theme.window, describeGame(Game().project).theme.window);
        game.file("assets/window.png", encoded(windowSkinOf({192, 192}), "PNG"));
        QCOMPARE(problemsOf(game), QString());

        renameEverywhere(game.project, Named::Asset, "window.png", "skin.png");
        renameEverywhere(game.project, Named::Asset, "own.ttf", "blocks.ttf");
        COMPARE_JSON(written(game), R"({"skin": "skin.png"})");
        QCOMPARE(usesOf(game.project, Named::Asset, "blocks.ttf").size(), 1);
    }

    void checkNamesAFileThatCannotServe()
    {
        const QByteArray small = pngOf({24, 24});
        VERIFY_CONTAINS(problemsOf(themed({{"skin", "a.png"}}).file("assets/a.png", small)), "192 × 192");
        VERIFY_CONTAINS(problemsOf(themed({{"picture", "a.png"}, {"slice", 12}}).file("assets/a.png", small)),
                        "corners");
        QCOMPARE(problemsOf(themed({{"picture", "a.png"}, {"slice", 11}}).file("assets/a.png", small)), QString());
        VERIFY_CONTAINS(problemsOf(Game(R"({"meta": {"font": "a.png"}})").file("assets/a.png", small)), "not a font");
    }

    void aFontIsCheckedPackedOrNot()
    {
        for (const auto& [name, font] : {std::pair("a.ttf", blockFont()), {"a.woff2", asWoff2(blockFont())}}) {
            const Inspection whole = inspectAsset(name, font);
            QVERIFY(whole.type == AssetType::Font && whole.problems.empty());
            COMPARE_JSON(whole.stats, R"({"family": "Blocks", "characters": 94})");
            for (qsizetype size = 4; size < font.size() - 4; size += font.size() / 7)
                QVERIFY2(!inspectAsset(name, font.left(size)).problems.empty(), QByteArray::number(size));
        }
        VERIFY_CONTAINS(problemsOf(withFont(blockFont().left(500))), "it is damaged");
        QVERIFY(inspectAsset("a.ttf", blockFont() + QByteArray(16 << 20, 0)).breaks("font-size"));
    }

    void aFontWithWrongBytesIsRefusedOrUsed()
    {
        QRandomGenerator random(30);
        int refused = 0;
        for (int round = 0; round < 200; ++round) {
            QByteArray font = blockFont(u'a', u'c');
            for (int count = 0; count < 4; ++count)
                font[random.bounded(4, static_cast<int>(font.size()))] = static_cast<char>(random.generate());
            refused += inspectAsset("a.ttf", font).breaks("corrupt") ? 1 : 0;
            const Result<FontFile> read = FontFile::read(font);
            QVERIFY(!read || !read->renamed("Own").isEmpty());
        }
        QVERIFY(refused > 0 && refused < 200);
    }

    void aSubsetHasOnlyWhatIsWanted()
    {
        const FontFile cut = must(FontFile::read(must(FontFile::read(blockFont())).subset({U'a', U'z', U'あ'})));
        QCOMPARE(cut.characters(), (Characters{U'a', U'z'}));
        QCOMPARE(cut.notice(), "(c)");
    }

    void aWideFontMakesShorterPages()
    {
        const auto firstPage = [](const Game& game) {
            player::Pager pager;
            pager.setViewSize(640, 360);
            pager.setLetterSizes(describeGame(game.project).theme.letters);
            pager.follow({.speech = player::Speech{.text = QString("word ").repeated(200).toStdString()}}, 0);
            return pager.box(true).value_or(player::MessageBox()).typed.size();
        };
        QVERIFY(2 * firstPage(withFont(blockFont(u'!', u'~', 1.2))) < firstPage(Game()));
    }
};

TSUMIKI_TEST(ThemeTest)
#include "ThemeTest.moc"
