#include "Fuzzing.h"
#include "Mutation.h"
#include "Processes.h"
#include "Suite.h"

using namespace tsumiki;

/// The seeded counterpart of `scripts/fuzz`.
class FuzzTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDamagedFileIsRefusedWithAReasonOrKeptWhole()
    {
        for (int seed = 0; seed < effort(2000, 20'000); ++seed)
            QCOMPARE(fill("%1: %2", seed, fuzzReader(seededChoices(seed))), fill("%1: ", seed));
    }

    void theWindowSurvivesWhateverAHostSends()
    {
        QVERIFY(fuzzHostMessages({}, true));
        const int rounds = effort(200, 5000);
        int accepted = 0;
        for (int seed = 0; seed < rounds; ++seed)
            accepted += fuzzHostMessages(seededChoices(seed), true) ? 1 : 0;
        QVERIFY(accepted > rounds / 10 && accepted < rounds * 9 / 10);
    }
};

TSUMIKI_TEST(FuzzTest)
#include "FuzzTest.moc"
