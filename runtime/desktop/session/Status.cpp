#include "desktop/session/Status.h"

#include "common/Result.h"
#include "player/Wire.h"
#include "protocol/Headers.h"

namespace tsumiki {

Status readStatus(const Json& header)
{
    using enum core::Phase;
    const std::map<wire::Phase, core::Phase> phases{{wire::Phase::Warmup, Countdown},
                                                    {wire::Phase::Countdown, Countdown},
                                                    {wire::Phase::Play, Play},
                                                    {wire::Phase::Break, Break},
                                                    {wire::Phase::Over, Over}};
    auto sent = wire::fromJson<wire::Status>(header);
    Status status;
    status.phase = phases.at(sent.phase);
    status.tick = sent.tick;
    status.step = sent.step;
    status.countLeft = sent.countLeft;
    status.winner = sent.winner ? static_cast<int>(*sent.winner) : core::kNoSeat;
    for (const int seat : {0, 1}) {
        const QString role = wire::namesOf(wire::Role())[seat];
        status.wins[seat] = sent.wins[role];
        status.names[seat] = sent.names[role].value_or(QString());
    }
    status.turn = sent.turn == 0 ? 0 : 1;
    status.score = sent.score.value_or(QString());
    status.resultText = sent.text.value_or(QString());
    status.saved = sent.saved.value_or(QString()).toUtf8();
    status.look = core::Look{sent.look.yaw, sent.look.pitch}.normalised();
    status.turns = sent.look.turns;
    status.usesMouseLook = sent.mouseLook;
    status.hasCrosshair = sent.crosshair;

    for (const wire::Label& label : sent.labels)
        status.labels.push_back({label.text, label.anchor});
    status.effects = {sent.effects.begin(), sent.effects.end()};
    player::fromJson(wire::toJson(sent.eventOverlay), status.eventOverlay);
    status.savedGame = withWholeCharacters(sent.savedGame.value_or(QString()).toUtf8());
    return status;
}

QString Fault::text() const
{
    if (file.isEmpty())
        return message;
    return line > 0 ? fill("%1:%2: %3", file, line, message) : fill("%1: %2", file, message);
}

} // namespace tsumiki
