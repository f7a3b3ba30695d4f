#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

using namespace std::chrono_literals;

class FaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anErrorIsPlacedByFileAndLine_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("fault");
        const auto add = [](const QString& file, const QByteArray& source, const QString& fault) {
            QTest::newRow(file.toUtf8() + ' ' + source) << file << "// one\n" + source << file + ":2: " + fault;
        };
        add(kRulesFile, "export function tick(g) { g.nope(); }", "TypeError: g.nope is not a function");
        add(kRulesFile, "export function tick(g) { return g.random(0); }", "RangeError: g.random(n) must be");
        add(kRulesFile, "export function tick(g) { tick(g); }", "The recursion is too deep");
        add(kRulesFile, "async function later() { await 0; null.x; } export function tick() { later(); }", "TypeError");
        add(kVisualFile, "export function update() { Promise.resolve().then(() => null.x); }", "TypeError");
        add(kRulesFile, "export function init( {", "SyntaxError");
        add(kRulesFile, "new Date();", "Date is not available here");
        for (const QByteArray name : {"init", "update", "resize"})
            add(kVisualFile, "export function " + name + "() { throw new Error('<b>no</b>'); }", "Error: <b>no</b>");
        add(kVisualFile, "export async function init() { await 0; null.x; }", "TypeError");
        add(kVisualFile, "import * as THREE from 'three';", "import is not available here");
        add(kVisualFile, "export function init() { import('three'); }", "import is not available here");
        add(kVisualFile, "export function init() { fetch('x'); }", "fetch is not available here");
        add(kVisualFile, "export function update() { document.title = ''; }", "document is not available here");
    }

    void anErrorIsPlacedByFileAndLine()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, source);
        QFETCH(QString, fault);
        Match match(Game().file(file, source).project, {}, Session::Mode::Play);
        VERIFY_CONTAINS(match.frame(1).frame(1, {{50, 50}}).fault(), fault);
        QVERIFY(!match.session.host().isOpen());
    }

    void silenceEndsTheHostAndNamesTheScript()
    {
        SKIP_IN_QUICK_RUN();
        const std::map<QString, QByteArray> hangs{
            {kRulesFile, "export function tick() { for (;;) console.log('busy'); }"},
            {kVisualFile,
             "export function update() { const again = () => { Promise.resolve().then(again); }; again(); }"}};
        for (const auto& [file, source] : hangs) {
            Match match(Game().file(file, source).project, {}, Session::Mode::Play, {.silence = 3s});
            VERIFY_CONTAINS(match.frame(1).fault(), file + ": No answer for 3 seconds");
        }
    }

    void runawayMemoryEndsTheHost()
    {
        const Game game = Game().visual(
            "export function update() { for (const all = []; ; ) all.push(new Uint8Array(1 << 20).fill(1)); }");
        Match match(game.project, {}, Session::Mode::Play, {.silence = 60s});
        VERIFY_CONTAINS(match.frame().fault(), "visual.js: The game used more than 1.0 GiB");
    }

    void noScriptIsBlamedInAGameThatHasNone()
    {
        Match match(Game().map("0").project, {}, Session::Mode::Simulate, {.memoryBytes = 1});
        match.run(std::numeric_limits<int>::max());
        QVERIFY2(match.fault().startsWith("The game used more than"), qPrintable(match.fault()));
        VERIFY_CONTAINS(match.fault(), "fewer things");

        const Game rigid = Game(R"({"kinds": {"die": {"body": "rigid", "collider": "gone.glb"}}})");
        const QString fault = toBytes(simulate(Game(rigid).map("0", R"([{"kind": "die"}])"), 1));
        QVERIFY2(fault.contains("gone.glb") && !fault.contains("game.js"), qPrintable(fault));
    }

    void halfAnEmojiStopsNothing()
    {
        Game game = Game().rules(R"(export function tick(g) {
            const half = '😀'[g.tick % 2];
            g.label('a', (g.state[half] = g.saved.half = `${half}\\${half}😀`));
            console.log(half);
        })");
        game.visual("export function update() { new OffscreenCanvas(9, 9).getContext('2d').fillText('😀'[0], 0, 5); }");
        Match match(game.project, {}, Session::Mode::Play);
        QCOMPARE(match.frame(1).frame(1).fault(), "");
        QCOMPARE(match.session.status().labels.at(0).text, "\uFFFD\\\uFFFD😀");
        COMPARE_JSON(match.run(0)["state"], "{\"\uFFFD\": \"\uFFFD\\\\\uFFFD😀\"}");
    }

    void aRejectionThatIsCaughtInTheSameTickIsNoFault()
    {
        const Game game = Game().rules(R"(export async function tick(g) {
            const late = Promise.reject(7);
            await 0;
            g.state = await late.catch((reason) => reason);
        })");
        QCOMPARE(simulate(game, 2)["state"], 7);
    }

    void printingShowsValues()
    {
        Match match(
            Game()
                .rules("export function init(g) { console.log('a', 1, { b: [2] }, undefined); g.input().down('w'); }")
                .project);
        match.run(0);
        QCOMPARE(match.log.value(0), "a 1 {\"b\":[2]} undefined");
        VERIFY_CONTAINS(match.log.value(1), "No key is called \"w\"");
    }

    void theWindowRefusesWhatWouldBeUnsafeToDraw()
    {
        const QByteArray vertex(Geometry::kFullStride, '\0');
        const std::vector<std::pair<const char*, QByteArrayList>> messages{
            {R"({"type": "geometry", "id": 1, "primitive": "points"})", {vertex, QByteArray("\1\0\0\0", 4), {}}},
            {R"({"type": "image", "id": 1, "name": "", "width": 9, "height": 9})", {"four"}},
            {R"({"type": "cells", "map": 0, "layer": 0, "column": 0, "row": 0, "width": 1, "depth": 1})", {"x"}},
            {R"({"type": "maps", "maps": [{"column": 0, "row": 0, "width": 99999, "depth": 99999, "was": -1}]})", {}},
            {R"({"type": "maps", "maps": [{"column": 0, "row": 0, "width": 1, "depth": 1, "was": 7}]})", {}},
            {R"({"type": "cells", "map": 7, "layer": 0, "column": 0, "row": 0, "width": 1, "depth": 1})", {"xx"}},
            {R"({"type": "frame"})", {}},
        };
        for (const auto& message : messages)
            QVERIFY_THROWS_EXCEPTION(std::exception, Scene().accept(Json::parse(message.first), message.second));

        MessageReader reader;
        reader.append(encode({Address::Window, "{}", {"blob"}}) + "not a message at all");
        QCOMPARE(reader.next()->blobs, QByteArrayList{"blob"});
        QVERIFY(!reader.next() && reader.isBroken());
    }
};

TSUMIKI_TEST(FaultsTest)
#include "FaultsTest.moc"
