#include "graphics/scenery/Tilesets.h"
#include "importers/check/Audit.h"
#include "project/model/Pictures.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "web/WebPage.h"

using namespace tsumiki;

/// The icons that any game may name.
class BuiltInPicturesTest : public QObject {
    Q_OBJECT

    static Game withIcon(const char* icon) { return Yard().patch({{"items", {{"thing", {{"icon", icon}}}}}}); }

private Q_SLOTS:
    void eachIsAPictureOfItsOwn()
    {
        QVERIFY(builtInPictureNames().size() >= 40);
        QList<QImage> seen;
        for (const QString& name : builtInPictureNames()) {
            const QImage picture = pictureNamed({}, name);
            QCOMPARE(picture.size(), QSize(32, 32));
            QVERIFY2(!seen.contains(picture), qPrintable(name));
            seen << picture;
        }
    }

    void theProjectsOwnSpriteComesFirst()
    {
        const Game game = withIcon("potion").tileset("potion", sheetOfColours({"lime"}, 8), 8);
        QCOMPARE(pictureNamed(game.project, "potion").pixelColor(4, 4), QColor("lime"));
    }

    void onlyAPictureMayBeOneOfOurs()
    {
        QCOMPARE(Audit(withIcon("potion").project).messages(), QStringList());
        VERIFY_CONTAINS(Audit(withIcon("potin").project).messages().join('\n'), "The item thing (Icon)");
        const Game drawn = withIcon("potion").patch({{"kinds", {{"slime", {{"appearance", {{"sprite", "potion"}}}}}}}});
        VERIFY_CONTAINS(Audit(drawn.project).messages().join('\n'), "The kind slime (Sprite)");
    }

    void anIconMayBeAFrameAndFollowsItsSpritesName()
    {
        Game game = withIcon("icons/1").tileset("icons", sheetOfColours({"red", "blue"}, 8), 8);
        QCOMPARE(Audit(game.project).messages(), QStringList());
        renameEverywhere(game.project, Named::Sprite, "icons", "set");
        QCOMPARE(game.project.settings.items.value("thing").icon, "set/1");
        game.project.settings.items["thing"].icon = "set/2";
        VERIFY_CONTAINS(Audit(game.project).messages().join('\n'), "names a frame");
    }

    void aPageCarriesOnlyThoseThatItNames()
    {
        const qsizetype growth = writeWebPage(withIcon("potion").project).size()
            - writeWebPage(Yard().patch({{"items", {{"thing", Json::object()}}}}).project).size();
        QVERIFY2(growth > 200 && growth < 2000, qPrintable(QString::number(growth)));
    }
};

TSUMIKI_TEST(BuiltInPicturesTest)
#include "BuiltInPicturesTest.moc"
