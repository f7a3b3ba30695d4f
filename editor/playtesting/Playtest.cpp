#include "editor/playtesting/Playtest.h"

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

Playtest::Playtest(Project project, playtest::SearchOptions options)
    : m_project(std::move(project)), m_options(std::move(options)), m_game(blueprintOf(m_project, m_project.startMap()))
{
}

Playtest::Outcome Playtest::run()
{
    if (!m_game->isSelfContained())
        return {.verdict = whatCannotBeFollowed(*m_game)};
    const auto search = std::make_shared<playtest::WinSearch>(m_game, m_options);
    {
        const std::scoped_lock lock(m_mutex);
        m_search = search;
        if (m_isCancelled)
            search->cancel();
    }
    Outcome outcome{search->run()};
    outcome.verdict = verdictOf(outcome.report, search->isCancelled());
    outcome.isWhole = !search->isCancelled();
    if (outcome.isWhole)
        outcome.findings = findingsOf(outcome.report, m_project, *m_game);

    const std::scoped_lock lock(m_mutex);
    m_trails = search->trails();
    m_search.reset();
    return outcome;
}

Replay Playtest::replayOf(const playtest::Route& route) const
{
    Replay replay{{{"seed", m_options.seed}}};
    core::World world = playtest::startOf(m_game, m_options.seed);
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
    Json missed = Json::array();
    for (const playtest::Missed& each : report.missed) {
        const core::Thing& thing = m_game->map(each.map)->things[each.thing];
        missed.push_back({{"map", nameOfMap(each.map)},
                          {"id", thing.id.empty() ? Json() : Json(QString::fromStdU16String(thing.id))},
                          {"kind", QString::fromStdU16String(thing.kind)}});
    }
    Json traps = Json::array();
    for (const auto& [wayIn, cells, hasCheckpoint] : report.traps)
        traps.push_back({{"map", nameOfMap(wayIn.map)},
                         {"row", wayIn.cell.row + 1},
                         {"column", wayIn.cell.column + 1},
                         {"cells", cells}});
    Json findings = Json::array();
    for (const Finding& finding : outcome.findings)
        findings.push_back(finding.text);
    return {{"won", outcome.isWon()}, {"ticks", report.win ? report.win->ticks() : 0},
            {"missed", missed},       {"searched", report.searched},
            {"traps", traps},         {"verdict", outcome.verdict},
            {"findings", findings}};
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
    return running && running->isWon();
}

qint64 Playtest::ticks() const
{
    const auto running = search();
    return running ? running->ticks() : 0;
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

QString Playtest::verdictOf(const playtest::Report& report, bool isCancelled) const
{
    if (report.win)
        return fill(Text::tr("It can be won. The run that was found takes %1 s."),
                    (report.win->ticks() + core::kTicksPerSecond - 1) / core::kTicksPerSecond);
    if (!report.hasPlayer)
        return Text::tr("There is nobody to play: the start map needs a walker whose role is Player 1.");
    if (isCancelled)
        return Text::tr("Cancelled before a way to win was found.");
    if (!report.hasGoal)
        return Text::tr("Nothing in this game wins it. Give a thing the touch “Win”, or an event that wins.");
    return fill(Text::tr("No way found in %1 s."), std::chrono::duration<double>(m_options.time).count());
}

} // namespace tsumiki
