#include "desktop/render/GameView.h"
#include "desktop/render/StillCamera.h"
#include "tests/files/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/Pictures.h"

using namespace tsumiki;

class SpritesTest : public QObject {
    Q_OBJECT

    static QColor colourOf(int frame) { return QColor::fromHsv(frame * 15, 255, 255); }

    /// 24 frames of 4 × 4 pixels, each of one colour and touching the next. `more` is merged into the sprite.
    static Game withSheet(const char* settings, const char* more = "{}")
    {
        QImage image(24, 1, QImage::Format_RGB32);
        Json sprite{{"image", "a.png"}};
        for (int frame = 0; frame < 24; ++frame) {
            image.setPixelColor(frame, 0, colourOf(frame));
            sprite["frames"].push_back({{"x", 4 * frame}, {"y", 0}, {"w", 4}, {"h", 4}});
        }
        int frame = 0;
        for (const char* direction :
             {"down", "down-right", "right", "up-right", "up", "up-left", "left", "down-left"}) {
            sprite["clips"]["idle"]["directions"][direction]["frames"] = Json::array({frame});
            sprite["clips"]["walk"]["directions"][direction]["frames"] = Json::array({8 + frame++});
        }
        sprite.merge_patch(Json::parse(more));
        return Game(settings).file("assets/a.png", pngOf(image.scaled(96, 4))).file("sprites/a.json", toBytes(sprite));
    }

    /// The frame that covers the most of the picture, or -1.
    static int frameIn(const QImage& picture)
    {
        std::pair best(0, -1);
        for (int frame = 0; frame < 24; ++frame)
            best = std::max(best, {countPixels(picture, colourOf(frame)) - 1, frame});
        return best.second;
    }

    static int frameIn(Match& match, int ticks, double seconds = 0, const std::optional<CameraPose>& camera = {})
    {
        return frameIn(
            pictureOf(match.frame(ticks, {.size = {48, 48}, .seconds = seconds, .camera = camera}), {48, 48}));
    }

private Q_SLOTS:
    void aLabelLiesOverEveryLayer()
    {
        Game game(
            R"({"meta": {"camera": "top"}, "kinds": {"lid": {"radius": 9000, "appearance": {"shape": "plane", "color": "navy", "layer": 9}}}})");
        game.rules("export function init(g) { g.spawn('lid'); g.label('a', 'MMMM', 'center'); }");
        Match match(game.project, {}, Session::Mode::Play);
        const QSize size(400, 400);
        QVERIFY(countPixels(StillCamera().photograph(match.frame(0, {size}).session, size), Qt::white, 20) > 30);
    }

    void itsDirectionFollowsFacingAndTheCameraOnTheSameTick()
    {
        for (const char* settings :
             {R"({"kinds": {"a": {"radius": 2000, "appearance": {"sprite": "a"}}}, "meta": {"interpolate": true}})",
              R"({"kinds": {"a": {"radius": 2000, "appearance": {"sprite": "a"}}}, "meta": {"camera": "top"}})"}) {
            Match match(withSheet(settings)
                            .rules("let e; export const init = g => e = g.spawn('a');"
                                   "export function tick(g) { e.facing = 45 * g.tick; e.vx = g.tick > 7 ? 9 : 0; if "
                                   "(g.tick == 9) e.clip = 'idle'; }")
                            .project,
                        {}, Session::Mode::Play);
            for (const int expected : {0, 1, 2, 3, 4, 5, 6, 7, 8, 1})
                QCOMPARE(frameIn(match, 1), expected);
            if (!QByteArray(settings).contains("top"))
                QCOMPARE(frameIn(match, 0, 0, CameraPose{{9, 1, 0}, {}}), 7);
        }
    }

