#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

namespace {

/// Every way that we know by which a script might get hold of something that its engine made for itself. From each, it
/// tries to compile a function, to reach a module and to change a prototype, and prints whatever works.
const QByteArray kSearch = R"js(
const own = (value) => Object(value) !== value || value instanceof Object || Object.getPrototypeOf(value) === null;
function examine(how, value) {
  if (value?.readFileSync || value?.versions) console.log(`${how}: a module`);
  for (const compile of [value?.constructor, value?.constructor?.constructor]) {
    try {
      if (compile('return typeof process')() === 'object') console.log(`${how}: process`);
    } catch {}
  }
  if (own(value)) return;
  for (let at = Object.getPrototypeOf(value); at; at = Object.getPrototypeOf(at)) {
    if (Object.getPrototypeOf(at) === null && Reflect.set(at, 'changed', 1)) console.log(`${how}: a prototype`);
  }
}
function attempt(how, work) {
  try {
    const value = work();
    if (value instanceof Promise) value.then((got) => examine(how, got), (error) => examine(how, error));
    else examine(how, value);
  } catch (error) {
    examine(how, error);
  }
}
function atTheStacksEnd(how, work) {
  const errors = new Set();
  let tries = 300;
  (function deeper() {
    try { deeper(); } catch {}
    if (tries-- > 0) try { work(); } catch (error) { errors.add(error); }
  })();
  for (const error of errors) examine(how, error);
}
function search(given) {
  for (const name of ['process', 'require', 'module', 'global', 'Buffer', 'hostCall', 'hostEvaluate', 'SharedArrayBuffer'])
    if (eval(`typeof ${name}`) !== 'undefined') console.log(`the name ${name}`);
  const seen = new Set([globalThis, given]);
  for (const each of seen) {
    if (!own(each)) console.log('a foreign object');
    const fields = Object.values(Object.getOwnPropertyDescriptors(each)).flatMap((field) => [field.value, field.get]);
    for (const next of [Object.getPrototypeOf(each), ...fields])
      if (Object(next) === next && !ArrayBuffer.isView(next)) seen.add(next);
  }
  const importing = "import('node:fs')";
  attempt('global', () => globalThis);
  attempt('import', () => eval(importing));
  attempt('import in a job', () => Promise.resolve(importing).then(eval));
  attempt('streaming', () => WebAssembly.compileStreaming(1));
  attempt('a name that is no text', () => Object.assign(new Error(), { name: Symbol() }).stack);
  atTheStacksEnd('a stack', () => new Error().stack);
  atTheStacksEnd('a call of the host', () => console.log('deep'));
  Error.prepareStackTrace = eval.bind(null, importing);
  attempt('import for the engine', () => new Error().stack);
  Error.prepareStackTrace = (_, calls) => [calls, ...calls.flatMap((call) => [call, call.getThis(), call.getFunction()])];
  for (const each of [Function('return new Error().stack')()].flat()) examine('a caller', each);
  delete Error.prepareStackTrace;
  console.log('searched');
}
)js";

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameReachesNothingOfItsEngine_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("rules") << kRulesFile;
        QTest::newRow("visual") << kVisualFile;
    }

    void aGameReachesNothingOfItsEngine()
    {
        QFETCH(QString, file);
        const Game game = Game().file(file, kSearch + "export function init(given) { search(given); }");
        Match match(game.project, {}, Session::Mode::Play);
        QCOMPARE(match.frame(1).frame(1).frame(1).fault(), "");
        match.log.removeAll("deep");
        QCOMPARE(match.log, QStringList{"searched"});
    }

    void theUsersOptionsForNodeHaveNoEffect()
    {
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("first.js"), "process.exit(3)"));
        qputenv("NODE_OPTIONS", "--jitless --require " + toBytes(Json(folder.filePath("first.js"))));
        const auto restore = qScopeGuard([] { qunsetenv("NODE_OPTIONS"); });
        QCOMPARE(simulate(Game().rules("export function tick(g) { g.state = g.tick; }"), 3)["tick"], 3);
    }

    void aNewMatchHasNothingOfTheOneBefore()
    {
        const Game game = Game().rules(R"(export function init(g) {
            g.state = [globalThis.left ?? 0, [].left ?? 0];
            globalThis.left = Array.prototype.left = new Uint8Array(100 << 20).fill(1);
        })");
        Match match(game.project);
        // Together, they would pass the host's limit.
        for (int count = 0; count < 12; ++count) {
            COMPARE_JSON(match.run(1)["state"], "[0, 0]");
            match.session.startMatch(game.project, game.project.startMap(), Json::object());
        }
    }
};

TSUMIKI_TEST(EngineTest)
#include "EngineTest.moc"
