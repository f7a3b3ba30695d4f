#include "desktop/rewind/TimeMachine.h"

#include "desktop/rewind/Revision.h"

namespace tsumiki {

namespace {

constexpr std::chrono::milliseconds kLookAheadDelay{60};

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
    m_lookAheadTimer.setSingleShot(true);
    m_lookAheadTimer.setInterval(kLookAheadDelay);
    connect(&m_lookAheadTimer, &QTimer::timeout, this, &TimeMachine::lookAhead);
    adopt(std::move(session));
}

void TimeMachine::keepPast()
{
    m_seeker.keepPast();
    m_session->keepMaps();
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
        ticks = std::min(ticks, m_length - position());
    if (ticks > 0 && m_seeker.showsKeptMoment()) {
        m_seeker.needRulesAt(position());
        return seek(position());
    }
    m_seeker.run(*m_session, m_replay, {.ticks = ticks, .view = view, .follow = m_followed});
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
    m_lookAhead.reset();
    m_trace.forgetAfter(m_length);
    m_expected.clear();
    m_isRunStale = m_session->isBusy();
    // Or a frame that is on its way would be taken for the end of the recording, which pauses the game.
    if (m_isRunStale && m_cause == Cause::Recording)
        m_cause = Cause::Still;
    m_seeker.forgetAfter(*m_session, m_length);
    seek(m_length);
    if (m_followed)
        m_lookAheadTimer.start();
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
    m_lookAhead.reset();
    m_lookAheadTimer.start();
    Q_EMIT moved();
}

std::optional<int> TimeMachine::seekingAt() const
{
    return m_target ? std::optional(std::min(m_seeker.askedUntil(), *m_target)) : std::nullopt;
}

Replay TimeMachine::recording() const
{
    Replay replay = m_replay;
    replay.header["ticks"] = std::max(m_length, m_session->fault() ? m_seeker.askedUntil() : 0);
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
    connect(m_session.get(), &Session::soundsDecoded, this, &TimeMachine::soundsDecoded);
    connect(m_session.get(), &Session::inspected, this, &TimeMachine::inspected);
    connect(m_session.get(), &Session::logged, this,
            [this](Session::Level level, const QString& text, const Place& place) {
                // What the rules print on their way to a tick has been heard before.
                if (m_cause != Cause::Seek || place.file != kRulesFile)
                    Q_EMIT logged(level, text, place);
            });
    if (m_seeker.keepsPast())
        m_session->keepMaps();
    m_session->load(m_project);
}

void TimeMachine::begin(const Replay& replay, bool isWarmUp)
{
    if (m_session->fault())
        adopt(std::make_unique<Session>(Session::Mode::Play));
    m_replay = {replay.header, replay.input, replay.edits};
    m_expected = replay.hashes;
    m_length = replay.length();
    m_isWarmUp = isWarmUp;
    m_cause = Cause::Live;
    m_seeker.noteStart();
    m_isRunStale = false;
    m_trace = {};
    m_target.reset();
    m_lookAhead.reset();
    m_lookAheadTimer.start();
    Q_EMIT moved();
}

void TimeMachine::work()
{
    if (m_session->isBusy())
        return;
    m_isRunStale = false;
    if (!m_target)
        m_lastGood.clear();
    if (m_next)
        applyRevision(std::exchange(m_next, std::nullopt).value_or(Project()));
    if (m_target)
        return seekOn(*m_target);
    Q_EMIT settled();
    // After that, so that the next frame is asked for first.
    m_seeker.runBehind(*m_session, m_replay);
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
    if (revision.needsRules || m_isWarmUp)
        m_seeker.needRestart();
    m_session->revise(m_project);
    if (!revision.needsRules && (!revision.mapEdits || revision.mapEdits->empty()))
        return;
    if (revision.mapEdits && !m_isWarmUp)
        m_replay.addMapEdits(m_revisedAt, *revision.mapEdits);
    else
        m_replay.edits.clear();
    m_seeker.forgetAfter(*m_session, m_revisedAt);
    m_trace.forgetAfter(revision.needsRules ? 0 : m_revisedAt);
    m_expected.clear();
    m_lookAhead.reset();
    m_lookAheadTimer.start();
}

void TimeMachine::seekOn(int target)
{
    m_cause = Cause::Seek;
    if (m_session->fault()) {
        adopt(std::make_unique<Session>(Session::Mode::Play));
        m_seeker.needRestart();
    }
    const Seeker::Next next = m_seeker.headFor(*m_session, target);
    if (next == Seeker::Next::Wait)
        return;
    if (next == Seeker::Next::Restart && m_isWarmUp)
        m_session->warmUp(m_project, m_replay.header);
    else if (next == Seeker::Next::Restart)
        m_session->restartMatch(m_replay.beforeMapEdits(m_project), m_replay.header);

    const int ticks = m_seeker.strideToward(target);
    const bool arrives = m_seeker.position() + ticks == target;
    m_seeker.run(*m_session, m_replay,
                 {.ticks = ticks,
                  .view = arrives ? std::optional(m_view()) : std::nullopt,
                  .follow = m_followed,
                  .seeks = ticks > 0 || m_seeker.isFresh()},
                 target);
}

void TimeMachine::lookAhead()
{
    // Only the studio has a timeline to mark.
    if (!m_seeker.keepsPast() || m_length == 0 || (!m_followed && !isInThePast()))
        return;
    m_lookAhead = std::make_unique<Session>(Session::Mode::Simulate);
    m_lookedAheadTo = 0;
    connect(m_lookAhead.get(), &Session::traced, this, [this](const Trace& part) {
        m_lookedAheadTo = part.to;
        learn(part);
    });
    connect(m_lookAhead.get(), &Session::failed, this, [this](const Fault& fault) {
        m_trace.errors[m_lookedAheadTo + 1] = fault.text();
        Q_EMIT moved();
    });
    const Replay& replay = m_replay;
    m_lookAhead->startMatch(replay.beforeMapEdits(m_project), m_project.startMap(), replay.header);
    m_lookAhead->run({.ticks = m_length, .recorded = replay, .follow = m_followed, .seeks = true});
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
    const bool hasDrawn = m_seeker.noteTrace(part);
    if (m_isRunStale)
        return;
    if (m_cause == Cause::Live)
        m_length = std::max(m_length, part.to);
    if (m_cause == Cause::Seek && m_target) {
        if (hasDrawn && *m_target == m_seeker.askedUntil() && (part.to == *m_target || part.isOver))
            m_target.reset();
        else if (part.isOver)
            m_target = std::min(*m_target, part.to);
    }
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
        m_trace.errors[m_seeker.position() + 1] = fault.text();
        Q_EMIT moved();
        Q_EMIT failed(fault);
    }
    // Queued, because the session that is telling of the fault will be replaced.
    QMetaObject::invokeMethod(this, &TimeMachine::work, Qt::QueuedConnection);
}

} // namespace tsumiki
