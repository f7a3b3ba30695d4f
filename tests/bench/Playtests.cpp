#include "Measure.h"
#include "Playtest.h"

namespace tsumiki {

void benchPlaytests()
{
    for (const char* name : {"village", "adventure"}) {
        const Project project = Game::fromTemplate(name).project;
        quint32 seed = 0;
        qint64 ticks = 0;
        double milliseconds = 0;
        report(fill("Playtest %1, to its whole report", name), 0, 5, [&] {
            const double taken = millisecondsOf([&] {
                const Playtest::Outcome outcome = Playtest(project, {.seed = seed++}).run();
                if (!outcome.isWon())
                    qFatal("%s was not won", name);
                ticks += outcome.report.searched;
            });
            milliseconds += taken;
            return taken;
        });
        print("  ticks a second", static_cast<double>(ticks) / milliseconds, "thousand");
    }
}

} // namespace tsumiki
