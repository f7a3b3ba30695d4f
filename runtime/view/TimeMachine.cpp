#include "TimeMachine.h"

#include "Revision.h"

namespace tsumiki {

namespace {

/// A seek goes this many ticks at a time, so that another can overtake it.
constexpr int kSeekStride = 1500;
constexpr std::chrono::milliseconds kScoutDelay{60};

std::optional<QByteArray> scriptIn(const Project& project, const QString& path)
{
    return project.files.contains(path) ? std::optional(project.files.at(path)) : std::nullopt;
}

void putScript(Project& project, const QString& path, const std::optional<QByteArray>& script)
{
    if (script)
        project.files[path] = *script;
    else
        project.files.erase(path);
}

} // namespace

TimeMachine::TimeMachine(Project project, std::unique_ptr<Session> session, std::function<View()> view)
    : m_project(std::move(project)), m_view(std::move(view))
{
    m_scoutTimer.setSingleShot(true);
    m_scoutTimer.setInterval(kScoutDelay);
    connect(&m_scoutTimer, &QTimer::timeout, this, &TimeMachine::scout);
    adopt(std::move(session));
}

void TimeMachine::warmUp(const Json& header)
{
    begin({header}, true);
    m_session->warmUp(m_project, header);
}

void TimeMachine::start(const Replay& replay)
{
    begin(replay, false);
    m_session->startMatch(replay.beforeMapEdits(m_project), m_project.startMap(), replay.header);
}

void TimeMachine::record(const core::InputEvents& input)
{
    m_replay.input.insert(m_replay.input.end(), input.begin(), input.end());
}

void TimeMachine::advance(int ticks, const View& view)
{
    m_cause = isInThePast() ? Cause::Recording : Cause::Live;
    if (isInThePast())
        ticks = std::min(ticks, m_length - m_position);
    m_askedUntil = m_position + ticks;
    m_session->run(
        {.ticks = ticks, .recorded = m_replay.between(m_position, m_askedUntil), .view = view, .follow = m_followed});
}

void TimeMachine::seek(int tick)
{
    m_target = std::clamp(tick, 0, m_length);
    Q_EMIT moved();
    work();
}

void TimeMachine::takeOver()
{
    m_length = position();
    m_replay.cutAt(m_length);
    m_recorder = Recorder(m_replay.header, !m_replay.input.empty());
    m_scout.reset();
    m_trace.forgetAfter(m_length);
    m_expected.clear();
    // Ticks that are already on their way still have the input that was dropped.
    m_mustRestart = m_session->isBusy();
    seek(m_length);
    if (m_followed)
        m_scoutTimer.start();
}

void TimeMachine::revise(Project project)
{
    m_next = std::move(project);
    work();
}

void TimeMachine::follow(const std::optional<Followed>& entity)
{
    if (std::exchange(m_followed, entity) == entity)
        return;
    m_trace.path.clear();
    m_scout.reset();
    m_scoutTimer.start();
    Q_EMIT moved();
}

Replay TimeMachine::recording() const
{
    Replay replay = m_replay;
    replay.header["ticks"] = std::max(m_length, m_session->fault() ? m_askedUntil : 0);
    replay.hashes = m_trace.hashes;
    return replay;
}

void TimeMachine::adopt(std::unique_ptr<Session> session)
{
    m_session = std::move(session);
    connect(m_session.get(), &Session::frameReady, this, [this] { Q_EMIT frameReady(m_cause); });
    connect(m_session.get(), &Session::settled, this, &TimeMachine::work);
    connect(m_session.get(), &Session::traced, this, &TimeMachine::onTrace);
    connect(m_session.get(), &Session::failed, this, &TimeMachine::onFault);
    connect(m_session.get(), &Session::inspected, this, &TimeMachine::inspected);
    connect(m_session.get(), &Session::logged, this,
            [this](Session::Level level, const QString& text, const Place& place) {
                // What the rules print on their way to a tick has been heard before.
                if (m_cause != Cause::Seek || place.file != kRulesFile)
                    Q_EMIT logged(level, text, place);
            });
    m_session->load(m_project);
}

void TimeMachine::begin(const Replay& replay, bool isWarmUp)
{
    if (m_session->fault())
        adopt(std::make_unique<Session>(Session::Mode::Play));
    m_recorder = Recorder(replay.header, !replay.input.empty());
    m_replay = {replay.header, replay.input, replay.edits};
    m_expected = replay.hashes;
    m_length = replay.length();
    m_isWarmUp = isWarmUp;
    m_cause = Cause::Live;
    m_position = 0;
    m_mustRestart = false;
    m_trace = {};
    m_target.reset();
    m_scout.reset();
    m_scoutTimer.start();
    Q_EMIT moved();
}

void TimeMachine::work()
{
    if (m_session->isBusy())
        return;
    if (!m_target)
        m_lastGood.clear();
    if (m_next)
        applyRevision(std::exchange(m_next, std::nullopt).value_or(Project()));
    if (m_target)
        seekOn();
    else
        Q_EMIT settled();
}

void TimeMachine::applyRevision(Project project)
{
    std::erase_if(m_refused, [&](const auto& script) { return scriptIn(project, script.first) != script.second; });
    for (const QString& path : {kRulesFile, kVisualFile}) {
        if (m_refused.contains(path))
            putScript(project, path, scriptIn(m_project, path));
        else if (!m_session->fault() && scriptIn(project, path) != scriptIn(m_project, path))
            m_lastGood.emplace(path, scriptIn(m_project, path));
    }
    const Revision revision(m_project, project);
    const bool isSame = project == m_project;
    m_project = std::move(project);
    Q_EMIT revised(m_refused.empty());
    if (isSame)
        return;

    m_target = m_revisedAt = position();
    m_mustRestart |= revision.needsRules || m_isWarmUp;
    if (revision.needsStage)
        m_session->load(m_project);
    if (!revision.needsRules && (!revision.mapEdits || revision.mapEdits->empty()))
        return;
    if (revision.mapEdits && !m_isWarmUp)
        m_replay.addMapEdits(m_revisedAt, *revision.mapEdits);
    else
        m_replay.edits.clear();
    m_trace.forgetAfter(revision.needsRules ? 0 : m_revisedAt);
    m_expected.clear();
    m_scout.reset();
    m_scoutTimer.start();
}

void TimeMachine::seekOn()
{
    const int target = position();
    const Replay& replay = m_replay;
    const bool restarts = std::exchange(m_mustRestart, false) || target < m_position || m_session->fault();
    m_cause = Cause::Seek;
    if (m_session->fault())
        adopt(std::make_unique<Session>(Session::Mode::Play));
    if (restarts) {
        m_position = 0;
        if (m_isWarmUp)
            m_session->warmUp(m_project, replay.header);
        else
            m_session->restartMatch(replay.beforeMapEdits(m_project), replay.header);
    }
    m_askedUntil = std::min(target, m_position + kSeekStride);
    m_isLastStride = m_askedUntil == target;
    m_session->run({.ticks = m_askedUntil - m_position,
                    .recorded = replay.between(m_position, m_askedUntil),
                    .view = m_isLastStride ? std::optional(m_view()) : std::nullopt,
                    .follow = m_followed,
                    .seeks = restarts || target > m_position});
}

void TimeMachine::scout()
{
    if (m_length == 0 || (!m_followed && !isInThePast()))
        return;
    m_scout = std::make_unique<Session>(Session::Mode::Simulate);
    m_scoutedTo = 0;
    connect(m_scout.get(), &Session::traced, this, [this](const Trace& part) {
        m_scoutedTo = part.to;
        learn(part);
    });
    connect(m_scout.get(), &Session::failed, this, [this](const Fault& fault) {
        m_trace.errors[m_scoutedTo + 1] = fault.text();
        Q_EMIT moved();
    });
    const Replay& replay = m_replay;
    m_scout->startMatch(replay.beforeMapEdits(m_project), m_project.startMap(), replay.header);
    m_scout->run({.ticks = m_length, .recorded = replay, .follow = m_followed, .seeks = true});
}

void TimeMachine::learn(const Trace& part)
{
    m_trace.adopt(part);
    if (const Result<> same = compareHashes(m_expected, part.hashes); !same) {
        m_expected.clear();
        Q_EMIT diverged(same.error());
    }
    Q_EMIT moved();
}

void TimeMachine::onTrace(const Trace& part)
{
    m_position = part.to;
    if (m_cause == Cause::Live && !m_mustRestart)
        m_length = std::max(m_length, m_position);
    if (m_cause == Cause::Seek && m_target && !m_mustRestart) {
        if (m_isLastStride && *m_target == m_askedUntil && (part.to == m_askedUntil || part.isOver))
            m_target.reset();
        else if (part.isOver)
            m_target = std::min(*m_target, part.to);
    }
    if (!m_mustRestart)
        learn(part);
}

void TimeMachine::onFault(const Fault& fault)
{
    if (auto lastGood = m_lastGood.extract(fault.file)) {
        m_refused[fault.file] = scriptIn(m_project, fault.file);
        putScript(m_project, fault.file, lastGood.mapped());
        m_target = m_revisedAt;
        Q_EMIT refused(fault);
    } else {
        m_target.reset();
        m_trace.errors[m_position + 1] = fault.text();
        Q_EMIT moved();
        Q_EMIT failed(fault);
    }
    // Queued, because the session that is telling of the fault will be replaced.
    QMetaObject::invokeMethod(this, &TimeMachine::work, Qt::QueuedConnection);
}

} // namespace tsumiki
