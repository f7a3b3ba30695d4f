#include "Speaker.h"

#include "Mixer.h"

#include <QSettings>

namespace tsumiki {
namespace {

constexpr auto kVolumeSetting = "sound/volume";
constexpr auto kMutedSetting = "sound/muted";

} // namespace

Speaker::Speaker()
{
    setVolume(volume(), isMuted());
    m_worker.moveToThread(&m_thread);
    m_thread.start();
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
    silence();
}

void Speaker::load(const Project& project)
{
    QMetaObject::invokeMethod(&m_worker, [this, sounds = project.sounds(), assets = project.assets()] {
        for (const QString& problem : m_sounds.load(sounds, assets))
            Q_EMIT warned(problem);
        if (!m_sounds.isEmpty() && !m_mixer)
            m_mixer = Mixer::shared();
    });
}

void Speaker::play(const QString& effect)
{
    QMetaObject::invokeMethod(&m_worker, [this, effect] {
        if (const std::shared_ptr<const Sound> sound = m_sounds.soundOf(effect))
            m_mixer->play(sound, this);
    });
}

void Speaker::playMusic(const QString& effect)
{
    // To the mixer, the music has another owner than the effects.
    QMetaObject::invokeMethod(&m_worker, [this, effect] {
        if (m_mixer)
            m_mixer->stopAllOf(&m_sounds);
        if (const std::shared_ptr<const Sound> sound = m_sounds.soundOf(effect))
            m_mixer->play(sound, &m_sounds, true);
    });
}

void Speaker::stopAll()
{
    QMetaObject::invokeMethod(&m_worker, [this] { silence(); });
}

void Speaker::silence()
{
    if (!m_mixer)
        return;
    m_mixer->stopAllOf(this);
    m_mixer->stopAllOf(&m_sounds);
}

double Speaker::volume()
{
    return std::clamp(QSettings().value(kVolumeSetting, 0.8).toDouble(), 0.0, 1.0);
}

bool Speaker::isMuted()
{
    return QSettings().value(kMutedSetting).toBool();
}

void Speaker::setVolume(double volume, bool isMuted)
{
    QSettings settings;
    settings.setValue(kVolumeSetting, volume);
    settings.setValue(kMutedSetting, isMuted);
    // The square is near enough to how loudness is heard.
    Mixer::setGain(isMuted ? 0 : volume * volume);
}

} // namespace tsumiki
