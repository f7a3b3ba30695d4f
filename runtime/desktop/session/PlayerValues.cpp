#include "desktop/session/PlayerValues.h"

namespace tsumiki {

std::string translatePlayerText(const std::string& english)
{
    return QCoreApplication::translate("Script", english.c_str()).toStdString();
}

player::Progress progressOf(const Status& status)
{
    player::Progress progress{.step = status.step,
                              .countLeft = status.countLeft,
                              .isInBreak = status.phase == core::Phase::Break,
                              .isOver = status.phase == core::Phase::Over,
                              .first = {status.names[0].toStdString(), status.wins[0]},
                              .second = {status.names[1].toStdString(), status.wins[1]},
                              .score = status.score.toStdString(),
                              .resultText = status.resultText.toStdString(),
                              .saved = status.saved.toStdString(),
                              .turn = status.turn,
                              .yaw = status.look.yaw,
                              .pitch = status.look.pitch,
                              .turns = status.turns,
                              .usesMouseLook = status.usesMouseLook,
                              .hasCrosshair = status.hasCrosshair,
                              .eventOverlay = status.eventOverlay,
                              .savedGame = status.savedGame.toStdString()};
    if (status.winner != core::kNoSeat)
        progress.winner = status.winner;
    for (const Label& label : status.labels)
        progress.labels.push_back({label.text.toStdString(), label.anchor});
    for (const QString& effect : status.effects)
        progress.effects.push_back(effect.toStdString());
    return progress;
}

View viewOf(const player::FramePlan& plan, QSize size)
{
    View view{.size = size, .seconds = plan.seconds, .alpha = plan.alpha, .looks = plan.looks};
    view.talkKey = QString::fromStdString(plan.talkKey);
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