    void framesGoByTimeAndUploadNothing()
    {
        for (const auto& [mode, expected] : {std::pair("loop", "[16, 17, 17, 18, 16, 17]"),
                                             {"ping-pong", "[16, 17, 17, 18, 17, 17]"},
                                             {"once", "[16, 17, 17, 18, 18, 18]"}}) {
            const QByteArray clip
                = fill(
                      R"({"clips": {"go": {"mode": "%1", "directions": {"down": {"frames": [16, 17, 18], "durations": [100, 200, 100]}}}}})",
                      mode)
                      .toUtf8();
            Match match(withSheet("{}", clip)
                            .visual("export function init(c) { const s = c.sprite('a').play('go'); "
                                    "s.scale.setScalar(5); c.scene.add(s); }")
                            .project,
                        {}, Session::Mode::Play);
            Json seen = Json::array({frameIn(match, 0)});
            for (int step = 0; step < 5; ++step) {
                // However many frames the time is cut into.
                for (int part = 0; part < step; ++part)
                    match.frame(0, {.size = {48, 48}, .seconds = 0.1 / (step + 1)});
                seen.push_back(frameIn(match, 0, 0.1 / (step + 1)));
                QCOMPARE(match.session.scene().uploads(), QStringList());
            }
            COMPARE_JSON(seen, expected);
        }
    }

    void noNeighbourBleedsInAtAnyScale()
    {
        Sketch sketch("kept.s = add(ctx.sprite('a'), 0.013, -4.02); kept.s.facing = 90;",
                      "kept.s.scale.setScalar(0.13 + frame * 0.917);", withSheet("{}"));
        for (int size = 0; size < 9; ++size, sketch.next()) {
            QVERIFY(countPixels(sketch.picture, colourOf(2), 1) > 0);
            QCOMPARE(countPixels(sketch.picture, colourOf(2), 1) + countPixels(sketch.picture, Qt::black, 0),
                     100 * 100);
        }
    }

    void keysTrimsTurnsMirrorsAndPivotsAreDrawn()
    {
        // Frames 0 to 2 as one, turned: upright, 2 is at the top and 0 at the bottom. 1 is the colour key.
        const Game game = withSheet(
            "{}",
            R"({"colorKey": "\u0023ff4000", "pivot": {"x": 0.5, "y": 0.5}, "frames": [{"x": 0, "y": 0, "w": 12, "h": 4, "rotated": true, "left": 8, "top": 0, "sourceW": 12, "sourceH": 12}], "clips": {"walk": null, "idle": null, "one": {"directions": {"right": {"frames": [0]}, "left": {"mirror": "right"}}}}})");
        Sketch sketch(
            "kept.s = add(ctx.sprite('a')); kept.s.scale.setScalar(6); if (ctx.sprite('none') !== null) throw 1;",
            "kept.s.facing = frame ? 270 : 90;", game);
        for (const int side : {2, -2}) {
            COMPARE_COLOUR(sketch.at(side, 2), colourOf(2), 1);
            COMPARE_COLOUR(sketch.at(side, 0), "black", 0);
            COMPARE_COLOUR(sketch.at(side, -2), colourOf(0), 1);
            COMPARE_COLOUR(sketch.at(-side, 2), "black", 0);
            sketch.next();
        }
    }

    void layersLieInOrderAndTenThousandAreOneDrawCall()
    {
        const char* settings
            = R"({"meta": {"camera": "top"}, "kinds": {"high": {"radius": 2000, "appearance": {"sprite": "a", "layer": 1}}, "low": {"radius": 900, "appearance": {"sprite": "a"}}}})";
        Match match(withSheet(settings)
                        .rules("export function init(g) { g.spawn('high', { facing: 180 }); "
                               "for (let i = 1; i < 10000; i++) g.spawn('low', { x: i % 100, z: i / 100, facing: i, "
                               "vx: i % 2 }); }")
                        .project,
                    {}, Session::Mode::Play);
        QCOMPARE(frameIn(match, 1), 4);
        COMPARE_COLOUR(pictureOf(match, {48, 48}).pixelColor(24, 24), colourOf(4), 1);
        const DrawCounts counts = GameView().present(match.session.scene());
        COMPARE_JSON((Json{counts.calls, counts.triangles}), "[1, 20000]");
    }
};

TSUMIKI_TEST(SpritesTest)
#include "SpritesTest.moc"
