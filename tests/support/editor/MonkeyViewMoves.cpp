#include "tests/support/editor/MonkeyMoves.h"

namespace tsumiki {
namespace {

class ViewMover final : public MonkeyMover {
public:
    using MonkeyMover::MonkeyMover;

    MonkeyMoves moves() const override
    {
        return {{"the grid alone", [this] { return workInLayout("layout-grid"); }, 2},
                {"the 3D view alone", [this] { return workInLayout("layout-3d"); }, 2}};
    }

private:
    /// Returns whether just one view showed. The other moves need both.
    bool workInLayout(const QString& layout) const
    {
        m_studio.window.playControls().stop();
        showTab("show-map");
        command(layout);
        m_hands.settle();
        const bool isAlone = m_studio.grid().isVisible() != m_studio.view().isVisible();
        const Qt::KeyboardModifiers slides = m_hands.roll(2) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
        QTest::keyClick(&m_studio.view(), m_hands.pick(std::array{Qt::Key_Left, Qt::Key_Up}), slides | Qt::AltModifier);
        if (m_studio.view().isVisible())
            m_hands.fumble(m_studio.view());
        m_hands.settle();
        workIn(m_studio.editor());
        showTab("show-map");
        command("layout-both");
        return isAlone;
    }
};

} // namespace

std::unique_ptr<MonkeyMover> viewMover(Studio& studio, MonkeyHands& hands)
{
    return std::make_unique<ViewMover>(studio, hands);
}

} // namespace tsumiki
