#include "editor/assets/AssetBrowser.h"
#include "editor/edits/AssetEdits.h"
#include "editor/importing/Import.h"
#include "tests/bench/Measure.h"
#include "tests/support/LargeGame.h"
#include "tests/support/editor/Studio.h"

namespace tsumiki {
namespace {

void benchNeedsAndImport(const Project& project)
{
    report("Work out what every map needs", 0, 1,
           [&] { return millisecondsOf([&] { static_cast<void>(MapNeeds(project).unused()); }); });
    const QTemporaryDir sources;
    putFiles(sources.path(), project.assets());
    report("Plan the import of all 4,000 files, with fitting", 0, 1, [&] {
        ImportProgress unwatched;
        const Project empty = Game(R"({"budget": "large"})").project;
        return millisecondsOf([&] { planImport(empty, {sources.path()}, true, unwatched); });
    });
}

void benchAssetsTab(const Project& project)
{
    Studio studio(project);
    studio.showTab("Assets");
    auto* browser = studio.window.findChild<AssetBrowser*>();
    QListView& list = browser->list();
    while (list.model()->rowCount() == 0)
        runFor(100);
    const auto drawn = [&](const QString& name, const std::function<void(int)>& work) {
        int count = 0;
        report(name, 2, 11, [&] {
            runFor(100);
            return millisecondsOf([&] {
                work(count++);
                list.visualRect(list.model()->index(0, 0));
                list.viewport()->repaint();
            });
        });
    };
    auto* search = studio.shown<QLineEdit>("assetSearch");
    drawn("Assets tab: take in an audit", [&](int) { browser->refresh(); });
    drawn("Assets tab: one letter of a search", [&](int count) { search->setText(count % 2 == 0 ? "1" : "e"); });
    search->clear();
    drawn("Assets tab: scroll by a page", [&](int) { QTest::keyClick(&list, Qt::Key_PageDown); });
    list.selectAll();
    drawn("Assets tab: one letter of a credit for all",
          [&](int) { QTest::keyClick(studio.shown<QLineEdit>("credit"), 'a'); });
    studio.window.document().undoStack().setClean();
}

} // namespace

void benchManyAssets()
{
    Project project = largeGame({.assets = 4000, .assetBytes = 30 * limits::kMiB}).project;
    setAssetNotes(project.settings.credits, project.assetNames(), "Drawn by Aki");
    setAssetNotes(project.settings.licences, project.assetNames(), "CC BY 4.0");
    benchNeedsAndImport(project);
    benchAssetsTab(project);
}

} // namespace tsumiki
