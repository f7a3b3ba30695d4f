#include "editor/playtesting/Playtest.h"

#include "editor/playtesting/PlaytestCache.h"
#include "playtest/Guide.h"
#include "project/compile/Blueprints.h"

namespace tsumiki {
namespace {

QString whatCannotBeFollowed(const core::Blueprint& game)
{
    if (game.hasScript)
        return fill(Text::tr("The playtester cannot follow the rules in %1, so it says nothing about this game."),
                    kRulesFile);
    QStringList rigid;
    for (const core::Kind& kind : game.kinds) {
        if (kind.body == core::Body::Rigid)
            rigid << QString::fromStdU16String(kind.name);
    }
    return fill(Text::tr("The playtester cannot follow rigid bodies (%1), so it says nothing about this game."),
                rigid.join(", "));
}

} // namespace

Playtest::Playtest(Project project, playtest::SearchOptions options, PlaytestExtras extras)
    : m_project(std::move(project)),
      m_options(std::move(options)),
      m_extras(std::move(extras)),
      m_game(blueprintOf(m_project, m_project.startMap()))
{
}

Playtest::Outcome Playtest::run()
{
    if (!m_game->isSelfContained())
        return {.verdict = whatCannotBeFollowed(*m_game)};
    const bool remembers = !m_extras.home.isEmpty();
    playtest::KnownTracks known = remembers ? loadKnownTracks(m_extras.home, *m_game) : playtest::KnownTracks();
    Outcome outcome{searchWith(known)};
    const playtest::Report& report = outcome.report;
    m_seed = report.seed;
    outcome.verdict = verdictOf(report);
    if (remembers)
        remember(report, std::move(known));
    if (m_extras.estimatesDifficulty && report.win && !m_isCancelled) {
        auto hard
            = playtest::hardSpotsOf(playtest::startOf(m_game, m_seed), *report.win, [this] { return !m_isCancelled; });
        if (!m_isCancelled)
            outcome.hard = std::move(hard);
    }
    outcome.findings = findingsOf(report, outcome.hard.value_or(std::vector<playtest::HardSpot>()), m_project, *m_game);
    return outcome;
}

playtest::Report Playtest::searchWith(const playtest::KnownTracks& known)
{
    playtest::SearchOptions options = m_options;
    options.doorsSave = m_project.settings.meta.saving != Meta::Saving::Checkpoints;
    if (options.seed == known.askedSeed)
        options.seed = known.winningSeed;
    if (!known.win.empty() || !known.furthest.empty())
        options.guide = std::bind_front(&playtest::Guide::lead,
                                        std::make_shared<playtest::Guide>(std::vector{known.win, known.furthest}));
    const auto search = std::make_shared<playtest::WinSearch>(m_game, std::move(options));
    {
        const std::scoped_lock lock(m_mutex);
        m_search = search;
        if (m_isCancelled)
            search->cancel();
    }
    playtest::Report report = search->run();
    m_isWon = report.win.has_value();

    const std::scoped_lock lock(m_mutex);
    m_trails = search->trails();
    m_search.reset();
    return report;
}

void Playtest::remember(const playtest::Report& report, playtest::KnownTracks known) const
{
    const core::World start = playtest::startOf(m_game, report.seed);
    if (report.win)
        known = {.win = playtest::trackOf(start, *report.win), .askedSeed = m_options.seed, .winningSeed = report.seed};
    // One that was cut short may not have got back to where the last one was.
    else if (report.furthest && (!m_isCancelled || report.furthest->route.ticks() >= std::ssize(known.furthest)))
        known.furthest = playtest::trackOf(start, report.furthest->route);
    else
        return;
    keepKnownTracks(m_extras.home, known, *m_game);
}

Replay Playtest::replayOf(const playtest::Route& route) const
{
    Replay replay{{{"seed", m_seed}}};
    core::World world = playtest::startOf(m_game, m_seed);
    route.follow([&](const playtest::Gesture& gesture) { return playtest::perform(world, gesture, &replay.input); });
    // Whoever takes over at its end does not want its keys.
    replay.cutAt(route.ticks());
    replay.header["ticks"] = route.ticks();
    return replay;
}

Json Playtest::jsonOf(const Outcome& outcome) const
{
    const playtest::Report& report = outcome.report;
    const auto nameOfMap = [this](int map) {
        return map == core::kNoMap ? Json() : Json(QString::fromStdU16String(m_game->mapNames[map]));
    };
    const auto idOf = [this](int map, std::optional<int> thing) {
        const core::Name id = thing ? m_game->map(map)->things[*thing].id : core::Name();
        return id.empty() ? Json() : Json(QString::fromStdU16String(id));
    };
    const auto placeOf = [&](int map, core::Cell cell, const char* key, int value) {
        return Json{{"map", nameOfMap(map)}, {"row", cell.row + 1}, {"column", cell.column + 1}, {key, value}};
    };
    Json json{{"won", outcome.isWon()},        {"ticks", report.win ? report.win->ticks() : 0},
              {"seed", report.seed},           {"softLocks", Json::array()},
              {"missed", Json::array()},       {"untried", report.untried},
              {"unchecked", report.unchecked}, {"searched", report.searched},
              {"traps", Json::array()},        {"verdict", outcome.verdict},
              {"findings", Json::array()}};
    // The findings begin with these.
    for (std::size_t index = 0; index < report.softLocks.size(); ++index) {
        const playtest::Step& step = report.softLocks[index].step;
        json["softLocks"].push_back({{"map", nameOfMap(step.map)},
                                     {"id", idOf(step.map, step.thing)},
                                     {"finding", outcome.findings[index].text}});
    }
    for (const playtest::Missed& each : report.missed)
        json["missed"].push_back({{"map", nameOfMap(each.map)},
                                  {"id", idOf(each.map, each.thing)},
                                  {"kind", QString::fromStdU16String(m_game->map(each.map)->things[each.thing].kind)}});
    for (const playtest::Trap& trap : report.traps)
        json["traps"].push_back(placeOf(trap.wayIn.map, trap.wayIn.cell, "cells", trap.cells));
    for (const Finding& finding : outcome.findings)
        json["findings"].push_back(finding.text);
    if (m_extras.estimatesDifficulty)
        json["hard"] = Json::array();
    for (const playtest::HardSpot& spot : outcome.hard.value_or(std::vector<playtest::HardSpot>()))
        json["hard"].push_back(placeOf(spot.map, spot.cell, "success", spot.success));
    return json;
}

void Playtest::cancel()
{
    const std::scoped_lock lock(m_mutex);
    m_isCancelled = true;
    if (m_search)
        m_search->cancel();
}

bool Playtest::isWon() const
{
    const auto running = search();
    return running ? running->isWon() : m_isWon.load();
}

QString Playtest::activity() const
{
    const auto running = search();
    if (!isWon())
        return Text::tr("Looking for a way to win: %n minute(s) of play so far…", nullptr,
                        running ? static_cast<int>(running->ticks() / core::kTicksPerSecond / 60) : 0);
    if (!running)
        return Text::tr("It can be won. Estimating how hard that is…");
    return running->stage() == playtest::WinSearch::Stage::Checking
        ? Text::tr("It can be won. Looking for ways in which a player can ruin the game…")
        : Text::tr("It can be won. Looking for traps, and for what cannot be reached…");
}

core::Grid Playtest::trailOn(const QString& mapName) const
{
    const std::optional<int> map = m_game->mapNamed(mapName.toStdU16String());
    const std::scoped_lock lock(m_mutex);
    if (!map || (!m_search && m_trails.empty()))
        return {};
    const core::Heightmap& heights = m_project.maps.at(mapName).heights();
    core::Grid trail(heights.width(), heights.depth());
    const std::vector<std::vector<core::Cell>> live = m_search ? m_search->trails() : decltype(live)();
    for (const core::Cell cell : (m_search ? live : m_trails)[*map]) {
        if (trail.bounds().contains(cell))
            trail.set(cell, 1);
    }
    return trail;
}

std::shared_ptr<playtest::WinSearch> Playtest::search() const
{
    const std::scoped_lock lock(m_mutex);
    return m_search;
}

QString Playtest::verdictOf(const playtest::Report& report) const
{
    if (report.win) {
        const int seconds = (report.win->ticks() + core::kTicksPerSecond - 1) / core::kTicksPerSecond;
        return report.seed == m_options.seed
            ? fill(Text::tr("It can be won. The run that was found takes %1 s."), seconds)
            : fill(Text::tr("It can be won. The run that was found takes %1 s, and has the luck of seed %2."), seconds,
                   report.seed);
    }
    if (!report.hasPlayer)
        return Text::tr("There is nobody to play: the start map needs a walker whose role is Player 1.");
    if (m_isCancelled)
        return Text::tr("Cancelled before a way to win was found.");
    if (!report.hasGoal)
        return Text::tr("Nothing in this game wins it. Give a thing the touch “Win”, or an event that wins.");
    return fill(Text::tr("No way found in %1 s."), std::chrono::duration<double>(m_options.time).count());
}

} // namespace tsumiki
