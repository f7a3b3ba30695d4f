#include "desktop/audio/Speaker.h"

#include "desktop/audio/Mixer.h"

#include <QSettings>

namespace tsumiki {
namespace {

constexpr auto kVolumeSetting = "sound/volume";
constexpr auto kMusicSetting = "sound/music";
constexpr auto kMutedSetting = "sound/muted";

} // namespace

Speaker::Speaker()
{
    setVolume(volume());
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
        m_assets = assets;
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

void Speaker::playMusic(const player::MusicChange& tune)
{
    QMetaObject::invokeMethod(&m_worker, [this, tune] {
        const auto file = m_assets.find(QString::fromStdString(tune.name));
        if (!m_mixer)
            m_mixer = Mixer::shared();
        if (!m_mixer->musicPlayer().play(file == m_assets.end() ? QByteArray() : file->second, tune, this))
            Q_EMIT warned(inFile(kAssetFolder + file->first)(
                Text::tr("it is not a sound that can be played. Save it as WAV, Ogg Vorbis or MP3.")));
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
    for (const player::Channel channel : {player::Channel::Music, player::Channel::Ambient, player::Channel::Jingle})
        m_mixer->musicPlayer().play({}, {.channel = channel}, this);
}

player::Volume Speaker::volume()
{
    const QSettings settings;
    const auto share = [&](const char* key) { return std::clamp(settings.value(key, 0.8).toDouble(), 0.0, 1.0); };
    return {share(kVolumeSetting), settings.value(kMutedSetting).toBool(), share(kMusicSetting)};
}

void Speaker::setVolume(player::Volume volume)
{
    QSettings settings;
    settings.setValue(kVolumeSetting, volume.level);
    settings.setValue(kMutedSetting, volume.isMuted);
    settings.setValue(kMusicSetting, volume.music);
    // The square is near enough to how loudness is heard.
    const double gain = volume.isMuted ? 0 : volume.level * volume.level;
    Mixer::setGains(gain, gain * volume.music * volume.music);
}

} // namespace tsumiki
