#include "editor/export/ExportDialog.h"
#include "editor/play/Timeline.h"
#include "editor/widgets/Viewport.h"
#include "project/actions/EventOwner.h"
#include "project/texts/GameTexts.h"
#include "tests/files/Glb.h"
#include "tests/support/editor/MonkeyMoves.h"
#include "tests/support/host/Match.h"

namespace tsumiki {
namespace {

MonkeyMover::Part settingsAt(const char* pointer)
{
    return [pointer](const Project& project) {
        return toJson(project.settings).value(Json::json_pointer(pointer), Json());
    };
}

/// Those whose paths match `pattern`.
MonkeyMover::Part filesLike(const char* pattern)
{
    return [paths = QRegularExpression(pattern)](const Project& project) {
        Json hashes = Json::object();
        for (const auto& [path, bytes] : project.files) {
            if (path.contains(paths))
                hashes[path.toStdString()] = qHash(bytes);
        }
        return hashes;
    };
}

Json allEventsOf(const Project& project)
{
    Json all = Json::array();
    forEachOwner(project, [&](const EventOwner&, const Json& events) { all.push_back(events); });
    return all;
}

Json allTextsOf(const Project& project)
{
    Json all = Json::array();
    for (const GameText& text : textsOf(project))
        all.push_back(text.wording.toJson());
    return all;
}

class StudioMover final : public MonkeyMover {
public:
    using MonkeyMover::MonkeyMover;

    MonkeyMoves moves() const override
    {
        const auto tab = [this](const char* name, const Part& part) {
            return MonkeyMove{QString("tab ") + name, [=, this] { return workInTab(name, part); }, 12};
        };
        const auto drop = [this](const char* ending, const QByteArray& bytes) {
            return MonkeyMove{QString("drop ") + ending, [=, this] { return dropFile(ending, bytes); }, 1};
        };
        const auto exporting = [this](const char* target, const char* ending) {
            return MonkeyMove{QString("export ") + target, [=, this] { return exportGame(target, ending); }, 1};
        };
        QUndoStack& undoStack = m_studio.window.document().undoStack();
        return {
            {"any action", [this] { return changes([this] { m_hands.triggerActionIn(m_studio.window); }); }, 80},
            {"any widget", [this] { return changes([this] { m_hands.useWidgetIn(m_studio.window); }); }, 80},
            {"any view", [this] { return useView(); }, 40},
            {"undo", [this, &undoStack] { return changes([&] { undoStack.undo(); }); }, 8},
            {"redo",
             [this, &undoStack] { return changes([&] { undoStack.undo(); }) && changes([&] { undoStack.redo(); }); }},
            tab("sprite", filesLike("^sprites/")),
            tab("kind", settingsAt("/kinds")),
            tab("looks", settingsAt("/meta/looks")),
            tab("script", filesLike("\\.js$")),
            tab("settings", settingsAt("/meta")),
            tab("assets", filesLike("^assets/")),
            tab("events", allEventsOf),
            tab("texts", allTextsOf),
            {"add an event", [this] { return editEvents("add-event"); }, 8},
            {"add an action", [this] { return editEvents("add-action"); }, 8},
            {"an event's fields", [this] { return editEvents({}); }, 8},
            drop("png", encoded(sheetOfColours({"red", "lime", "blue", "white"}, 16, 2), "PNG")),
            drop("wav", wavOf(9, 500, 8000)),
            drop("glb", Glb::banner().bytes()),
            {"play", [this] { return play(); }},
            {"stop", [this] { return stop(); }, 12},
            {"wind back", [this] { return windBack(); }},
            {"take over", [this] { return takeOver(); }, 2},
            {"the Match panel", [this] { return useMatchPanel(); }},
            {"playtest", [this] { return playtest(); }, 1},
            exporting("web", "html"),
            exporting("site", "zip"),
            exporting("windows", "zip"),
            exporting("bundle", "tsumiki")};
    }

private:
    bool useView() const
    {
        QList<Viewport*> viewports = m_studio.window.findChildren<Viewport*>();
        viewports.removeIf(std::not_fn(&QWidget::isVisible));
        return !viewports.isEmpty() && changes([&] { m_hands.fumble(m_hands.pick(viewports)->view()); });
    }

    bool workInTab(const QString& name, const Part& part) const
    {
        QWidget& page = showTab("show-" + name);
        return changes(part, [&] {
            workIn(page);
            workIn(showDock("inspector"));
        });
    }

