#include "core/rules/Doors.h"
#include "core/rules/Encounters.h"
#include "core/rules/Following.h"
#include "core/rules/Outcomes.h"
#include "core/rules/Stats.h"
#include "core/rules/Things.h"
#include "core/saves/Saving.h"
#include "core/wasm/Interface.h"
#include "core/wasm/JsonWriting.h"

namespace tsumiki::core::wasm {

namespace {

Name jsonOfMessage(const Dialogue::Message& message)
{
    return objectOf({{u"text", jsonOfWords(message.speech.text)},
                     {u"name", jsonOfWords(message.speech.name)},
                     {u"face", jsonOf(message.speech.face)},
                     {u"choices", arrayOf(message.speech.choices, jsonOfWords)},
                     {u"chosen", numeralOf(message.chosen)},
                     {u"age", numeralOf(message.age)},
                     {u"isCredits", message.isCredits ? u"true" : u"false"},
                     {u"isTyped", message.isTyped ? u"true" : u"false"}});
}

/// Of the entities that are not drawn just as their kinds are.
Name jsonOfLookOverrides()
{
    const Entities& entities = world->entities;
    std::map<int, std::vector<std::pair<Name, Name>>> bySlot;
    const auto add = [&](std::optional<int> slot, const LookOverride& lookOverride) {
        if (slot && !lookOverride.look.empty())
            bySlot[*slot].emplace_back(u"look", jsonOf(lookOverride.look));
        if (slot && !lookOverride.clip.empty())
            bySlot[*slot].emplace_back(u"clip", jsonOf(lookOverride.clip));
    };
    for (const auto& [subject, thingState] : world->memory.of(world->mapIndex).things) {
        if (!thingState.lookOverride.look.empty() || !thingState.lookOverride.clip.empty())
            add(core::slotOf(*world, subject), thingState.lookOverride);
    }
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        const PresentationState::Part& part = world->presentation.parts[seat];
        const bool isPlain = !part.isHidden && part.lookOverride.look.empty() && part.lookOverride.clip.empty();
        const std::optional<int> slot = isPlain ? std::nullopt : ownPlayerOf(entities, seat);
        if (!slot)
            continue;
        add(slot, part.lookOverride);
        if (part.isHidden)
            bySlot[*slot].emplace_back(u"isHidden", u"true");
    }
    for (const auto& [slot, fighter] : world->fights.fighters) {
        if (entities.holds(slot, fighter.id) && fighter.swing > 0)
            bySlot[slot].emplace_back(u"swing", numeralOf(fighter.swing));
        if (entities.holds(slot, fighter.id) && fighter.flinch > 0)
            bySlot[slot].emplace_back(u"flinch", numeralOf(fighter.flinch));
    }
    return arrayOf(bySlot, [&](const auto& each) {
        return arrayOf({numeralOf(entities.at(Column::Id, each.first)), objectOf(each.second)});
    });
}

Name jsonOfPicture(const ShownPicture& picture)
{
    const PicturePose pose = picture.pose();
    return objectOf({{u"name", jsonOf(picture.name)},
                     {u"number", numeralOf(picture.number)},
                     {u"x", numeralOf(pose.x)},
                     {u"y", numeralOf(pose.y)},
                     {u"size", numeralOf(pose.size)},
                     {u"opacity", numeralOf(pose.opacity)}});
}

Name jsonOfWeather(const EventWeather& weather)
{
    if (!weather.isSet)
        return u"null";
    constexpr std::array names{u"none", u"rain", u"snow"};
    return objectOf({{u"falling", jsonOf(names[static_cast<std::size_t>(weather.falling)])},
                     {u"isOfThisMap", weather.isOfThisMap ? u"true" : u"false"}});
}

Name jsonOfEmote(const std::pair<const int, ShownEmote>& each)
{
    return arrayOf(
        {numeralOf(each.first), objectOf({{u"name", jsonOf(each.second.name)}, {u"age", numeralOf(each.second.age)}})});
}

} // namespace

