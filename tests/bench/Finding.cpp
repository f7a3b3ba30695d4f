#include "editor/find/FindPanel.h"
#include "tests/bench/Measure.h"
#include "tests/support/LargeGame.h"
#include "tests/support/editor/Studio.h"

namespace tsumiki {

void benchFinding()
{
    constexpr int pause = 600;
    Studio studio(largeGame({.assets = 4000, .assetBytes = 40'000'000}).project);
    studio.viewportPicture();
    runFor(5 * pause);
    auto& panel = *studio.window.findChild<FindPanel*>();
    const auto untilAnswered = [&](const std::function<void()>& ask) {
        return millisecondsOf([&] {
            ask();
            while (!panel.isUpToDate())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            panel.repaint();
        });
    };
    const std::function<void()> type = [&, letters = 0]() mutable {
        constexpr std::string_view word = "lantern";
        auto* field = panel.findChild<QLineEdit*>();
        if (letters % word.size() == 0)
            field->selectAll();
        QTest::keyClick(field, word[letters++ % word.size()]);
    };
    print("The first Ctrl+F, to a whole index", untilAnswered([&] { studio.press(Qt::Key_F, Qt::ControlModifier); }),
          "ms");
    report("One letter of Find, to its rows", 0, 7, [&] { return untilAnswered(type); });
    report("One letter of Find, on the UI thread", 0, 7, [&] { return uiMillisecondsOf(type, pause); });

    Document& document = studio.window.document();
    int edits = 0;
    report("One letter of Find after an edit, to its rows", 0, 7, [&] {
        Map map = *document.map("map-7");
        map.setTitle(QString::number(++edits));
        document.putMap("map-7", map, {});
        return untilAnswered(type);
    });
    for (const NamedPart& part : {NamedPart{Named::Variable, "flag7"}, NamedPart{Named::Kind, "villager-7"}})
        report("Where is it used, to its rows: " + part.name, 0, 5,
               [&] { return untilAnswered([&] { studio.window.showUses(part); }); });

    QScrollBar* scroll = studio.shown<QTreeView>("projectTree")->verticalScrollBar();
    studio.shown<QTreeView>("projectTree")->expandAll();
    int pages = 0;
    report("A page of the Project panel with its thumbnails, on the UI thread", 1, 11,
           [&] { return uiMillisecondsOf([&] { scroll->setValue(scroll->maximum() * ++pages / 13); }, 2 * pause); });
    document.undoStack().setClean();
}

} // namespace tsumiki