    /// By that action, or else in the form of whichever line is clicked.
    bool editEvents(const QString& action) const
    {
        QWidget& page = showTab("show-events");
        for (const char* name : {"ownerTree", "eventTree"}) {
            auto* tree = page.findChild<QTreeView*>(name);
            QTest::keyClick(tree, Qt::Key_Home);
            for (int left = m_hands.roll(6); left > 0; --left)
                QTest::keyClick(tree, Qt::Key_Down);
        }
        return changes(allEventsOf,
                       [&] { action.isEmpty() ? workIn(showDock("inspector")) : command(action, {}, &page); });
    }

    bool dropFile(const QString& ending, const QByteArray& bytes) const
    {
        const QString name = fill("drop%1.%2", m_hands.roll(4), ending);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folderWith({{name, bytes}}) + '/' + name)});
        m_hands.answerWith([this](QDialog& dialog) { m_hands.agree(dialog); });
        return changes(filesLike("^assets/"), [&] { dropOn(m_studio.window, data, {600, 300}); });
    }

    /// Returns whether a match has some ticks behind it. The monkey may well have broken the game.
    bool play() const
    {
        constexpr int ticks = 3;
        const auto hasTicks
            = [this] { return m_studio.player() && m_studio.player()->timeMachine().length() >= ticks; };
        if (hasTicks())
            return true;
        m_studio.window.playControls().play([](Project project) { return project; }, {}, true);
        const auto isStuck
            = [this] { return !m_studio.player() || m_studio.player()->state() != Player::State::Playing; };
        return eventually([&] { return hasTicks() || isStuck(); }) && hasTicks();
    }

    bool stop() const
    {
        const bool wasPlaying = m_studio.player() || (m_hands.roll(8) == 0 && play());
        command("stop");
        return wasPlaying && !m_studio.player();
    }

    bool windBack() const
    {
        if (!play())
            return false;
        m_hands.settle();
        auto* timeline = m_studio.window.findChild<Timeline*>();
        const auto anywhere = [&] { return QPoint(m_hands.roll(timeline->width()), timeline->height() / 2); };
        if (m_studio.player())
            dragMouse(timeline, {anywhere(), anywhere()});
        return m_studio.player() && m_studio.player()->timeMachine().isInThePast();
    }

    bool takeOver() const
    {
        if (!windBack())
            return false;
        command("take-over");
        return m_studio.player() && !m_studio.player()->timeMachine().isInThePast();
    }

    /// Returns whether it showed a running match.
    bool useMatchPanel() const
    {
        if (!play())
            return false;
        QWidget& panel = showDock("match");
        workIn(panel);
        return panel.findChild<QTreeWidget*>("matchTree")->topLevelItemCount() > 0;
    }

    /// It is cut short, and still has findings.
    bool playtest() const
    {
        command("playtest");
        QWidget& panel = showDock("playtest");
        auto* cancel = panel.findChild<QPushButton*>("cancelPlaytest");
        if (!cancel->isVisible())
            return false;
        QTest::qWait(m_hands.roll(300));
        QTest::mouseClick(cancel, Qt::LeftButton);
        const bool hasEnded = eventually([&] { return !cancel->isVisible(); });
        workIn(panel);
        return hasEnded;
    }

    bool exportGame(const QString& target, const QString& ending) const
    {
        const QString path = folderWith({}) + "/game." + ending;
        // A game with a problem cannot be exported, and the project that the monkey was given has none.
        QUndoStack& undoStack = m_studio.window.document().undoStack();
        const int edits = undoStack.index();
        if (m_hands.roll(2) == 0)
            undoStack.setIndex(0);
        m_hands.answerWith([&](QDialog& dialog) {
            if (!qobject_cast<ExportDialog*>(&dialog))
                return m_hands.agree(dialog, path);
            dialog.findChild<QRadioButton*>(target)->click();
            dialog.findChild<QPushButton*>("write")->click();
            dialog.reject();
        });
        m_studio.trigger("export");
        undoStack.setIndex(edits);
        return QFileInfo(path).size() > 0;
    }
};

} // namespace

std::unique_ptr<MonkeyMover> studioMover(Studio& studio, MonkeyHands& hands)
{
    return std::make_unique<StudioMover>(studio, hands);
}

} // namespace tsumiki
