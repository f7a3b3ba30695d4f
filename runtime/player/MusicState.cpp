#include "player/MusicState.h"

#include <cmath>
#include <utility>

namespace tsumiki::player {
namespace {

constexpr double kFadeBetweenTunes = 1;
/// Just enough not to click.
constexpr double kQuickFade = 0.03;
/// An edit while the game runs seeks to where it already is, which is not worth a skip in the music.
constexpr double kLeastJump = 1;

} // namespace

std::optional<MusicChange> MusicState::follow(const std::string& music, bool isHeard, double now)
{
    passTime(now);
    const bool isAnother = std::exchange(m_music, music) != music;
    if (isAnother)
        m_seconds = 0;
    const bool hasMoved = std::exchange(m_hasJumped, false) || isAnother;
    const bool wasPlaying = std::exchange(m_isPlaying, isHeard && !music.empty());
    if (wasPlaying == m_isPlaying && !(hasMoved && m_isPlaying))
        return std::nullopt;
    return MusicChange{m_isPlaying ? music : std::string(), m_seconds,
                       isAnother && wasPlaying ? kFadeBetweenTunes : kQuickFade};
}

void MusicState::seek(const std::string& music, double seconds, double now)
{
    passTime(now);
    if (m_isPlaying && music == m_music && std::abs(seconds - m_seconds) < kLeastJump)
        return;
    m_music = music;
    m_seconds = seconds;
    m_hasJumped = true;
}

void MusicState::noteSilence(double now)
{
    passTime(now);
    m_isPlaying = false;
}

void MusicState::passTime(double now)
{
    const double passed = now - std::exchange(m_then, now);
    m_seconds += m_isPlaying ? passed : 0;
}

} // namespace tsumiki::player
