#include "project/storage/Replay.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

using namespace tsumiki;

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyInputComesBackFromItsFileInOrder()
    {
        QRandomGenerator random(4);
        const auto any = [&] { return random.bounded(-90'000, 90'000); };
        Replay replay;
        for (int tick = 0; tick < 300; tick += random.bounded(4) / 3) {
            const std::array<core::InputChange, 15> changes{
                core::ScreenCommand(core::Choose{random.bounded(9)}),
                core::ScreenCommand(core::Close{}),
                core::ScreenCommand(core::Use{u"薬草"}),
                core::ScreenCommand(core::Equip{u"sword"}),
                core::ScreenCommand(core::Unequip{u"weapon"}),
                core::ScreenCommand(core::Buy{u"key", random.bounded(99)}),
                core::ScreenCommand(core::Sell{u"gem", random.bounded(99)}),
                core::Cancel{random.bounded(3)},
                core::KeyChange{random.bounded(static_cast<int>(core::keys().size())), any() > 0},
                core::Pointer{any(), any()},
                core::WheelTurn{random.bounded(1, 9)},
                core::Look{any(), any()},
                core::PartialLook{any(), {}},
                core::PartialLook{},
                core::Ray{{any(), any(), any()}, {any(), -1000, any()}}};
            replay.input.push_back({tick, random.bounded(5) / 4, changes[random.bounded(15)]});
            if (random.bounded(100) == 0)
                replay.addMapEdits(tick, {{.map = "cave", .changes = {{{1, 2}, 3, random.bounded(9)}}}});
        }
        const Result<Replay> read = readReplay(writeReplay(replay));
        VERIFY_OK(read);
        QVERIFY(!replay.edits.empty());
        QCOMPARE(read->input, replay.input);
        QCOMPARE(read->edits, replay.edits);
    }

    void aCommandThatIsNoneIsRefused()
    {
        for (const char* command :
             {"{}", "3", R"({"fly": 1})", R"({"close": false})", R"({"choose": 0, "close": true})"})
            QVERIFY2(!readReplay(QByteArray(R"({"tick": 0, "command": )") + command + '}'), command);
    }

    void anEmptyLineStillGivesTheLengthAndItsSeat()
    {
        const Replay replay = *readReplay(writeReplay(*readReplay(R"({"tick": 499, "role": "player2"})")));
        QCOMPARE(replay.length(), 500);
        QCOMPARE(replay.input.at(0).seat, 1);
    }
};

TSUMIKI_TEST(ReplayTest)
#include "ReplayTest.moc"
#include "tests/support/Games.h"
