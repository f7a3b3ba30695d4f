#include "editor/exporting/Export.h"
#include "tests/bench/Measure.h"
#include "tests/support/LargeGame.h"
#include "tests/support/desktop/Browser.h"

#include <QTemporaryDir>

namespace tsumiki {
namespace {

constexpr int kDoors = 21;

/// Holds back all that is fetched ahead, so that only what the title's first frame needs is counted.
const QString kCountFirstBytes = R"(
    await tab.open(tab.site.url, { viewport: { width: 640, height: 400 } });
    await tab.context.addInitScript(() => {
        const { drawElementsInstanced: draw } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.drawElementsInstanced = function (...all) {
            window.fetch = () => new Promise(() => {});
            window.isDrawn = true;
            draw.apply(this, all);
        };
    });
    await tab.page.goto('about:blank');
    tab.site.bytes = 0;
    await tab.page.goto(tab.site.url);
    await tab.page.waitForFunction('window.isDrawn');
    return tab.site.bytes;)";

/// From asking for the tick that goes through a door, to having that map's first frame from the scene.
const QString kTimeDoors = R"(
    await tab.open(tab.site.url, { viewport: { width: 640, height: 400 } });
    await tab.page.evaluate(() => {
        const { postMessage } = Worker.prototype;
        let asked, map;
        window.doors = [];
        Worker.prototype.postMessage = function (message, ...rest) {
            const header = Array.isArray(message) ? JSON.parse(message[0]) : {};
            if (header.type === 'advance') asked = performance.now();
            if (header.type === 'show' && header.map !== map) {
                const since = map && asked;
                const onAnswer = ({ data }) => data.isDone && (this.removeEventListener('message', onAnswer), doors.push(performance.now() - since));
                if (since) this.addEventListener('message', onAnswer);
                map = header.map;
            }
            postMessage.call(this, message, ...rest);
        };
    });
    await tab.page.click('#start');
    await tab.until((s) => s.phase === 'play');
    await tab.page.keyboard.down('KeyW');
    await tab.page.waitForFunction('doors.length >= %1', null, { polling: 500 });
    return tab.page.evaluate('doors');)";

void benchSite(const QString& name, const LargeGameSize& size)
{
    const Project project = largeGame(size).project;
    const QTemporaryDir folder;
    const QString path = folder.filePath("site.zip");
    std::optional<ExportCheck> check;
    print("Check " + name + " for export", millisecondsOf([&] { check.emplace(project); }), "ms");
    print("Export it for a game site", millisecondsOf([&] { must(exportGame(project, Target::Site, *check, path)); }),
          "ms");

    Browser browser;
    const QDir site(browser.serveSite(must(readFile(path, limits::kSiteBytes))));
    print("Its packs", static_cast<double>(QDir(site.filePath("packs")).entryList(QDir::Files).size()), "files");
    print("Fetched before its title screen", browser.run(kCountFirstBytes).get<double>() / 1e6, "MB");
    print("A door in its page", medianOf(browser.run(fill(kTimeDoors, kDoors)).get<std::vector<double>>()), "ms");
}

} // namespace

void benchSites()
{
    const LargeGameSize size{.assets = 4000, .assetBytes = 300 * limits::kMiB};
    benchSite("a game of 30 MiB and 30 maps", size.tenth());
    benchSite("a game of 300 MiB and 300 maps", size);
}

} // namespace tsumiki
