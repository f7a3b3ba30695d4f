#include "core/saves/SavedRuns.h"

#include "core/saves/SavedMessages.h"
#include "core/saves/SavedPosition.h"

namespace tsumiki::core {
namespace {

/// In the order of `EventPlace::Owner`.
constexpr std::array<std::u16string_view, 6> kOwnerWords{u"map", u"material", u"kind", u"thing", u"named", u"game"};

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

/// The rest of a run, from the facts that follow its own.
struct RunDetails {
    int parent = 0;
    bool isRepeating = false;
    bool isJoining = false;
    /// By the places in `SavedRun::frames`. At 0 are its `lastVariables`, and at any other that frame's parameters.
    std::map<int, NamedValues> values = {};
};

/// Adds each different frame once.
class FrameList {
public:
    FrameList(SavedGame& saved, const Blueprint& game) : m_saved(saved), m_game(game) {}

    /// An action that `isUnderWay`, such as a message, is still to do, since one that the author has changed is done
    /// again.
    int add(const Run& run, const Run::Frame& frame, bool isUnderWay = false)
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
                         .marks = marksOf(*event, frame.next - (isUnderWay ? 1 : 0))};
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
    if (saved.owner == kOwnerWords[EventPlace::Game])
        return eventsOfGame(game);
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
    /// Whether the author may have changed what it is saying.
    bool hasNewWords = false;
};

/// One whose present event has other steps now waits rather than speaks, and then comes to its message again.
std::optional<FoundRun> runFor(const SavedRun& saved, RunDetails details, const std::vector<SavedFrame>& frames,
                               const World& world, SavedNames& names)
{
    const std::optional<int> home = saved.home.empty() ? kNoMap : names.map(saved.home);
    std::optional<Subject> subject = kMapItself;
    if (home && home != kNoMap)
        subject = names.subject(*home, saved.subject);
    if (!home || !subject || saved.frames.empty())
        return std::nullopt;
    Run run{.listener = {*subject, {.event = -1}},
            .frame = {},
            .state = Run::State::Waiting,
            .home = *home,
            .where = home == kNoMap ? world.mapIndex : names.map(saved.where).value_or(*home),
            .seat = std::clamp(saved.seat, 0, kMaxSeats - 1),
            .place = saved.place,
            .waitLeft = std::max(saved.waitLeft, 0),
            .hasSaved = saved.hasSaved,
            .parent = details.parent,
            .lastVariables = std::move(details.values[0]),
            .map = world.mapAt(*home)};
    const auto find = [&](int index) {
        return index >= 0 && index < std::ssize(frames)
            ? frameFor(frames[index], world.blueprint(), *run.map, *subject, names)
            : std::nullopt;
    };
    if (const std::optional<FoundFrame> first = find(saved.frames.front()))
        run.listener.place = first->frame.event;
    std::optional<FoundFrame> last;
    for (int place = 1; place < std::ssize(saved.frames); ++place) {
        last = find(saved.frames[place]);
        if (last)
            run.callers.emplace_back(last->frame).parameters = std::move(details.values[place]);
    }
    if (run.callers.empty())
        return std::nullopt;
    run.frame = run.callers.back();
    run.callers.pop_back();
    if (!last || !last->hasSameSteps)
        return FoundRun{run};
    run.voice = saved.voice;
    if (saved.isSpeaking)
        run.state = Run::State::Speaking;
    else if (details.isRepeating || details.isJoining)
        run.state = details.isRepeating ? Run::State::Repeating : Run::State::Joining;
    return FoundRun{run, !last->isUnchanged};
}

void addDetails(SavedGame& saved, const Run& run, int number)
{
    const bool isRepeating = run.state == Run::State::Repeating;
    const bool isJoining = run.state == Run::State::Joining;
    if (run.parent != 0 || isRepeating || isJoining)
        saved.push_back(factOf(u"runState", number, run.parent, isRepeating, isJoining));
    int place = 0;
    const auto add = [&](const NamedValues& values) {
        for (const auto& [name, value] : values)
            saved.push_back(factOf(u"runValue", number, place, name, value));
        ++place;
    };
    add(run.lastVariables);
    for (const Run::Frame& caller : run.callers)
        add(caller.parameters);
    add(run.frame.parameters);
}

/// By the runs' places among the saved ones.
std::map<int, RunDetails> detailsIn(const SavedGame& saved)
{
    std::map<int, RunDetails> details;
    forEachFact(saved, u"runState", [&](FactParts& parts) {
        int number = 0;
        parts.read(number);
        parts.read(details[number].parent, details[number].isRepeating, details[number].isJoining);
    });
    forEachFact(saved, u"runValue", [&](FactParts& parts) {
        int number = 0;
        int place = 0;
        Name name;
        parts.read(number, place, name);
        parts.read(details[number].values[place][name]);
    });
    return details;
}

/// No run is to wait for branches that are gone, and a branch whose parent has gone on is a run like any other.
void mendBranches(std::vector<Run>& runs)
{
    std::set<int> parents;
    std::set<int> joining;
    for (const Run& run : runs) {
        parents.insert(run.parent);
        if (run.state == Run::State::Joining)
            joining.insert(run.voice);
    }
    for (Run& run : runs) {
        if (run.state == Run::State::Joining && (run.voice == 0 || !parents.contains(run.voice)))
            run.state = Run::State::Waiting;
        if (!joining.contains(run.parent))
            run.parent = 0;
    }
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
    int count = 0;
    for (const Run& run : world.events.runs) {
        if ((run.home == kNoMap && !run.listener.place.isOfNoMap()) || run.where == kNoMap)
            continue;
        SavedRun each{.home = run.home == kNoMap ? Name() : game.mapNames[run.home],
                      .subject = run.home == kNoMap ? Name() : names.of(run.home).nameOf(run.listener.subject),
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
        each.frames.push_back(frames.add(run, run.frame, each.isSpeaking || run.state == Run::State::Repeating));
        saved.push_back(factOf(u"run", each));
        addDetails(saved, run, count++);
    }
    addFactsOfMessages(saved, world.dialogue);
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

    std::map<int, RunDetails> details = detailsIn(saved);
    std::map<int, Speaker> speakers;
    std::vector<Run>& runs = world.events.runs;
    for (int number = 0; number < std::ssize(listed); ++number) {
        std::optional<FoundRun> found = runFor(listed[number], std::move(details[number]), frames, world, names);
        if (!found)
            continue;
        if (found->run.state == Run::State::Speaking)
            speakers.try_emplace(found->run.voice, Speaker{runs.size(), found->hasNewWords});
        world.queue.busy.emplace(found->run.home, found->run.listener);
        runs.push_back(std::move(found->run));
    }
    mendBranches(runs);
    world.queue.started = {started.begin(), started.end()};
    restoreMessages(world, saved, speakers);
    return runs.size() == listed.size();
}

} // namespace tsumiki::core
