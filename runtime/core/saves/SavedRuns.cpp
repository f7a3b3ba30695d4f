#include "core/saves/SavedRuns.h"

#include "core/saves/SavedPosition.h"

namespace tsumiki::core {
namespace {

/// In the order of `EventPlace::Owner`.
constexpr std::array<std::u16string_view, 5> kOwnerWords{u"map", u"material", u"kind", u"thing", u"named"};

/// One event, and how far it has got. Runs that are as far in the same event share one.
struct SavedFrame {
    Name owner;
    /// Of the kind or the named event.
    Name name;
    Name trigger;
    /// Its place among its owner's events.
    int index = 0;
    int next = 0;
    std::vector<Name> marks = {};
};

struct SavedRun {
    Name home;
    Name subject;
    Name where;
    int seat = 0;
    Vec3 place = {};
    bool isSpeaking = false;
    int waitLeft = 0;
    int voice = 0;
    bool hasSaved = false;
    /// Places among the saved frames: the event that began it, those that have run a named event, and the present one.
    std::vector<int> frames = {};
};

/// Adds each different frame once.
class FrameList {
public:
    FrameList(SavedGame& saved, const Blueprint& game) : m_saved(saved), m_game(game) {}

    /// A message is still to do, since one that the author has changed is shown again.
    int add(const Run& run, const Run::Frame& frame, bool isSpeaking = false)
    {
        const Event* event = eventAt(m_game, *run.map, frame.event);
        if (!event)
            return -1;
        const EventPlace& place = frame.event;
        const Name name = place.owner == EventPlace::Kind ? m_game.kinds[place.index].name
            : place.owner == EventPlace::Named            ? event->owner
                                                          : Name();
        SavedFrame saved{.owner = Name(kOwnerWords.at(place.owner)),
                         .name = name,
                         .trigger = wordOf(event->trigger),
                         .index = place.event,
                         .next = frame.next,
                         .marks = marksOf(*event, frame.next - (isSpeaking ? 1 : 0))};
        for (const int done : frame.done) {
            if (done >= 0 && done < std::ssize(saved.marks))
                markAsDone(saved.marks[done]);
        }
        const auto [entry, isNew] = m_places.try_emplace(factOf(u"frame", saved), static_cast<int>(m_places.size()));
        if (isNew)
            m_saved.push_back(entry->first);
        return entry->second;
    }

private:
    SavedGame& m_saved;
    const Blueprint& m_game;
    std::map<Fact, int> m_places;
};

/// The events that a saved frame may be of, now.
std::vector<EventPlace> candidatesFor(const SavedFrame& saved, const Blueprint& game, const Map& map, Subject subject,
                                      const SavedNames& names)
{
    std::vector<EventPlace> places;
    if (saved.owner == kOwnerWords[EventPlace::Named]) {
        for (int event = 0; event < std::ssize(game.namedEvents); ++event) {
            if (game.namedEvents[event].owner == saved.name)
                return {{EventPlace::Named, 0, event}};
            places.push_back({EventPlace::Named, 0, event});
        }
        return places;
    }
    // The author may have moved it from a thing to its kind, or back.
    std::optional<int> kind = game.kindNamed(names.kind(saved.name));
    if (!kind && subject > 0 && subject <= std::ssize(map.things))
        kind = game.kindNamed(map.things[subject - 1].kind);
    return eventsOf(game, map, subject, subject > 0 ? kind : std::nullopt);
}

struct FoundFrame {
    Run::Frame frame;
    bool isUnchanged = false;
    bool hasSameSteps = false;
};

/// In the event that is most like the saved one. One that has nothing in common with it must have its trigger.
std::optional<FoundFrame> frameFor(const SavedFrame& saved, const Blueprint& game, const Map& map, Subject subject,
                                   const SavedNames& names)
{
    std::optional<FoundFrame> best;
    std::tuple<bool, int, bool, bool> bestFit;
    for (const EventPlace& place : candidatesFor(saved, game, map, subject, names)) {
        const Event& event = *eventAt(game, map, place);
        Position position = positionIn(event, saved.marks);
        const bool isNamed = place.owner == EventPlace::Named;
        const bool isSameSort = isNamed ? event.owner == saved.name : wordOf(event.trigger) == saved.trigger;
        const bool isInPlace = kOwnerWords.at(place.owner) == saved.owner && place.event == saved.index;
        const bool isAlike = position.likeness >= std::ssize(saved.marks) || (isSameSort && position.likeness > 0);
        const std::tuple fit(position.isUnchanged, position.likeness, isSameSort, isInPlace);
        if (!(position.isUnchanged || isAlike || (isSameSort && (isInPlace || isNamed))) || (best && fit <= bestFit))
            continue;
        bestFit = fit;
        const int next = position.hasSameSteps ? std::max(saved.next, 0) : position.next;
        best = FoundFrame{.frame = {place, next, std::move(position.done)},
                          .isUnchanged = position.isUnchanged,
                          .hasSameSteps = position.hasSameSteps};
    }
    return best;
}

struct FoundRun {
    Run run;
    /// What it is saying, where the author may have changed that.
    std::optional<Speech> newSpeech = {};
};

std::optional<Speech> speechOf(const Step* step)
{
    const auto* talk = step ? std::get_if<action::Talk>(&step->action) : nullptr;
    if (!talk)
        return std::nullopt;
    return std::visit([](const auto& each) { return each.speech(); }, *talk);
}

/// One whose present event has other steps now waits rather than speaks, and then comes to its message again.
std::optional<FoundRun> runFor(const SavedRun& saved, const std::vector<SavedFrame>& frames, const World& world,
                               SavedNames& names)
{
    const std::optional<int> home = names.map(saved.home);
    const std::optional<Subject> subject = home ? names.subject(*home, saved.subject) : std::nullopt;
    if (!home || !subject || saved.frames.empty())
        return std::nullopt;
    Run run{.listener = {*subject, {.event = -1}},
            .frame = {},
            .state = Run::State::Waiting,
            .home = *home,
            .where = names.map(saved.where).value_or(*home),
            .seat = std::clamp(saved.seat, 0, kMaxSeats - 1),
            .place = saved.place,
            .waitLeft = std::max(saved.waitLeft, 0),
            .hasSaved = saved.hasSaved,
            .map = world.mapAt(*home)};
    const auto find = [&](int index) {
        return index >= 0 && index < std::ssize(frames)
            ? frameFor(frames[index], world.blueprint(), *run.map, *subject, names)
            : std::nullopt;
    };
    if (const std::optional<FoundFrame> first = find(saved.frames.front()))
        run.listener.place = first->frame.event;
    std::optional<FoundFrame> last;
    for (auto index = saved.frames.begin() + 1; index != saved.frames.end(); ++index) {
        last = find(*index);
        if (last)
            run.callers.push_back(last->frame);
    }
    if (run.callers.empty())
        return std::nullopt;
    run.frame = run.callers.back();
    run.callers.pop_back();
    if (!last || !last->hasSameSteps)
        return FoundRun{run};
    run.voice = saved.voice;
    if (!saved.isSpeaking)
        return FoundRun{run};
    run.state = Run::State::Speaking;
    return FoundRun{run, last->isUnchanged ? std::nullopt : speechOf(lastStepOf(world.blueprint(), run))};
}

bool callsScript(const Blueprint& game, const Event& event, std::set<int>& namedEventsSeen)
{
    return std::any_of(event.steps.begin(), event.steps.end(), [&](const Step& step) {
        const Influence influence = influenceOf(step.action);
        const std::optional<int> named = influence.runs.empty() ? std::nullopt : game.eventNamed(influence.runs);
        return influence.callsScript
            || (named && namedEventsSeen.insert(*named).second
                && callsScript(game, game.namedEvents[*named], namedEventsSeen));
    });
}

/// Of the present map's `start` events that are not to run again. A script begins anew, so those that call it are.
std::set<std::uint32_t> startedEventsOf(const World& world)
{
    std::set<std::uint32_t> fingerprints;
    for (const Listener& listener : world.queue.triggers->starting()) {
        const Event& event = *eventAt(world.blueprint(), world.map(), listener.place);
        if (std::set<int> seen; !world.blueprint().hasScript || !callsScript(world.blueprint(), event, seen))
            fingerprints.insert(event.fingerprint);
    }
    return fingerprints;
}

} // namespace

void addFactsOfRuns(SavedGame& saved, const World& world, SubjectNamesByMap& names)
{
    const Blueprint& game = world.blueprint();
    saved.push_back(factOf(u"started", startedEventsOf(world)));
    FrameList frames(saved, game);
    for (const Run& run : world.events.runs) {
        if (run.home == kNoMap || run.where == kNoMap)
            continue;
        SavedRun each{.home = game.mapNames[run.home],
                      .subject = names.of(run.home).nameOf(run.listener.subject),
                      .where = game.mapNames[run.where],
                      .seat = run.seat,
                      .place = run.place,
                      .isSpeaking = run.state == Run::State::Speaking,
                      .waitLeft = run.waitLeft,
                      .voice = run.voice,
                      .hasSaved = run.hasSaved,
                      .frames = {frames.add(run, {run.listener.place})}};
        for (const Run::Frame& caller : run.callers)
            each.frames.push_back(frames.add(run, caller));
        each.frames.push_back(frames.add(run, run.frame, each.isSpeaking));
        saved.push_back(factOf(u"run", each));
    }
    for (const Dialogue::Message& message : world.dialogue.messages())
        saved.push_back(factOf(u"message", message.run, message.chosen, message.age, message.speech));
}

bool restoreRuns(World& world, const SavedGame& saved, SavedNames& names)
{
    std::vector<SavedFrame> frames;
    std::vector<SavedRun> listed;
    std::vector<std::uint32_t> started;
    FactLoader loader{saved};
    loader.each(u"frame", frames);
    loader.each(u"run", listed);
    loader.one(u"started", started);

    // By voice. A script's messages have the voice 0.
    std::map<int, std::optional<Speech>> speaking{{0, std::nullopt}};
    std::vector<Run>& runs = world.events.runs;
    for (const SavedRun& each : listed) {
        std::optional<FoundRun> found = runFor(each, frames, world, names);
        if (!found)
            continue;
        if (found->run.state == Run::State::Speaking)
            speaking.emplace(found->run.voice, std::move(found->newSpeech));
        world.queue.busy.emplace(found->run.home, found->run.listener);
        runs.push_back(std::move(found->run));
    }
    world.queue.started = {started.begin(), started.end()};

    forEachFact(saved, u"message", [&](FactParts& parts) {
        Dialogue::Message message;
        parts.read(message.run, message.chosen, message.age, message.speech);
        const auto speaker = speaking.find(message.run);
        if (speaker == speaking.end())
            return;
        if (const std::optional<Speech>& speech = speaker->second)
            message.speech = world.variables.filledIn(*speech);
        const int lastChoice = std::max(static_cast<int>(message.speech.choices.size()) - 1, 0);
        message.chosen = std::clamp(message.chosen, 0, lastChoice);
        message.age = std::max(message.age, 0);
        world.dialogue.add(std::move(message));
    });
    return runs.size() == listed.size();
}

} // namespace tsumiki::core
