#include "tests/support/Searches.h"

#include "tests/support/Courses.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

#include <QtConcurrentMap>

namespace tsumiki {

Tested::Tested(const Game& game, qint64 ticks, playtest::SearchOptions options, PlaytestExtras extras)
    : project(game.project),
      playtest(
          project,
          {options.seed, std::chrono::hours(1), ticks, 1, options.bytes, options.doorsSave, std::move(options.guide)},
          std::move(extras)),
      outcome(playtest.run())
{
}

QStringList Tested::said(Finding::Sort sort) const
{
    QStringList texts;
    for (const Finding& finding : outcome.findings) {
        if (finding.sort == sort)
            texts << finding.text;
    }
    return texts;
}

Game strip(const QString& row, const char* settings, const char* things)
{
    const auto half = static_cast<int>(row.section('\n', 0, 0).count(',')) * 500;
    Json all = Json::parse(things);
    all.push_back({{"kind", "hero"}, {"role", "player1"}, {"x", -half}});
    all.push_back({{"kind", "goal"}, {"x", half}});
    Yard game("[]", kGoal);
    game.patch(Json::parse(settings)).map(row, toBytes(all));
    return game;
}

QList<std::shared_ptr<Tested>> testCourses(bool canBeWon, qint64 ticks)
{
    QList<quint32> seeds(isQuickRun() ? 10 : 100);
    std::iota(seeds.begin(), seeds.end(), 0);
    return QtConcurrent::blockingMapped(seeds, [=](quint32 seed) {
        // A search goes on after its win. A shorter one is the start of the longer one, so its win would be found too.
        for (qint64 limit = canBeWon ? ticks / 64 + 1 : ticks;; limit = std::min(limit * 8, ticks)) {
            auto tested
                = std::make_shared<Tested>(randomCourse(seed, canBeWon), limit, playtest::SearchOptions{.seed = seed});
            if (tested->outcome.isWon() || limit == ticks)
                return tested;
        }
    });
}

} // namespace tsumiki
