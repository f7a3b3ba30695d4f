#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/host/Match.h"

using namespace tsumiki;

/// A rigid body stays where it was pushed.
class CratesTest : public QObject {
    Q_OBJECT

    static Yard crateYard(const char* events)
    {
        Yard game(
            R"([{"id": "crate", "kind": "crate", "x": 1000, "z": 350}, {"id": "home", "kind": "post", "z": 4000}])",
            R"({"kinds": {"crate": {"body": "rigid", "solid": true, "radius": 450}}})");
        game.another("cave", "[]").mapEvents(events);
        return game;
    }
    static Json crateIn(const Json& snapshot)
    {
        const Json& all = snapshot["entities"];
        const Json crate
            = *std::find_if(all.begin(), all.end(), [](const Json& each) { return each["kind"] == "crate"; });
        return {crate["x"], crate["y"], crate["z"]};
    }
    static Replay pushing()
    {
        return *readReplay(R"({"tick": 0, "down": ["KeyD"]})"
                           "\n"
                           R"({"tick": 18, "up": ["KeyD"]})");
    }

private Q_SLOTS:
    void itIsThereAfterADoorAndBack()
    {
        Match match(
            crateYard(
                R"([{"on": "every", "ticks": 90, "once": true, "do": [{"go": "cave"}, {"wait": 5}, {"go": "main", "at": "home"}]}])")
                .project,
            pushing());
        const Json left = crateIn(match.run(89));
        QVERIFY(left[0] > 2000);
        const Json found = crateIn(match.run(30));
        QCOMPARE((Json{found[0], found[2]}), (Json{left[0], left[2]}));
    }

    void itSlidesOnFromASave()
    {
        const Yard game = crateYard(R"([{"on": "every", "ticks": 19, "once": true, "do": [{"save": true}]}])");
        Match match(game.project, pushing(), Session::Mode::Play);
        match.frame(19);
        const Result<Replay> resumed
            = readReplay(QByteArray::fromStdString(R"({"progress": )" + match.session.status().savedGame + '}'));
        VERIFY_OK(resumed);
        const Json saved = crateIn(match.run(0));
        Match continued(game.project, *resumed);
        QCOMPARE(crateIn(continued.run(0)), saved);
        const int end = crateIn(match.run(60))[0];
        // The physics engine finds its contacts anew, which may change where it stops by a hair.
        QVERIFY(end > saved[0].get<int>() + 100 && std::abs(crateIn(continued.run(60))[0].get<int>() - end) <= 10);
    }
};

TSUMIKI_TEST(CratesTest)
#include "CratesTest.moc"
