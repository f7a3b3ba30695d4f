#include "editor/events/EventsPanel.h"
#include "editor/importing/AssetMonitor.h"
#include "editor/shell/Editors.h"
#include "tests/bench/Measure.h"
#include "tests/support/LargeGame.h"
#include "tests/support/editor/EventWriter.h"

namespace tsumiki {
namespace {

/// Longer than any that the studio waits for after an edit, but for its recovery copy.
constexpr int kPauseMilliseconds = 600;
constexpr int kEditRuns = 5;

/// With items, named events and a kind's events, in proportion.
Project gameToEdit(const LargeGameSize& size)
{
    const Json lines(5, Json{{"say", "The old river king lost his lantern."}, {"name", "Aki"}});
    Json more{{"kinds", {{"door", {{"events", {{{"on", "talk"}, {"do", lines}}}}}}}}};
    for (int item = 0; item < size.variables / 4; ++item)
        more["items"]["item" + std::to_string(item)] = {{"name", "Potion"}, {"description", "It heals."}, {"price", 5}};
    for (int event = 0; event < size.maps / 3; ++event)
        more["namedEvents"]["scene" + std::to_string(event)] = {{"do", lines}};
    return largeGame(size).patch(more).project;
}

/// Each figure is the UI thread's processor time, from a key or a click until the studio has come to rest.
class EditBench {
public:
    explicit EditBench(const LargeGameSize& size) : m_studio(gameToEdit(size)) {}

    void run()
    {
        settle();
        benchOpening();
        benchDialogue();
        benchRenaming();
        benchSettings();
        benchPlay();
        m_studio.window.document().undoStack().setClean();
    }

private:
    void settle()
    {
        Document& document = m_studio.window.document();
        do
            runFor(kPauseMilliseconds);
        while (!m_studio.window.assetMonitor().isUpToDate() || !document.sync().wait({}));
    }

    double costOf(const std::function<void()>& work)
    {
        const double before = millisecondsOfThisThread();
        work();
        settle();
        return millisecondsOfThisThread() - before;
    }

    void reportCost(const QString& name, const std::function<void()>& work, const std::function<void()>& prepare = {})
    {
        report("  " + name, 1, kEditRuns, [&] {
            if (prepare)
                costOf(prepare);
            return costOf(work);
        });
    }

    void typeLetter()
    {
        QUndoStack& steps = m_studio.window.document().undoStack();
        const int before = steps.index();
        m_studio.window.document().newGesture();
        EventWriter::write("a");
        if (steps.index() == before)
            qFatal("The letter was not typed.");
    }

    void beginTypingFor(const EventOwner& owner)
    {
        m_studio.takeFocus();
        m_studio.window.findChild<Editors*>()->showEvents(owner, "/0/do/0");
        m_studio.shown<QPlainTextEdit>("say")->setFocus();
        settle();
    }

    EventOwner villager(int number)
    {
        const Things& things = m_studio.window.document().map(kFirstMapName)->things();
        const auto found = std::ranges::find(things, fill("villager-%1", number), &Thing::idText);
        return {EventOwner::Sort::Thing, kFirstMapName, found->id};
    }

    void benchOpening()
    {
        report("  Open, until the first map is on screen (by the clock)", 0, 3, [this] {
            m_studio.window.document().close();
            settle();
            const double milliseconds = millisecondsOf([this] {
                m_studio.window.projectCommands().open(m_studio.folder());
                do
                    waitForPicture(m_studio.editor().preview().session(), m_studio.view());
                while (m_studio.editor().preview().session().scene().terrain().layers().bounds()
                       != m_studio.editor().cursor().map()->layers().bounds());
            });
            settle();
            return milliseconds;
        });
    }

    void benchDialogue()
    {
        const auto type = [this] { typeLetter(); };
        beginTypingFor(villager(0));
        reportCost("Nothing but the pause", [] {});
        reportCost("One letter of dialogue, then a pause", type);
        reportCost(
            "Undo", [this] { m_studio.press(Qt::Key_Z, Qt::ControlModifier); }, type);
        reportCost(
            "Save", [this] { m_studio.press(Qt::Key_S, Qt::ControlModifier); }, type);
        int chosen = 0;
        reportCost("Choose a thing in Events", [&] {
            QTreeView& owners = *m_studio.shown<QTreeView>("ownerTree");
            const QModelIndex row = owners.currentIndex().siblingAtRow(++chosen);
            QTest::mouseClick(owners.viewport(), Qt::LeftButton, {}, owners.visualRect(row).center());
        });
    }

    void benchRenaming()
    {
        QString name = "flag1";
        reportCost("Rename a variable", [&] {
            const QString former = std::exchange(name, name + 'x');
            m_studio.window.document().editProject(
                [&](Project& project) { renameEverywhere(project, Named::Variable, former, name); }, "Rename");
            // As the command does, to tell of the scripts' lines.
            if (!usesOf(m_studio.window.document().project(), Named::Variable, former).empty())
                qFatal("A use was left.");
        });
    }

    void benchSettings()
    {
        const auto type = [this] { typeLetter(); };
        beginTypingFor({EventOwner::Sort::Named, "scene1"});
        reportCost("One letter of a named event", type);
        beginTypingFor({EventOwner::Sort::Kind, "door"});
        reportCost("One letter of a kind's event", type);
        m_studio.showTab("Items");
        m_studio.shown<QWidget>("name")->setFocus();
        settle();
        reportCost("One letter of an item's name", type);
    }

    void benchPlay()
    {
        beginTypingFor(villager(0));
        m_studio.window.playControls().play([](Project project) { return project; }, {}, true);
        if (!m_studio.waitTicks(10))
            qFatal("The game did not start.");
        m_studio.trigger("pause");
        beginTypingFor(villager(0));
        reportCost("One letter of dialogue, with the game paused beside it", [this] { typeLetter(); });
        m_studio.trigger("stop");
    }

    Studio m_studio;
};

} // namespace

void benchLargeEdits(int assets, bool isTenth)
{
    const LargeGameSize whole{.assets = assets, .assetBytes = assets > 0 ? 300 << 20 : 0};
    const LargeGameSize size = isTenth ? whole.tenth() : whole;
    std::printf("%d maps, %d lines, %d variables and %d assets\n", size.maps, size.lines, size.variables, size.assets);
    EditBench(size).run();
}

} // namespace tsumiki
