#include "player/Presenter.h"

#include <algorithm>

// When saving, loading and the message log are offered.

namespace tsumiki::player {

bool Presenter::isInMatch() const
{
    return m_source == Source::People && (m_state == State::Playing || m_state == State::Paused)
        && !m_window.isInThePast();
}

bool Presenter::recordsRun() const
{
    const std::vector<Command>& offered = m_surroundings.commands;
    return m_source == Source::People && std::find(offered.begin(), offered.end(), Command::SaveMyRun) != offered.end();
}

void Presenter::offerSavesAndLog(std::vector<Command>& offered) const
{
    const bool mayBeSaved = m_lobby.game().mayBeSaved;
    if (m_savedGames.hasAny())
        offered.push_back(Command::Continue);
    if (m_savedGames.hasAny() || mayBeSaved)
        offered.push_back(Command::SavedGames);
    if (isInMatch() && (m_lobby.game().saving == Saving::Anywhere || m_savedGames.hasAny()))
        offered.push_back(Command::Save);
    if (!m_messageLog.isEmpty())
        offered.push_back(Command::Log);
}

std::optional<MessageBox> Presenter::messageBox() const
{
    if (m_menu.screen().kind == ScreenKind::MessageLog)
        return std::nullopt;
    std::optional<MessageBox> box = m_pager.box(m_state != State::Playing);
    if (!box || !takesInput())
        return box;
    box->logLabel = m_tr("Log");
    const bool isAtKeyboard = !m_devices.isPadInHand() && m_surroundings.device != Device::Phone;
    if (isAtKeyboard && opensLog(m_lobby.choices().keys.meaningOf(core::keyNamed("KeyL").value_or(0))))
        box->logLabel += "\n(L)";
    return box;
}

bool Presenter::opensLog(core::Key key) const
{
    const std::vector<int>& taken = m_lobby.game().eventKeys;
    return (key == core::keyNamed("KeyL") || key == core::keyNamed("PageUp"))
        && std::find(taken.begin(), taken.end(), key) == taken.end();
}

void Presenter::openLogOverMessage()
{
    if (m_state != State::Playing)
        return;
    setState(State::Paused);
    m_menu.open([this] { return m_messageLog.screen(m_tr, [this] { setPaused(false); }); });
    updateHud();
}

} // namespace tsumiki::player
