#include "editor/play/ViewpointMenu.h"

#include "editor/widgets/Actions.h"

#include <QActionGroup>

namespace tsumiki {

ViewpointMenu::ViewpointMenu(QWidget* parent) : QMenu(tr("&View as"), parent)
{
    QActionGroup* group = nullptr;
    const auto startGroup = [&] {
        addSeparator();
        group = new QActionGroup(this);
    };
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& choose) {
        QAction* action = group->addAction(makeAction(this, name, text));
        action->setCheckable(true);
        action->setChecked(group->actions().size() == 1);
        addAction(action);
        connect(action, &QAction::triggered, this, [this, choose] {
            choose();
            Q_EMIT changed();
        });
    };

    startGroup();
    add("own-seat", tr("Your own seat"), [this] { m_viewpoint = {{}, false, m_viewpoint.isMobile}; });
    for (const int seat : {0, 1})
        add(player::roleOf(seat), fill(tr("Player %1"), seat + 1), [this, seat] {
            m_viewpoint = {seat, false, m_viewpoint.isMobile};
        });
    add("before-match", tr("Before a match"), [this] { m_viewpoint = {{}, true, m_viewpoint.isMobile}; });
    startGroup();
    for (const auto& [name, text, shape] : {std::tuple("fill-viewport", tr("The whole viewport"), 0.0),
                                            {"desktop", tr("Desktop"), 16.0 / 9},
                                            {"portrait", tr("Phone, upright"), 9 / 19.5},
                                            {"landscape", tr("Phone, on its side"), 19.5 / 9}})
        add(name, text, [this, shape = shape] { m_shape = shape; });
    startGroup();
    add("pc", tr("Device: pc"), [this] { m_viewpoint.isMobile = false; });
    add("mobile", tr("Device: mobile"), [this] { m_viewpoint.isMobile = true; });
}

} // namespace tsumiki
