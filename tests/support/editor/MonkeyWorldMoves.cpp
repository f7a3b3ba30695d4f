#include "tests/support/editor/MonkeyMoves.h"
#include "tests/support/editor/WorldTab.h"

namespace tsumiki {
namespace {

class WorldMover final : public MonkeyMover {
public:
    using MonkeyMover::MonkeyMover;

    MonkeyMoves moves() const override
    {
        MonkeyMoves all;
        const auto add = [&](const QString& name, const std::function<void()>& act) {
            all.append({"world " + name, [this, act] { return showWorld() && changes(act); }, 2});
        };
        add("join", [this] {
            const QString map = anyMap();
            const QString other = anyMap();
            tab().dragBeside(map, other, m_hands.pick(core::kSides));
        });
        add("move", [this] {
            const QString map = anyMap();
            const core::Cell by{m_hands.roll(41) - 20, m_hands.roll(41) - 20};
            tab().drag(map, by, m_hands.pick(std::array{Qt::NoModifier, Qt::ShiftModifier}));
        });
        add("door", [this] {
            const Pick from = anyCell();
            tab().dragDoor(from, anyCell());
        });
        add("fields", [this] {
            clickAnything();
            workIn(showDock("inspector"));
        });
        add("keys", [this] {
            clickAnything();
            const Qt::Key arrow = m_hands.pick(std::array{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left});
            QTest::keyClick(&tab().canvas(), arrow, m_hands.pick(std::array{Qt::ShiftModifier, Qt::ControlModifier}));
            m_hands.fumble(tab().canvas());
        });
        for (const QString name : {"add-east", "duplicate", "rename", "part", "delete"}) {
            add(name, [this, name] {
                clickAnything();
                command("world-" + name, {}, &tab().canvas());
            });
        }
        return all;
    }

private:
    WorldTab tab() const { return WorldTab(m_studio); }

    /// Returns whether it has two maps to work on.
    bool showWorld() const
    {
        const QWidget& page = showTab("show-world");
        if (project().maps.size() < 2)
            command("world-add", {}, &page);
        command("world-move", {}, &page);
        command("world-frame", {}, &page);
        m_hands.settle();
        return project().maps.size() >= 2 && tab().canvas().isVisible();
    }

    QString anyMap() const
    {
        return std::next(project().maps.begin(), m_hands.roll(std::ssize(project().maps)))->first;
    }

    Pick anyCell() const
    {
        const QString map = anyMap();
        return {map, {m_hands.roll(tab().areaOf(map).width), m_hands.roll(tab().areaOf(map).depth)}};
    }

    /// A map, a door or a join.
    void clickAnything() const
    {
        const WorldModel& world = tab().world();
        const auto clickOn = [this](QPointF point) { tab().click(tab().canvas().camera().toWidget(point).toPoint()); };
        const int sort = m_hands.roll(4);
        if (sort == 0 && !world.arrows().empty())
            clickOn(m_hands.pick(bowOf(lineOf(world.layout(), m_hands.pick(world.arrows())))));
        else if (sort == 1 && !world.layout().joins.empty())
            clickOn(seamsOf(world.layout(), m_hands.pick(world.layout().joins)).front().center());
        else
            tab().click(tab().gripOf(anyMap()));
    }
};

} // namespace

std::unique_ptr<MonkeyMover> worldMover(Studio& studio, MonkeyHands& hands)
{
    return std::make_unique<WorldMover>(studio, hands);
}

} // namespace tsumiki
