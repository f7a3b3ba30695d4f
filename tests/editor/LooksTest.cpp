#include "desktop/render/GameView.h"
#include "editor/looks/LooksPanel.h"
#include "editor/widgets/Drags.h"
#include "editor/widgets/KeyList.h"
#include "importers/check/Audit.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class LooksTest : public QObject {
    Q_OBJECT

    static QByteArray swatch(const QColor& colour)
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(colour);
        QBuffer png;
        image.save(&png, "PNG");
        return png.data();
    }

    /// Lighting changes a colour's brightness, and leaves its hue.
    static int countHue(const QImage& picture, const QColor& colour)
    {
        int count = 0;
        for (int at = 0; at < picture.width() * picture.height(); at += 3) {
            const QColor pixel = picture.pixelColor(at % picture.width(), at / picture.width());
            count += pixel.saturation() > 220 && pixel.value() > 80 && std::abs(pixel.hue() - colour.hue()) < 8 ? 1 : 0;
        }
        return count;
    }

    static bool showsSides(const Studio& studio, const QColor& left, const QColor& right)
    {
        return eventually([&] {
            const QImage picture = studio.shownView().grabWindow();
            const int half = picture.width() / 2;
            return countHue(picture.copy(0, 0, half, picture.height()), left) > 50
                && countHue(picture.copy(half, 0, half, picture.height()), right) > 50;
        });
    }

    static Game duel()
    {
        return Game(R"({"title": "Duel", "meta": {"seats": 2}, "kinds": {"pawn": {"radius": 1000}}})")
            .file("assets/lime.png", swatch(Qt::green))
            .file("assets/pink.png", swatch(Qt::magenta))
            .rules(R"(
                export function init(g) { g.roles.forEach((role, seat) => g.spawn('pawn', { role, x: 6000 * seat - 3000 })); }
                export function tick(g) { for (const role of g.roles) if (g.input(role).pressed('KeyE')) g.endMatch(role); })");
    }

    static QStringList idsIn(Studio& studio)
    {
        return studio.window.document().project().settings.meta.looks.value("coat").ids();
    }

    static void makeSlot(Studio& studio)
    {
        studio.showTab("Looks");
        studio.shown<QTabWidget>("looksPages")->setCurrentIndex(1);
        answerName("coat");
        studio.shown<KeyList>("looks")->findChild<QAction*>("add")->trigger();
        const std::unique_ptr<QMimeData> data(
            mimeDataOf({{Placeable::Type::Image, "lime.png"}, {Placeable::Type::Image, "pink.png"}}));
        dropOn(*studio.shown<LooksPanel>(), *data, {20, 20});
    }

private Q_SLOTS:
    /// Choices are remembered by title, which these games share.
    void init() { QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively(); }

    void aSlotIsMadePreviewedAndWornInEitherSeat()
    {
        Studio studio(duel().project);
        makeSlot(studio);
        QCOMPARE(idsIn(studio), (QStringList{"lime", "pink"}));
        QVERIFY(showsSides(studio, Qt::green, Qt::green));
        QVERIFY(eventually([&] { return !studio.shown<QListWidget>("lookOptions")->item(1)->icon().isNull(); }));
        studio.showTab("Kinds");
        studio.choose("appearance", "Look: coat");

        studio.trigger("play");
        QCOMPARE(studio.player()->state(), Player::State::Start);
        studio.view().requestActivate();
        QVERIFY(eventually([&] { return QGuiApplication::focusWindow() == &studio.view(); }));
        studio.clickOverlay("name");
        const QString name = QString::fromUtf8("<b>&\x22太郎");
        QInputMethodEvent typing;
        typing.setCommitString(name);
        QCoreApplication::sendEvent(studio.view().focusObject(), &typing);
        for (const char* button : {"looks", "look1", "back", "start"})
            studio.clickOverlay(button);
        QVERIFY(studio.waitTicks(2));
        QVERIFY(showsSides(studio, Qt::magenta, Qt::green));
        QTest::keyClick(&studio.view(), Qt::Key_E);
        QVERIFY(eventually([&] { return studio.player()->state() == Player::State::Over; }));
        QCOMPARE(overlayText(studio.view(), "title"), name + " wins!");

        for (const char* button : {"startScreen", "next-seat", "start"})
            studio.clickOverlay(button);
        QVERIFY(showsSides(studio, Qt::green, Qt::magenta));
        Json snapshot = studio.snapshot();
        QCOMPARE((Json{snapshot["match"], snapshot["myRole"], snapshot["names"]["player2"]}),
                 (Json{2, "player2", name}));
    }

    void optionsAreReorderedDuplicatedAndUndone()
    {
        Studio studio(duel().project);
        makeSlot(studio);
        auto* options = studio.shown<QListWidget>("lookOptions");
        options->setCurrentRow(0);
        studio.click("down");
        options->findChild<QAction*>("duplicate")->trigger();
        QCOMPARE(idsIn(studio).mid(0, 2), (QStringList{"pink", "lime"}));
        studio.type("id", "pink");
        VERIFY_CONTAINS(Audit(studio.window.document().project()).messages().join('\n'), "two options with the id");
        for (int count = 0; count < 3; ++count)
            studio.window.document().undoStack().undo();
        QCOMPARE(idsIn(studio), (QStringList{"lime", "pink"}));
    }

    void aMissingDefaultOrFileIsAProblem()
    {
        const Game game(
            R"({"meta": {"looks": {"coat": {"default": "none", "options": [{"id": "a", "appearance": {"model": "gone.glb"}}]}}}})");
        const QString messages = Audit(game.project).messages().join('\n');
        VERIFY_CONTAINS(messages, "has no default");
        VERIFY_CONTAINS(messages, "gone.glb");
    }

    void theViewportShowsAnotherSeatShapeAndDevice()
    {
        Studio studio(duel()
                          .visual(R"(
            let ctx, said;
            export function init(context) { ctx = context; }
            export function update(s) {
                const now = [s.myRole, s.device, ctx.width < ctx.height / 2 ? 'tall' : 'wide'].map(String).join(' ');
                if (now !== said) console.log((said = now));
            })")
                          .project);
        const auto shows = [&](const QStringList& actions, const char* text) {
            for (const QString& action : actions)
                studio.trigger(action);
            return eventually([&] { return studio.console().contains(text); });
        };
        studio.trigger("skip-start");
        QVERIFY(studio.play());
        QVERIFY(shows({}, "player1 pc wide"));
        QVERIFY(shows({"player2", "portrait", "mobile"}, "player2 mobile tall"));
        QVERIFY(shows({"before-match", "desktop"}, "null mobile wide"));
    }
};

TSUMIKI_TEST(LooksTest)
#include "LooksTest.moc"
