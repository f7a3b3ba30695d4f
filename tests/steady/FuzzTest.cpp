#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/fuzzing/Fuzzing.h"

using namespace tsumiki;

Q_DECLARE_METATYPE(FuzzedFormat)

/// The seeded counterpart of `scripts/fuzz`.
class FuzzTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDamagedFileIsRefusedWithAReasonOrKeptWhole_data()
    {
        QTest::addColumn<FuzzedFormat>("format");
        QTest::addColumn<int>("rounds");
        for (const FuzzedFormat& format : ownFormats() + importedFormats())
            QTest::newRow(qPrintable(format.name)) << format << effort(60, 1000);
        for (const FuzzedFormat& format : convertedFormats())
            QTest::newRow(qPrintable(format.name)) << format << effort(3, 100);
    }

    void aDamagedFileIsRefusedWithAReasonOrKeptWhole()
    {
        QFETCH(FuzzedFormat, format);
        QFETCH(int, rounds);
        // Damage to a file that is refused anyway would try nothing.
        Chooser noDamage({});
        const Verdict ofWhole = format.read(noDamage);
        QCOMPARE(ofWhole.refusal + ofWhole.fault, QString());

        QStringList faults;
        for (int seed = 0; seed < rounds; ++seed) {
            const QByteArray choices = seededChoices(seed);
            Chooser choose(choices);
            if (const QString fault = format.read(choose).fault; !fault.isEmpty())
                faults << fill("Seed %1: %2", seed, fault);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 5).join('\n')));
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
