#include "player/Choices.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

/// Null for a name of nothing but spaces, Japanese ones included.
Json nameOrNull(const std::string& name)
{
    constexpr std::string_view wideSpace = "\u3000";
    std::string_view rest = name;
    while (rest.starts_with(' ') || rest.starts_with(wideSpace))
        rest.remove_prefix(rest.starts_with(' ') ? 1 : wideSpace.size());
    return rest.empty() ? Json() : Json(name);
}

} // namespace

Choices Choices::fromText(std::string_view text)
{
    const Json stored = parsed(text);
    Choices choices;
    fromJson(stored, choices);
    choices.keys = KeyBindings::from(memberOf(stored, "keys"));
    for (const auto& option : memberOf(stored, "options").items()) {
        if (option.value().is_number())
            fromJson(option.value(), choices.options[option.key()]);
    }
    for (const auto& slot : memberOf(stored, "looks").items()) {
        const Json& chosen = slot.value();
        for (const int forSeat : {0, 1})
            fromJson(chosen.is_object() ? memberOf(chosen, roleOf(forSeat)) : chosen,
                     choices.looks[slot.key()][forSeat]);
    }
    return choices;
}

std::string Choices::text() const
{
    Json stored = toJson(*this);
    stored["options"] = Json::object();
    for (const auto& [option, value] : options)
        stored["options"][option] = value;
    stored["looks"] = looksAsJson();
    stored["keys"] = keys.json();
    return printed(stored);
}

Choices Choices::fittedTo(const Description& game) const
{
    const bool hasOpponent = opponent >= kFriend && opponent < std::ssize(game.opponents);
    Choices fitted = *this;
    fitted.seat = seat >= 0 && seat < game.seats ? seat : 0;
    fitted.opponent = game.seats > 1 && hasOpponent ? opponent : 0;
    for (const core::Key key : game.pauseKeys)
        fitted.keys.bind(key, key);
    return fitted;
}

Json Choices::header(const Description& game) const
{
    Json header = Json::object();
    header["names"][roleOf(seat)] = nameOrNull(name);
    header["options"] = Json::object();
    for (const Option& option : game.options)
        header["options"][option.name] = valueOf(option);
    if (game.seats == 1)
        return header;

    header["seats"][roleOf(seat)] = "person";
    header["seats"][roleOf(1 - seat)] = opponent == kFriend ? "person" : "cpu";
    if (opponent == kFriend)
        header["names"][roleOf(1 - seat)] = nameOrNull(friendName);
    else
        header["opponent"] = opponent;
    return header;
}

Json Choices::looksAsJson() const
{
    Json json = Json::object();
    for (const auto& [slot, ids] : looks) {
        if (ids[0] == ids[1]) {
            json[slot] = ids[0];
            continue;
        }
        for (const int forSeat : {0, 1})
            json[slot][roleOf(forSeat)] = ids[forSeat];
    }
    return json;
}

double Choices::valueOf(const Option& option) const
{
    const auto chosen = options.find(option.name);
    return std::min(std::max(chosen == options.end() ? option.defaultValue : chosen->second, option.least),
                    option.most);
}

int Choices::wornIn(const Slot& slot, int forSeat) const
{
    const auto chosen = looks.find(slot.name);
    for (const std::string& id :
         {chosen == looks.end() ? slot.defaultValue : chosen->second[forSeat], slot.defaultValue}) {
        const auto found = std::find_if(slot.options.begin(), slot.options.end(),
                                        [&](const SlotOption& option) { return option.id == id; });
        if (found != slot.options.end())
            return static_cast<int>(found - slot.options.begin());
    }
    return slot.options.empty() ? -1 : 0;
}

void Choices::wear(const Slot& slot, int forSeat, const std::string& id)
{
    if (slot.owner)
        looks[slot.name].fill(id);
    else
        looks[slot.name][forSeat] = id;
}

void Choices::swapSeats()
{
    seat = 1 - seat;
    for (auto& [slot, ids] : looks)
        std::swap(ids[0], ids[1]);
}

} // namespace tsumiki::player
