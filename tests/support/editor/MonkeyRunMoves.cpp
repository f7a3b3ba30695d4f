#include "tests/support/editor/DroppedRuns.h"
#include "tests/support/editor/MonkeyMoves.h"
#include "tests/support/player/Mine.h"

namespace tsumiki {
namespace {

class RunMover final : public MonkeyMover {
public:
    using MonkeyMover::MonkeyMover;

    MonkeyMoves moves() const override
    {
        return {{"add a friend's run", [this] { return addRun(); }, 1},
                {"watch a friend's run", [this] { return watchAnyRun(); }, 1}};
    }

private:
    /// Of the project as it is now, which may have been exported.
    bool addRun() const
    {
        const char* key = m_hands.pick(std::array{"KeyW", "KeyA", "KeyS", "KeyD"});
        const int held = m_hands.roll(90);
        const QByteArray file = runOfExport(project(), {holding(key, held, 90 + m_hands.roll(200))}, "<i>Hm");
        const qsizetype before = runRows(m_studio).size();
        command("add-runs", folderWith({{"friend.jsonl", file}}) + "/friend.jsonl");
        const bool isAdded
            = eventually([&] { return !runsPanel(m_studio).runs().isBusy(); }) && runRows(m_studio).size() > before;
        workIn(showDock("friends"));
        return isAdded;
    }

    bool watchAnyRun() const
    {
        showDock("friends");
        const qsizetype count = runRows(m_studio).size();
        if (count == 0)
            return false;
        QTreeWidgetItem* run = runList(m_studio).topLevelItem(m_hands.roll(count));
        runList(m_studio).setCurrentItem(run->childCount() > 0 ? run->child(m_hands.roll(run->childCount())) : run);
        runsPanel(m_studio).findChild<QPushButton*>("watchRun")->click();
        m_hands.settle();
        return m_studio.player() != nullptr;
    }
};

} // namespace

std::unique_ptr<MonkeyMover> runMover(Studio& studio, MonkeyHands& hands)
{
    return std::make_unique<RunMover>(studio, hands);
}

} // namespace tsumiki
