// The figures of docs/performance.md.

#include "desktop/render/GameView.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Scenes.h"
#include "tests/support/Sandbox.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): a benchmark that cannot run may as well abort
{
    const Sandbox sandbox;
    prepareGraphics();
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    for (const auto& [name, bench] : {std::pair(
                                          "hills", +[] { compareFrames("hills", hills(256)); }),
                                      {"boxes", +[] { compareFrames("boxes", instancedBoxes(), boxes()); }},
                                      {"glade", +[] { compareFrames("glade", glade()); }},
                                      {"launch", &benchPeerLaunch},
                                      {"frames", &benchFrames},
                                      {"starts", &benchStarts},
                                      {"templates", &benchTemplates},
                                      {"editing", &benchEditing},
                                      {"pixels", &benchPixels},
                                      {"large", &benchLargeProjects},
                                      {"edits", +[] { benchLargeEdits(0, false); }},
                                      {"edits-tenth", +[] { benchLargeEdits(0, true); }},
                                      {"edits-assets", +[] { benchLargeEdits(4000, false); }},
                                      {"edits-assets-tenth", +[] { benchLargeEdits(4000, true); }},
                                      {"doors", &benchDoors},
                                      {"doors-tenth", &benchDoorsAtATenth},
                                      {"doors-small", &benchDoorsOfSmallGame},
                                      {"edges", &benchEdges},
                                      {"world", &benchWorldView},
                                      {"runs", &benchRuns},
                                      {"sites", &benchSites},
                                      {"scripts", &benchScripts},
                                      {"texts", &benchTexts},
                                      {"find", &benchFinding},
                                      {"assets", &benchManyAssets},
                                      {"rewinding", &benchRewinding},
                                      {"painting", &benchPainting},
                                      {"regions", &benchRegions},
                                      {"solids", &benchSolids},
                                      {"events", &benchEvents},
                                      {"overloads", &benchOverloads},
                                      {"playtests", &benchPlaytests},
                                      {"playtest-reports", &benchPlaytestReports},
                                      {"playtest-edits", &benchPlaytestsAfterEdits}}) {
        if (argc == 1 || QApplication::arguments().contains(name))
            bench();
    }
}
