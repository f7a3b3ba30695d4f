#include "platform/windows/Handle.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

class ConfinementTest : public QObject {
    Q_OBJECT

    static bool isInContainer(qint64 processId)
    {
        const OwnedHandle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(processId)));
        HANDLE token = nullptr;
        OpenProcessToken(process.get(), TOKEN_QUERY, &token);
        const OwnedHandle ownedToken(token);
        DWORD isContained = 0;
        DWORD size = 0;
        return GetTokenInformation(token, TokenIsAppContainer, &isContained, sizeof isContained, &size) && isContained;
    }

private Q_SLOTS:
    void initTestCase() { qunsetenv("TSUMIKI_TRUST"); }

    void aStrangersScriptRunsOnlyInAContainer()
    {
        Match plain(Game().project);
        QCOMPARE(plain.run(1)["tick"], 1);
        const bool isContained = isInContainer(plain.session.host().processId());

        Match scripted(Game().rules("console.log('it ran');").project);
        scripted.run(1);
        QCOMPARE(scripted.log.contains("it ran"), isContained);
        QCOMPARE(scripted.session.fault().value_or(Fault()).needsTrust, !isContained);
    }

    void theEngineEndsWithItsLauncher()
    {
        Match match(Game().project);
        QCOMPARE(match.run(1)["tick"], 1);
        const qint64 engine = match.session.host().processId();
        QVERIFY(isRunning(engine) && !childrenOf(QCoreApplication::applicationPid()).contains(engine));
        match.session.host().close();
        QTRY_VERIFY(!isRunning(engine));
    }
};

TSUMIKI_TEST(ConfinementTest)
#include "ConfinementTest.moc"