/// All that the events have brought about, as it is to be shown.
EXPORT const int* events()
{
    std::vector<std::pair<Name, Name>> variables;
    for (const auto& [name, value] : world->variables.all())
        variables.emplace_back(name, jsonOfValue(value));
    std::vector<std::pair<Name, Name>> equipped;
    equipped.reserve(world->equipment.bySlot.size());
    for (const auto& [slot, item] : world->equipment.bySlot)
        equipped.emplace_back(slot, jsonOf(item));
    const PresentationState& presentation = world->presentation;
    const Vec3& focus = presentation.focusPoint;
    const bool hasMap = world->mapIndex != kNoMap;
    const Dialogue::Message* message = world->dialogue.shown();
    return listOfAll(objectOf({{u"vars", objectOf(variables)},
                               {u"map", hasMap ? jsonOf(world->blueprint().mapNames[world->mapIndex]) : u"null"},
                               {u"music", jsonOf(presentation.music)},
                               {u"musicAge", numeralOf(presentation.musicAge())},
                               {u"ambient", jsonOf(presentation.ambient)},
                               {u"jingle", jsonOf(presentation.jingle)},
                               {u"jingleAge", numeralOf(presentation.jingleAge)},
                               {u"pictures", arrayOf(presentation.pictures.shown, jsonOfPicture)},
                               {u"darkness", numeralOf(presentation.darkness.value())},
                               {u"tint", numeralOf(presentation.tint.colour().packed())},
                               {u"tintStrength", numeralOf(presentation.tint.strength.value())},
                               {u"weather", jsonOfWeather(presentation.weather)},
                               {u"emotes", arrayOf(presentation.emotes, jsonOfEmote)},
                               {u"isInScene", isInScene(*world) ? u"true" : u"false"},
                               {u"message", message && !message->isShop ? jsonOfMessage(*message) : u"null"},
                               {u"equipped", objectOf(equipped)},
                               {u"lookOverrides", jsonOfLookOverrides()},
                               {u"focus", arrayOf({numeralOf(focus.x), numeralOf(focus.y), numeralOf(focus.z)})},
                               {u"pull", numeralOf(presentation.pullShare())},
                               {u"shake", numeralOf(presentation.shake)},
                               {u"fade", numeralOf(presentation.fade)}}));
}

/// As a text's `clock` has it.
EXPORT const int* clockOfTicks(double ticks)
{
    return listOfAll(clockText(static_cast<std::int64_t>(std::clamp<double>(ticks, -kMaxCoordinate, kMaxCoordinate))));
}

/// The health that a seat's entity has left and has in all, and the id of what it could talk to, or 0.
EXPORT const int* standingOfSeat(int seat)
{
    const Entities& entities = world->entities;
    const std::optional<int> player = core::playerOf(world->entities, seat);
    if (!player)
        return list({0, 0, 0});
    const std::optional<int> other
        = world->dialogue.shown() || isInScene(*world) ? std::nullopt : whoWouldTalkTo(*world, *player);
    // A companion would always have one.
    const bool hasBubble = other && !isCompanion(*world, *other);
    return list(
        {healthOf(*world, *player), maxHealthOf(*world, *player), hasBubble ? entities.at(Column::Id, *other) : 0});
}
/// The health and the own variables of the first `most` of `allRows`.
EXPORT const int* standingOfOldest(int most)
{
    const Entities& entities = world->entities;
    std::vector<int> slots = entities.slotsByAge();
    slots.resize(std::min<std::size_t>(slots.size(), most));
    const auto jsonOfVariable = [](const auto& each) {
        return arrayOf({jsonOf(each.first), jsonOfValue(each.second)});
    };
    return listOfAll(arrayOf(slots, [&](int slot) {
        const Subject thing = entities.at(Column::Thing, slot);
        const ThingState nothing;
        const ThingState& state = entities.isPlayed(slot) ? world->memory.ofSeat(entities.at(Column::Seat, slot))
            : thing == kMapItself                         ? nothing
                                                          : thingStateOf(*world, thing);
        NamedValues variables = state.variables;
        if (const Thing* placed = placedThing(*world, thing))
            variables.insert(placed->variables.begin(), placed->variables.end());
        return objectOf({{u"health", numeralOf(healthOf(*world, slot))},
                         {u"maxHealth", numeralOf(maxHealthOf(*world, slot))},
                         {u"variables", arrayOf(variables, jsonOfVariable)}});
    }));
}
EXPORT bool isStill()
{
    return world->isStill;
}

