#include "editor/importing/AssetMonitor.h"
#include "project/model/Joins.h"
#include "tests/bench/Measure.h"
#include "tests/support/LargeGame.h"
#include "tests/support/editor/WorldTab.h"

namespace tsumiki {
namespace {

constexpr int kWorldFrames = 30;

/// Its first 200 maps are joined in rows of 20. The rest hang on their doors.
Project worldToBench()
{
    constexpr int across = 20;
    Project project = largeGame({}).project;
    for (int index = 1; index < 200; ++index) {
        if (index % across != 0)
            joinEdges(project, largeGameMap(index), core::Side::West, {largeGameMap(index - 1)});
        if (index >= across)
            joinEdges(project, largeGameMap(index), core::Side::North, {largeGameMap(index - across)});
    }
    return project;
}

/// Each figure is the UI thread's processor time, with the painting that follows.
class WorldBench {
public:
    void run()
    {
        settle();
        print("  Show the tab", costOf([this] { m_studio.press(Qt::Key_W, Qt::AltModifier); }), "ms");
        print("  Until all 300 pictures are there (by the clock)", millisecondsOf([this] { settle(); }), "ms");
        benchCamera();
        benchMoves();
        m_studio.window.document().undoStack().setClean();
    }

private:
    void settle()
    {
        do
            runFor(50);
        while (m_tab.canvas().pictures().isBusy() || !m_studio.window.assetMonitor().isUpToDate());
    }

    static double costOf(const std::function<void()>& work)
    {
        const double before = millisecondsOfThisThread();
        work();
        QCoreApplication::processEvents();
        return millisecondsOfThisThread() - before;
    }

    /// Returns where the pointer is then, with its button still down.
    QPoint reportDrag(const QString& name, Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mousePress(&m_tab.canvas(), button, modifiers, point);
        report("  " + name, 3, kWorldFrames,
               [&] { return costOf([&] { QTest::mouseMove(&m_tab.canvas(), point += QPoint(3, 1)); }); });
        return point;
    }

    void benchCamera()
    {
        WorldCanvas& canvas = m_tab.canvas();
        QTest::mouseRelease(&canvas, Qt::MiddleButton, {}, reportDrag("Pan, a frame", Qt::MiddleButton, {10, 10}));
        report("  Zoom in, a step", 0, 15, [&] { return costOf([&] { canvas.zoom(1); }); });
        canvas.showAll();
        settle();
    }

    void benchMoves()
    {
        WorldCanvas& canvas = m_tab.canvas();
        const QPoint end
            = reportDrag("Drag 200 joined maps, a frame", Qt::LeftButton, m_tab.gripOf("map-21"), Qt::ShiftModifier);
        print("  Put them down: the first edit stores every map's place",
              costOf([&] { QTest::mouseRelease(&canvas, Qt::LeftButton, {}, end); }), "ms");
        settle();
        const QPoint last = reportDrag("Drag one map, a frame", Qt::LeftButton, m_tab.gripOf("map-199"));
        print("  Put it down", costOf([&] { QTest::mouseRelease(&canvas, Qt::LeftButton, {}, last); }), "ms");
        int map = 0;
        report("  Make a door", 1, 5, [&] {
            settle();
            ++map;
            return costOf([&] { m_tab.dragDoor({largeGameMap(map), {20, 20}}, {largeGameMap(map + 50), {20, 20}}); });
        });
        report("  Undo", 1, 5, [&] {
            settle();
            return costOf([&] { m_studio.press(Qt::Key_Z, Qt::ControlModifier); });
        });
    }

    Studio m_studio{worldToBench()};
    WorldTab m_tab{m_studio};
};

} // namespace

void benchWorldView()
{
    std::printf("The world view of 300 maps\n");
    WorldBench().run();
}

} // namespace tsumiki
