#include "desktop/render/GameView.h"
#include "tests/files/ThemeFiles.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Forms.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class ThemePanelTest : public QObject {
    Q_OBJECT

    static Json metaOf(Studio& studio) { return toJson(studio.window.document().project().settings.meta); }

    static bool previews(const Studio& studio, const QColor& colour, int leastPixels, int tolerance = 12)
    {
        return eventually(
            [&] { return countPixels(studio.shownView().grabWindow(), colour, tolerance) > leastPixels; });
    }

    static void clickTheme(const Studio& studio, int row)
    {
        const auto* themes = studio.shown<QListWidget>("themes");
        QTest::mouseClick(themes->viewport(), Qt::LeftButton, {}, themes->visualItemRect(themes->item(row)).center());
    }

private Q_SLOTS:
    void aThemeIsChosenPreviewedAndUndone()
    {
        Studio studio(Game().project);
        studio.showTab("Looks");
        studio.shown<QTabBar>("themeScreens")->setCurrentIndex(2);
        QVERIFY(previews(studio, "#1c264e", 5000));
        QVERIFY(overlayItem(studio.shownView(), "choice1"));
        QCOMPARE(faultsOfForms(studio.window), QStringList());

        clickTheme(studio, 1);
        QCOMPARE(metaOf(studio)["theme"], "parchment");
        QVERIFY(previews(studio, "#e8dab5", 5000));

        studio.window.document().undoStack().undo();
        QVERIFY(!metaOf(studio).contains("theme"));
        QCOMPARE(studio.shown<QListWidget>("themes")->currentRow(), 0);
        QVERIFY(previews(studio, "#1c264e", 5000));
    }

    void aDroppedSkinAndFontArePicked()
    {
        Studio studio(Game(R"({"meta": {"theme": "neon"}})").project);
        studio.drop({{"blocks.woff2", asWoff2(blockFont())}});
        QVERIFY(eventually([&] {
            const auto* sample = studio.shown<QLabel>("fontSample");
            return sample && countPixels(sample->pixmap().toImage(), "black") > 1000;
        }));
        const QByteArray skin = encoded(windowSkinOf({192, 192}), "PNG");
        studio.window.document().editProject([&](Project& project) { project.files["assets/window.png"] = skin; },
                                             "Add");

        studio.showTab("Looks");
        studio.shown<QTabBar>("themeScreens")->setCurrentIndex(2);
        studio.choose("skin", "window.png");
        studio.choose("font", "blocks.woff2");
        COMPARE_JSON(metaOf(studio)["theme"], R"({"base": "neon", "skin": "window.png"})");
        QVERIFY(previews(studio, "navy", 5000, 2) && previews(studio, "yellow", 5000, 2));

        studio.choose("picture", "window.png");
        COMPARE_JSON(metaOf(studio)["theme"], R"({"base": "neon", "picture": "window.png"})");
        clickTheme(studio, 2);
        QCOMPARE(metaOf(studio)["theme"], "forest");
    }

    void aGameThatIsPlayingTakesANewTheme()
    {
        Studio studio(Game().rules("export function init(g) { g.say('Hello'); }").project);
        QVERIFY(studio.play());
        studio.window.document().editSettings(
            [](Settings& settings) { settings.meta.theme.base = GameTheme::Base::Candy; }, "Theme");
        QVERIFY(eventually([&] { return countPixels(studio.view().grabWindow(), "#ff92b8", 14) > 500; }));
    }
};

TSUMIKI_TEST(ThemePanelTest)
#include "ThemePanelTest.moc"
