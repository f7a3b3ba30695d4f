#include "core/saves/SavedHud.h"

#include "core/rules/Bars.h"

namespace tsumiki::core {
namespace {

struct SavedBar {
    Name name = {};
    /// Its `self`. Both are empty for the game's own events.
    Name home = {};
    Name subject = {};
    int seat = 0;
    /// The kind whose event it was, if any.
    Name kind = {};
    /// Of the action, and where that was.
    std::uint32_t checksum = 0;
    EventPlace event = {};
    int next = 0;
};

struct SavedBlock {
    int key = 0;
    std::int64_t bits = 0;
};

/// Every event that could have shown it.
std::vector<EventPlace> eventsForBar(const SavedBar& saved, const Run& run, const Blueprint& game,
                                     const SavedNames& names)
{
    const Subject subject = run.listener.subject;
    std::optional<int> kind = game.kindNamed(names.kind(saved.kind));
    if (!kind && subject > 0 && subject <= std::ssize(run.map->things))
        kind = game.kindNamed(run.map->things[subject - 1].kind);
    std::vector<EventPlace> places = run.home == kNoMap ? eventsOfGame(game) : eventsOf(game, *run.map, subject, kind);
    for (int event = 0; event < std::ssize(game.namedEvents); ++event)
        places.push_back({EventPlace::Named, 0, event});
    return places;
}

/// At the action of its name that is most like the saved one.
std::optional<Run> runForBar(const SavedBar& saved, const World& world, SavedNames& names)
{
    const std::optional<int> home = saved.home.empty() ? kNoMap : names.map(saved.home);
    const std::optional<Subject> subject = home && home != kNoMap ? names.subject(*home, saved.subject) : kMapItself;
    if (!home || !subject)
        return std::nullopt;
    Run run{.listener = {*subject, {}},
            .frame = {},
            .home = *home,
            .seat = std::clamp(saved.seat, 0, kMaxSeats - 1),
            .map = world.mapAt(*home)};
    const Blueprint& game = world.blueprint();
    std::optional<Run> best;
    std::tuple<bool, bool, bool> bestFit;
    for (const EventPlace& place : eventsForBar(saved, run, game, names)) {
        run.frame.event = run.listener.place = place;
        for (run.frame.next = 1; lastStepOf(game, run); ++run.frame.next) {
            const action::Bar* bar = barOf(game, run);
            if (!bar || bar->name != saved.name || !bar->value)
                continue;
            const std::tuple fit(checksumOf(*bar) == saved.checksum, place == saved.event,
                                 run.frame.next == saved.next);
            if (!best || fit > bestFit)
                std::tie(best, bestFit) = std::tie(run, fit);
        }
    }
    return best;
}

void restoreBars(World& world, const SavedGame& saved, SavedNames& names)
{
    std::vector<SavedBar> bars;
    FactLoader{saved}.each(u"bar", bars);
    std::map<Name, NamedValues> parameters;
    forEachFact(saved, u"barValue", [&](FactParts& parts) {
        Name bar;
        Name name;
        parts.read(bar, name);
        parts.read(parameters[bar][name]);
    });
    for (const SavedBar& bar : bars) {
        if (std::optional<Run> run = runForBar(bar, world, names)) {
            run->frame.parameters = parameters[bar.name];
            changeBars(world, *run, *barOf(world.blueprint(), *run));
        }
    }
}

} // namespace

void addFactsOfHud(SavedGame& saved, const World& world, SubjectNamesByMap& names)
{
    const Blueprint& game = world.blueprint();
    for (const Run& run : world.hud.bars) {
        const action::Bar* bar = barOf(game, run);
        if (!bar)
            continue;
        const EventPlace& event = run.frame.event;
        const bool hasHome = run.home != kNoMap;
        saved.push_back(factOf(u"bar",
                               SavedBar{.name = bar->name,
                                        .home = hasHome ? game.mapNames[run.home] : Name(),
                                        .subject = hasHome ? names.of(run.home).nameOf(run.listener.subject) : Name(),
                                        .seat = run.seat,
                                        .kind = event.owner == EventPlace::Kind ? game.kinds[event.index].name : Name(),
                                        .checksum = checksumOf(*bar),
                                        .event = event,
                                        .next = run.frame.next}));
        for (const auto& [name, value] : run.frame.parameters)
            saved.push_back(factOf(u"barValue", bar->name, name, value));
    }
    for (const auto& [map, blocks] : world.hud.explored.maps()) {
        Fact& fact = saved.emplace_back(factOf(u"explored", game.mapNames[map]));
        for (const auto& [key, bits] : blocks)
            appendTo(fact, SavedBlock{key, bits});
    }
    if (world.hud.titleTicks > 0)
        saved.push_back(factOf(u"mapTitle", world.hud.titleTicks));
}

void restoreHud(World& world, const SavedGame& saved, SavedNames& names)
{
    world.hud = HudState();
    restoreBars(world, saved, names);
    forEachFact(saved, u"explored", [&](FactParts& parts) {
        Name name;
        std::vector<SavedBlock> blocks;
        parts.read(name, blocks);
        if (const std::optional<int> map = names.map(name)) {
            for (const auto& [key, bits] : blocks)
                world.hud.explored.addBlock(*map, key, bits);
        }
    });
    FactLoader{saved}.one(u"mapTitle", world.hud.titleTicks);
    world.hud.titleTicks = std::clamp(world.hud.titleTicks, 0, kTitleTicks);
}

} // namespace tsumiki::core
