#include "Choices.h"

#include "SavedData.h"
#include "Schema.h"

namespace tsumiki {

namespace {

constexpr auto kChoicesFolder = "choices";

Json slotOf(const Json& meta, const std::string& slot)
{
    return meta.value("looks", Json::object()).value(slot, Json::object());
}

} // namespace

bool Choices::areOffered(const Project& project)
{
    const Json meta = project.meta();
    return meta.value("seats", 1) > 1 || !meta.value("options", Json()).empty() || !meta.value("looks", Json()).empty();
}

Choices Choices::load(const Project& project)
{
    using namespace schema;
    const Json meta = project.meta();
    const Json stored = loadSavedData(project, kChoicesFolder);
    const Check check = object({{"seat", integer(0, 1)},
                                {"opponent", integer(kFriend, 9999)},
                                {"name", text()},
                                {"friendName", text()},
                                {"options", dictionary(number(-core::kMaxCoordinate, core::kMaxCoordinate))},
                                {"looks", dictionary(anything())}});
    if (!check(stored, {}))
        return {};
    return Choices{stored.value("seat", 0),
                   stored.value("opponent", 0),
                   stored.value("name", QString()),
                   stored.value("friendName", QString()),
                   stored.value("options", Json::object()),
                   stored.value("looks", Json::object())}
        .fittedTo(meta);
}

Choices Choices::fittedTo(const Json& meta) const
{
    const bool hasTwo = meta.value("seats", 1) > 1;
    Choices fitted = *this;
    fitted.seat = hasTwo ? seat : 0;
    fitted.opponent = hasTwo && opponent < std::ssize(meta.value("opponents", Json::array())) ? opponent : 0;
    return fitted;
}

Result<> Choices::store(const Project& project) const
{
    return storeSavedData(project,
                          toBytes({{"seat", seat},
                                   {"opponent", opponent},
                                   {"name", name},
                                   {"friendName", friendName},
                                   {"options", options},
                                   {"looks", looks}}),
                          kChoicesFolder);
}

Json Choices::header(const Json& meta) const
{
    const auto nameOrNull = [](const QString& text) { return text.trimmed().isEmpty() ? Json() : Json(text); };
    Json header{{"names", {{roleOf(seat), nameOrNull(name)}}}, {"options", Json::object()}};
    if (meta.value("seats", 1) > 1) {
        header["seats"] = {{roleOf(seat), "person"}, {roleOf(1 - seat), opponent == kFriend ? "person" : "cpu"}};
        if (opponent == kFriend)
            header["names"][roleOf(1 - seat)] = nameOrNull(friendName);
        else
            header["opponent"] = opponent;
    }
    const Json offered = meta.value("options", Json::object());
    for (const auto& each : offered.items())
        header["options"][each.key()] = option(meta, each.key());
    return header;
}

double Choices::option(const Json& meta, const std::string& optionName) const
{
    const Json& range = meta.at("options").at(optionName);
    const double least = range.value("min", -HUGE_VAL);
    return std::min(std::max(options.value(optionName, range.value("default", std::max(least, 0.0))), least),
                    range.value("max", HUGE_VAL));
}

int Choices::lookIndex(const Json& meta, const std::string& slot, int forSeat) const
{
    const Json offered = slotOf(meta, slot).value("options", Json::array());
    const Json chosen = looks.value(slot, Json());
    for (const Json& id : {chosen.is_object() ? chosen.value(roleOf(forSeat), Json()) : chosen,
                           slotOf(meta, slot).value("default", Json())}) {
        if (const auto found
            = std::find_if(offered.begin(), offered.end(), [&](const Json& each) { return each["id"] == id; });
            found != offered.end())
            return static_cast<int>(found - offered.begin());
    }
    return offered.empty() ? -1 : 0;
}

void Choices::setLook(const Json& meta, const std::string& slot, int forSeat, const Json& id)
{
    Json& chosen = looks[slot];
    if (slotOf(meta, slot).value("owner", "each") != "each")
        chosen = id;
    else
        (chosen.is_object() ? chosen : chosen = Json::object())[roleOf(forSeat)] = id;
}

void Choices::swapSeats()
{
    seat = 1 - seat;
    for (Json& chosen : looks) {
        if (chosen.is_object())
            chosen = {{"player1", chosen.value("player2", Json())}, {"player2", chosen.value("player1", Json())}};
    }
}

} // namespace tsumiki
