#include "editor/edits/Stamps.h"
#include "tests/support/editor/MonkeyMoves.h"

namespace tsumiki {
namespace {

class RegionMover final : public MonkeyMover {
public:
    using MonkeyMover::MonkeyMover;

    MonkeyMoves moves() const override
    {
        const auto onTheMap = [this](bool (RegionMover::*attempt)() const) {
            return [this, attempt] {
                showTab("show-map");
                return cursor().map() && m_studio.grid().isVisible() && (this->*attempt)();
            };
        };
        return {{"make a stamp and place it", onTheMap(&RegionMover::makeAndPlaceStamp)},
                {"the stamp palette", onTheMap(&RegionMover::usePalette), 2},
                {"paste on another map", onTheMap(&RegionMover::pasteOnAnotherMap)},
                {"one layer alone", onTheMap(&RegionMover::editOneLayer), 2},
                {"duplicate the map", onTheMap(&RegionMover::duplicateMap), 1}};
    }

private:
    MapCursor& cursor() const { return m_studio.editor().cursor(); }

    core::Cell anyCell() const
    {
        const core::CellRect bounds = cursor().map()->layers().bounds();
        return {m_hands.roll(bounds.width), m_hands.roll(bounds.depth)};
    }

    void selectAnyCells() const
    {
        command("select");
        m_studio.dragInGrid({anyCell(), anyCell()});
    }

    bool makeAndPlaceStamp() const
    {
        selectAnyCells();
        const bool isMade = changes([this] { command("make-stamp"); });
        command(m_hands.pick(std::array{"rotate", "flip-across", "flip-down"}));
        return changes([this] { m_studio.clickCell(anyCell()); }) && isMade;
    }

    bool usePalette() const
    {
        command("stamp");
        return changes([](const Project& project) { return Json(stampNamesOf(project).join('/')); },
                       [this] { workIn(showDock("inspector")); });
    }

    bool pasteOnAnotherMap() const
    {
        selectAnyCells();
        command(m_hands.pick(std::array{"cut", "copy"}));
        cursor().showMap(std::next(project().maps.begin(), m_hands.roll(std::ssize(project().maps)))->first);
        selectAnyCells();
        return changes([this] { command("paste"); });
    }

    bool editOneLayer() const
    {
        command("every-layer");
        selectAnyCells();
        const bool hasChanged = changes([this] { command(m_hands.pick(std::array{"cut", "rotate", "paste"})); });
        command("every-layer");
        return hasChanged;
    }

    bool duplicateMap() const
    {
        return changes([this] { command("duplicate-map"); });
    }
};

} // namespace

std::unique_ptr<MonkeyMover> regionMover(Studio& studio, MonkeyHands& hands)
{
    return std::make_unique<RegionMover>(studio, hands);
}

} // namespace tsumiki
