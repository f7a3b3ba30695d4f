#include "importers/check/Audit.h"
#include "tests/support/LargeGame.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class ManyMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLongChainOfMapsIsWon()
    {
        const Game game = largeGame({.maps = 6, .side = 24, .lines = 60, .variables = 9, .assets = 42});
        QCOMPARE(game.project.assets().size(), 42U);
        QCOMPARE(Audit(must(projectFrom(filesOf(game.project)))).messages(), QStringList());
        NativeMatch match(game);
        match.hold("KeyW", 6 * 60);
        QCOMPARE(match.mapName(), largeGameMap(5));
        QCOMPARE(match.world.flow.winner(), 0);
    }
};

TSUMIKI_TEST(ManyMapsTest)
#include "ManyMapsTest.moc"
