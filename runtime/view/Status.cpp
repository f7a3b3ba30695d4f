#include "Status.h"

#include "Choices.h"
#include "Result.h"

#include <algorithm>

namespace tsumiki {

Status readStatus(const Json& header)
{
    using enum core::Phase;
    const std::map<std::string, core::Phase> phases{
        {"warmup", Countdown}, {"countdown", Countdown}, {"play", Play}, {"break", Break}, {"over", Over}};
    const Json& look = header.at("look");
    Status status;
    status.phase = phases.at(header.at("phase"));
    status.tick = header.at("tick");
    status.step = header.at("step");
    status.countLeft = header.at("countLeft");
    if (!header.at("winner").is_null())
        status.winner = header["winner"] == "player1" ? 0 : 1;
    for (const int seat : {0, 1}) {
        status.wins[seat] = header.at("wins").value(roleOf(seat), 0);
        if (const Json& name = header.at("names").at(roleOf(seat)); !name.is_null())
            status.names[seat] = excerpt(name.get<QString>());
    }
    status.turn = header.at("turn") == 0 ? 0 : 1;
    status.score = header.value("score", QString());
    status.resultText = header.value("text", QString());
    status.saved = header.value("saved", QString()).toUtf8();
    status.look = core::Look{look.at("yaw"), look.at("pitch")}.normalised();
    status.turns = look.at("turns");
    status.usesMouseLook = header.at("mouseLook");
    status.hasCrosshair = header.at("crosshair");

    constexpr qsizetype longestLabel = 2000;
    for (const Json& label : header.at("labels"))
        status.labels.push_back(
            {label.at("text").get<QString>().left(longestLabel), std::clamp(label.at("anchor").get<int>(), 0, 8)});
    for (const Json& name : header.at("effects"))
        status.effects << name.get<QString>();
    return status;
}

QString Fault::text() const
{
    if (file.isEmpty())
        return message;
    return line > 0 ? fill("%1:%2: %3", file, line, message) : fill("%1: %2", file, message);
}

} // namespace tsumiki
