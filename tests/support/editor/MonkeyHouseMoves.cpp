#include "tests/support/editor/MonkeyMoves.h"

namespace tsumiki {
namespace {

class HouseMover final : public MonkeyMover {
public:
    using MonkeyMover::MonkeyMover;

    MonkeyMoves moves() const override
    {
        MonkeyMoves all{{"a house's options", [this] { return useWithOptions("house"); }, 2},
                        {"scatter's options", [this] { return useWithOptions("scatter"); }, 2}};
        for (const char* name : {"cave", "island", "dungeon"})
            all.append({name, [this, name] { return showMap() && changes([&] { command(name); }); }, 1});
        return all;
    }

private:
    const Map* map() const { return m_studio.editor().cursor().map(); }

    bool showMap() const
    {
        showTab("show-map");
        return map() && m_studio.grid().isVisible();
    }

    bool useWithOptions(const QString& tool) const
    {
        if (!showMap())
            return false;
        command(tool);
        workIn(showDock("inspector"));
        if (!showMap())
            return false;
        const core::Cell corner{m_hands.roll(map()->heights().width()), m_hands.roll(map()->heights().depth())};
        const core::Cell size{2 + m_hands.roll(4), 2 + m_hands.roll(4)};
        return changes([&] { m_studio.dragInGrid({corner, m_studio.editor().cursor().clamped(corner - size)}); });
    }
};

} // namespace

std::unique_ptr<MonkeyMover> houseMover(Studio& studio, MonkeyHands& hands)
{
    return std::make_unique<HouseMover>(studio, hands);
}

} // namespace tsumiki
