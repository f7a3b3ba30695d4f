#pragma once

#include "desktop/session/Session.h"
#include "player/Presenter.h"

/// Between a session's values and those of `runtime/player`, which has no Qt.
namespace tsumiki {

/// In the application's language.
std::string translatePlayerText(const std::string& english);

/// The language that a game is played in.
class PlayedLanguage {
public:
    PlayedLanguage() = default;
    explicit PlayedLanguage(const player::Description& game);

    /// As a `View` has them.
    const QStringList& codes() const { return m_codes; }
    /// One of Tsumiki's own words. They go by the application's language in a game that has only one. Otherwise they
    /// are Japanese where the game is, and else English.
    std::string translate(const std::string& english) const;

private:
    QStringList m_codes;
    bool m_isChosen = false;
};

/// Those that the user reads, the best first: the last that they chose in a game, Tsumiki's, and the system's.
QStringList usersLanguages();
void rememberLanguage(const QString& code);

View viewOf(const player::FramePlan& plan, QSize size);

} // namespace tsumiki
