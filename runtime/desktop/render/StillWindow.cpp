#include "desktop/render/StillWindow.h"

#include "description/Describe.h"

namespace tsumiki {

StillWindow::StillWindow(const Session& session, QSize size, const StillScreen& screen)
    : StillWindow(session.project(), session.status(), size, screen)
{
}

StillWindow::StillWindow(const Project& project, player::Status status, QSize size, const StillScreen& screen)
    : StillWindow(describeGame(project, screen.surroundings.device.has_value(), screen.language), std::move(status),
                  size, screen)
{
}

StillWindow::StillWindow(const player::Description& game, player::Status status, QSize size, const StillScreen& screen)
    : m_looks(screen.looks),
      m_savedGame(status.savedGame),
      m_language(game),
      m_presenter(*this, screen.surroundings, game)
{
    // A picture is of a tick, and countdowns and breaks lie between ticks.
    status.countLeft = 0;
    status.isInBreak = false;
    if (!screen.showsMessage)
        status.eventOverlay.speech.reset();
    m_presenter.resize(size.width(), size.height());
    m_presenter.standStill();
    m_presenter.noteFrame(status, player::Cause::Still);
    m_presenter.showScreen(screen.kind, screen.slot.toStdString());
}

std::string StillWindow::translate(const std::string& english)
{
    return m_language.translate(english);
}

std::string StillWindow::load(player::StorageKey storageKey)
{
    if (storageKey == player::StorageKey::Choices)
        return player::printed({{"looks", m_looks}});
    return storageKey == player::StorageKey::SavedGame ? m_savedGame : std::string();
}

} // namespace tsumiki
