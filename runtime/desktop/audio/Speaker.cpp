#include "desktop/audio/Speaker.h"

#include "common/SizeLimits.h"
#include "desktop/audio/Mixer.h"
#include "project/storage/SameBytes.h"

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
    QMetaObject::invokeMethod(&m_worker, [this, project] {
        if (m_project.source != project.source || !areSameFiles(m_project.files, project.files))
            m_others.clear();
        m_project = project;
        m_otherEffects.clear();
        Dictionary<QString> banked;
        FileSet files;
        for (const auto& [effect, asset] : project.sounds()) {
            if (project.settings.budget == Budget::Large && effect == "sound:" + asset) {
                m_otherEffects[effect] = asset;
                continue;
            }
            banked[effect] = asset;
            if (const std::optional<QByteArray> file = project.file(kAssetFolder + asset))
                files[asset] = *file;
        }
        for (const QString& problem : m_sounds.load(banked, files))
            Q_EMIT warned(problem);
        if (!m_mixer && (!m_sounds.isEmpty() || !m_otherEffects.empty()))
            m_mixer = Mixer::shared();
    });
}

void Speaker::keep(const DecodedSounds& sounds)
{
    QMetaObject::invokeMethod(&m_worker, [this, sounds] { m_others = sounds; });
}

void Speaker::play(const QString& effect)
{
    QMetaObject::invokeMethod(&m_worker, [this, effect] {
        if (const std::shared_ptr<const Sound> sound = soundOf(effect))
            m_mixer->play(sound, this);
    });
}

void Speaker::playMusic(const player::MusicChange& tune)
{
    QMetaObject::invokeMethod(&m_worker, [this, tune] {
        const QString path = kAssetFolder + QString::fromStdString(tune.name);
        if (!m_mixer)
            m_mixer = Mixer::shared();
        if (!m_mixer->musicPlayer().play(m_project.file(path).value_or(QByteArray()), tune, this))
            Q_EMIT warned(
                inFile(path)(Text::tr("it is not a sound that can be played. Save it as WAV, Ogg Vorbis or MP3.")));
    });
}

void Speaker::stopAll()
{
    QMetaObject::invokeMethod(&m_worker, [this] { silence(); });
}

std::shared_ptr<const Sound> Speaker::soundOf(const QString& effect)
{
    const auto other = m_otherEffects.find(effect);
    if (other == m_otherEffects.end())
        return m_sounds.soundOf(effect);
    const auto [entry, isNew] = m_others.try_emplace(other->second);
    if (isNew) {
        const QString path = kAssetFolder + other->second;
        if (Result<Sound> sound = decodeSound(m_project.file(path).value_or(QByteArray()), limits::kAudioBytes))
            entry->second = std::make_shared<const Sound>(std::move(*sound));
        else
            Q_EMIT warned(inFile(path)(sound.error()));
    }
    return entry->second;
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