/// What the latest tick has done, or null where that is nothing.
EXPORT const int* eventLog()
{
    const EventLog& eventLog = world->queue.log;
    if (eventLog.begun.empty() && eventLog.changed.empty())
        return nullptr;
    std::vector<Name> begun;
    for (const auto& [map, place] : eventLog.begun) {
        const std::shared_ptr<const Map> home = world->mapAt(map);
        begun.push_back(
            arrayOf({jsonOf(eventAt(world->blueprint(), *home, place)->owner),
                     jsonOf(Name(1, u'/').append(numeralOf(place.owner == EventPlace::Named ? 0 : place.event)))}));
    }
    return listOfAll(objectOf({{u"begun", arrayOf(begun)}, {u"changed", arrayOf(eventLog.changed, jsonOf)}}));
}

/// The owner and the path of each action that a run is waiting at.
EXPORT const int* waitingActions()
{
    std::set<Name> places;
    for (const Run& run : world->events.runs) {
        if (const Step* step = lastStepOf(world->blueprint(), run);
            step && !step->path.empty() && run.where == world->mapIndex)
            places.insert(
                arrayOf({jsonOf(eventAt(world->blueprint(), *run.map, run.frame.event)->owner), jsonOf(step->path)}));
    }
    return listOfAll(arrayOf({places.begin(), places.end()}));
}

/// Likewise, of the one that is being performed, if any.
EXPORT const int* activeActions()
{
    std::vector<Name> places;
    const std::optional<Run>& run = world->queue.active;
    if (const Step* step = run ? lastStepOf(world->blueprint(), *run) : nullptr) {
        const EventPlace& place = run->frame.event;
        // The steps that join blocks have no path of their own.
        const Name ofEvent = u'/' + numeralOf(place.owner == EventPlace::Named ? 0 : place.event);
        places.push_back(arrayOf({jsonOf(eventAt(world->blueprint(), *run->map, place)->owner),
                                  jsonOf(step->path.empty() ? ofEvent : step->path)}));
    }
    return listOfAll(arrayOf(places));
}

EXPORT bool isFitToSave()
{
    return core::isFitToSave(*world);
}
EXPORT const int* savedGame()
{
    return listOfAll(arrayOf(core::savedGameOf(*world), [](const Fact& fact) { return arrayOf(fact, jsonOf); }));
}

/// Of the present map's things, in order.
EXPORT const int* thingIds()
{
    return listOfAll(arrayOf(world->map().things, [](const Thing& thing) { return jsonOf(thing.id); }));
}

// A script's part. Each takes the passed text.

/// -1 where it is not in the world.
EXPORT int slotOfId()
{
    return slotOf(*world, thingWithId(*world, passedText())).value_or(-1);
}
EXPORT double variable()
{
    return static_cast<double>(world->variables[passedText()]);
}
/// Null unless it holds a text.
EXPORT const int* variableText()
{
    const auto* text = std::get_if<Name>(world->variables.valueOf(passedText()));
    return text ? listOfAll(*text) : nullptr;
}
EXPORT void setVariable(double value)
{
    core::setVariable(*world, passedText(), static_cast<std::int64_t>(value), observer());
}
EXPORT void playMusic()
{
    world->presentation.music = passedText();
}

// These take stacked texts.

/// The face, and then for each language its code, the text and the name. Returns false where too many are waiting.
EXPORT bool say()
{
    const std::vector<Name> texts = takeTexts();
    if (world->dialogue.count() >= kMaxWaitingMessages)
        return false;
    Speech speech{.face = texts[0]};
    for (std::size_t at = 1; at + 2 < texts.size(); at += 3) {
        speech.text.set(texts[at], texts[at + 1]);
        speech.name.set(texts[at], texts[at + 2]);
    }
    world->dialogue.add({filledIn(speech, Scope(world->variables, world->random))});
    return true;
}
/// The variable, and its text.
EXPORT void setVariableText()
{
    const std::vector<Name> texts = takeTexts();
    core::setVariable(*world, texts[0], texts[1], observer());
}
/// The map, and the thing to arrive at.
EXPORT void go()
{
    const std::vector<Name> texts = takeTexts();
    enterMap(*world, texts[0], texts[1], observer());
}

/// What a `Cue::Call` is for: the slots of the thing and of the player, and then the function's name.
EXPORT const int* pendingCall()
{
    const ScriptCall& call = world->queue.call;
    std::vector<int> parts{call.thing, call.player};
    parts.insert(parts.end(), call.function.begin(), call.function.end());
    return listOfAll(parts);
}

} // namespace tsumiki::core::wasm
