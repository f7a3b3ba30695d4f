#include "desktop/session/PlayerValues.h"

namespace tsumiki {

std::string translatePlayerText(const std::string& english)
{
    return QCoreApplication::translate("Script", english.c_str()).toStdString();
}

View viewOf(const player::FramePlan& plan, QSize size)
{
    View view{.size = size, .seconds = plan.seconds, .alpha = plan.alpha, .looks = plan.looks};
    view.talkKey = QString::fromStdString(plan.talkKey);
    view.asksForSave = plan.asksForSave;
    if (const auto& mouseLook = plan.mouseLook) {
        view.look = core::Look{mouseLook->yaw, mouseLook->pitch};
        view.turns = mouseLook->turns;
    }
    if (const auto& preview = plan.preview) {
        view.preview = Preview{QString::fromStdString(preview->slot), preview->seat, {}, preview->covered};
        for (const player::Tap& tap : preview->taps)
            view.preview->taps << QPointF(tap.x, tap.y);
    }
    return view;
}

} // namespace tsumiki
