#include "player/Soundtrack.h"

#include <utility>

namespace tsumiki::player {
namespace {

constexpr double kFadeAfterJingle = 0.6;
constexpr double kFadeOfCutJingle = 0.03;

double secondsIn(int ticks)
{
    return static_cast<double>(ticks) / core::kTicksPerSecond;
}

} // namespace

void Soundtrack::follow(const EventOverlay& wanted, Hearing hearing)
{
    const double now = m_window.seconds();
    const bool hadJingle = m_jingle.isPlaying;
    const bool hasJingle = followJingle(wanted, hearing != Hearing::Nothing);
    if (auto change = m_music.follow(wanted.music, hearing == Hearing::All && !hasJingle, now)) {
        if (hadJingle && !hasJingle)
            change->fade = kFadeAfterJingle;
        m_window.playMusic(*change);
    }
    if (auto change = m_ambient.follow(wanted.ambient, hearing == Hearing::All, now)) {
        change->channel = Channel::Ambient;
        m_window.playMusic(*change);
    }
}

void Soundtrack::seek(const EventOverlay& wanted)
{
    m_music.seek(wanted.music, secondsIn(wanted.musicAge), m_window.seconds());
}

void Soundtrack::stopAll()
{
    m_music.noteSilence(m_window.seconds());
    m_ambient.noteSilence(m_window.seconds());
    m_jingle.isPlaying = false;
    m_window.stopSounds();
}

void Soundtrack::reset()
{
    stopAll();
    m_music = MusicState();
    m_ambient = MusicState();
    m_jingle = Jingle();
}

bool Soundtrack::followJingle(const EventOverlay& wanted, bool isHeard)
{
    const bool isAnother = std::exchange(m_jingle.name, wanted.jingle) != wanted.jingle;
    if (isAnother)
        m_jingle.length = wanted.jingle.empty() ? 0 : m_window.secondsOf(wanted.jingle);
    const int age = std::max(wanted.jingleAge, 0);
    const bool hasBegunAgain = age < std::exchange(m_jingle.age, age) || isAnother;
    const bool isUnderWay = secondsIn(age) < m_jingle.length;
    const bool wasPlaying = std::exchange(m_jingle.isPlaying, isUnderWay && isHeard);
    if (m_jingle.isPlaying && (hasBegunAgain || !wasPlaying)) {
        // A frame may be a few ticks late, and the first note is not to be lost.
        const double from = hasBegunAgain && age <= core::kTicksPerSecond / 4 ? 0 : secondsIn(age);
        m_window.playMusic(
            {.name = wanted.jingle, .seconds = from, .channel = Channel::Jingle, .end = m_jingle.length});
    } else if (wasPlaying && !m_jingle.isPlaying) {
        m_window.playMusic({.fade = isUnderWay ? kFadeOfCutJingle : kFadeAfterJingle, .channel = Channel::Jingle});
    }
    return isUnderWay;
}

} // namespace tsumiki::player
