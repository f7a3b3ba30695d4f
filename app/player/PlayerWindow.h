#pragma once

#include "desktop/audio/Speaker.h"
#include "desktop/render/GameView.h"
#include "desktop/session/Player.h"

namespace tsumiki {

/// The window of `tsumiki-player`: a game, or else a screen that asks for one.
class PlayerWindow : public GameView {
    Q_OBJECT

public:
    PlayerWindow();

    static std::unique_ptr<Session> sessionFor(const Project& project);
    /// `session` may have been warming up since before there was a window.
    void play(Project project, const QString& home, std::unique_ptr<Session> session,
              const std::optional<Replay>& replay = {});
    /// A game that cannot be opened is named in a notice, and leaves the present one as it is.
    void open(const QString& path);

Q_SIGNALS:
    void logged(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    void perform(player::Command command);
    void chooseAndOpen();
    /// For a game whose scripts have been refused.
    void offerUntrusted(const std::optional<Replay>& replay);
    void playAsPage(const QString& home);
    bool takeShortcut(const QKeyEvent& key);

    Speaker m_speaker;
    player::Overlay m_welcome;
    /// Until there is a game.
    std::unique_ptr<OverlayView> m_welcomeView;
    std::unique_ptr<Player> m_player;
    /// Someone who started the player by opening a game came for that game alone.
    bool m_offersOpen = false;
};

} // namespace tsumiki
