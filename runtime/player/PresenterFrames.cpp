#include "player/Presenter.h"

#include <algorithm>
#include <utility>

// When a frame is due, what is asked of the rules for it, and what is done with their answer.

namespace tsumiki::player {
namespace {

constexpr double kDoubleClickSeconds = 0.5;

} // namespace

std::optional<double> Presenter::waitForFrame(double refreshRate) const
{
    const bool asksForSave = m_savedGames.awaitsFacts() && isInMatch();
    if (m_state == State::Failed || (m_state == State::Paused && m_stepsOwed == 0 && !m_needsRedraw && !asksForSave))
        return std::nullopt;
    if (m_state == State::Paused)
        return 0;
    return std::max(m_lastAsked + m_clock.secondsBetweenFrames(refreshRate) - m_window.seconds(), 0.0);
}

FramePlan Presenter::planFrame(const std::optional<Lens>& lens)
{
    const double now = m_window.seconds();
    const double passed = now - std::exchange(m_lastAsked, now);
    if (m_state == State::Playing && now - m_stateSince > kDoubleClickSeconds)
        m_devices.forgetMenuClick();
    FrameClock::Step step{0, m_lastAlpha, 0};
    if (const int ticks = std::exchange(m_stepsOwed, 0); ticks > 0)
        step = {ticks, 1, static_cast<double>(ticks) / core::kTicksPerSecond};
    else if (isPausedByDeath())
        step = {0, 1, passed * m_speed};
    else if (m_state != State::Paused && m_status)
        step = m_clock.advance(passed * m_speed);

    FramePlan plan = planStill();
    plan.ticks = step.ticks;
    plan.alpha = m_lastAlpha = step.alpha;
    plan.seconds = step.seconds;
    plan.asksForSave = m_savedGames.awaitsFacts() && isInMatch();
    if (!m_status || m_window.isInThePast())
        return plan;

    if (m_lobby.game().turnsByKeys)
        m_devices.turnByKeys(passed);
    Recorder& recorder = m_devices.recorder();
    plan.mouseLook = MouseLook{recorder.look().yaw, recorder.look().pitch, m_status->turns};
    if (m_status->countLeft > 0 || m_status->isInBreak || isPausedByDeath()) {
        m_devices.forgetTaps();
    } else if (step.ticks > 0 && m_state != State::Start && m_state != State::Over) {
        recorder.setTurn(m_status->turn == 0 ? 0 : 1);
        // Through a crosshair the core finds the ray by itself.
        plan.input = m_devices.take(m_status->step, m_status->usesMouseLook ? std::nullopt : lens);
    }
    if (recordsRun())
        m_myRun.recording().noteInput(plan.input, std::min(m_status->step, core::kMaxCoordinate) + plan.ticks);
    return plan;
}

FramePlan Presenter::planStill()
{
    m_needsRedraw = false;
    m_lastAlpha = 1;
    return {.looks = m_lobby.choices().looksAsJson(), .preview = m_lobby.takePreview(), .talkKey = hints().talkKey()};
}

void Presenter::noteFrame(const Status& status, Cause cause)
{
    // Loading and seeking are not play: the match's time goes on from their frame.
    if (!m_status || cause == Cause::Seek)
        m_lastAsked = m_window.seconds();
    if (!m_status || status.turns != m_status->turns || cause != Cause::Live)
        m_devices.recorder().adoptLook({status.yaw, status.pitch});
    const bool hasOtherTexts = m_status
        && std::tie(m_status->resultText, m_status->first.name, m_status->second.name)
            != std::tie(status.resultText, status.first.name, status.second.name);
    const bool haveBelongingsChanged = !m_status || m_status->belongings != status.belongings;
    m_status = status;
    if (cause == Cause::Live && m_source == Source::People)
        keep(status);
    // The language has changed.
    if (hasOtherTexts && m_state == State::Over)
        m_menu.refresh();
    followHud(status, cause);
    updateDevices();
    updateHud();
    followFrameInMenu(haveBelongingsChanged);
    if (cause == Cause::Still)
        return;
    for (const std::string& effect : status.effects)
        m_window.playEffect(effect);
    if (cause == Cause::Seek)
        m_soundtrack.seek(status.eventOverlay);
    updateMusic();
    if (isPausedByDeath())
        return;

    const bool isWarmUp = m_source == Source::WarmUp || m_source == Source::WarmUpWithMenu;
    if (status.isOver)
        finish(cause);
    else if (m_state == State::Failed && isWarmUp)
        warmUp(m_source == Source::WarmUpWithMenu);
    else if (m_state == State::Over || m_state == State::Failed)
        setState(State::Paused);
    else if (cause == Cause::Recording && !m_window.isInThePast())
        pauseWithMenu();
}

void Presenter::noteCost(double scriptMilliseconds, double drawMilliseconds)
{
    m_clock.noteCost(std::max(scriptMilliseconds, drawMilliseconds));
    if (m_state != State::Paused)
        m_quality.noteDraw(drawMilliseconds);
}

} // namespace tsumiki::player
