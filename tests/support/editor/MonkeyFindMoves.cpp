#include "editor/find/FindPanel.h"
#include "editor/shell/ProjectTree.h"
#include "tests/support/editor/MonkeyMoves.h"

namespace tsumiki {
namespace {

class FindMover final : public MonkeyMover {
public:
    using MonkeyMover::MonkeyMover;

    MonkeyMoves moves() const override
    {
        return {{"find", [this] { return findWords(); }},
                {"where is it used", [this] { return findUses(); }},
                {"a new folder", [this] { return addFolder(); }, 2},
                {"drag into a folder", [this] { return dragRow(); }}};
    }

private:
    QTreeView& tree() const { return static_cast<ProjectTree&>(showDock("project")).view(); }

    QModelIndex anyRowOf(const QTreeView& list) const
    {
        QModelIndexList rows;
        for (QModelIndex row = list.model()->index(0, 0); row.isValid(); row = list.indexBelow(row))
            rows << row;
        return rows.isEmpty() ? QModelIndex() : m_hands.pick(rows);
    }

    /// An action of the Project panel's menu, on any of its rows.
    void actOnAnyRow(const QString& name) const
    {
        tree().setCurrentIndex(anyRowOf(tree()));
        QContextMenuEvent asking(QContextMenuEvent::Mouse, {}, tree().mapToGlobal(QPoint()));
        QApplication::sendEvent(tree().viewport(), &asking);
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        command(name, {}, m_studio.window.findChild<ProjectTree*>());
    }

    /// Returns whether there was one to go to.
    bool goToAnyFound() const
    {
        auto* panel = m_studio.window.findChild<FindPanel*>();
        auto* list = panel->findChild<QTreeView*>();
        if (!panel->isVisible() || !eventually([&] { return panel->isUpToDate(); }) || list->model()->rowCount() == 0)
            return false;
        list->setCurrentIndex(anyRowOf(*list));
        QTest::keyClick(list, Qt::Key_Return);
        return true;
    }

    bool findWords() const
    {
        command("find-in-project");
        QTest::keyClicks(m_studio.window.findChild<QLineEdit*>("findWords"),
                         m_hands.pick(std::array{"e", "a o", "he", "{", "1", "png"}));
        return goToAnyFound();
    }

    bool findUses() const
    {
        actOnAnyRow("uses");
        return goToAnyFound();
    }

    bool addFolder() const
    {
        return changes([this] { actOnAnyRow("new-folder"); });
    }

    /// Out of its folder to anywhere, or else onto the first row of its group, where the folders are.
    bool dragRow() const
    {
        QTreeView& list = tree();
        const QModelIndex row = anyRowOf(list);
        if (!row.flags().testFlag(Qt::ItemIsDragEnabled))
            return false;
        const QModelIndex target = row.parent().parent().isValid() ? anyRowOf(list) : row.siblingAtRow(0);
        list.scrollTo(target);
        const std::unique_ptr<QMimeData> data(list.model()->mimeData({row}));
        return changes([&] { dropOn(*list.viewport(), *data, list.visualRect(target).center()); });
    }
};

} // namespace

std::unique_ptr<MonkeyMover> findMover(Studio& studio, MonkeyHands& hands)
{
    return std::make_unique<FindMover>(studio, hands);
}

} // namespace tsumiki
