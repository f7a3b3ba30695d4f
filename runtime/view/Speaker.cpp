#include "Speaker.h"

#include "Limits.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QSettings>

namespace tsumiki {
namespace {

constexpr auto kVolumeSetting = "sound/volume";
constexpr auto kMutedSetting = "sound/muted";
constexpr qint64 kLatencyMicroseconds = 60'000;

} // namespace

Speaker::Speaker()
{
    setVolume(volume(), isMuted());
    m_mixer->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_mixer, &QObject::deleteLater);
    m_thread.start();
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::load(const Project& project)
{
    QMetaObject::invokeMethod(m_mixer, [this, sounds = project.sounds(), assets = project.assets()] {
        decode(sounds, assets);
        if (!m_sounds.empty() && !std::exchange(m_hasTriedDevice, true))
            openDevice();
    });
}

void Speaker::play(const QString& effect)
{
    QMetaObject::invokeMethod(m_mixer, [this, effect] {
        if (const auto found = m_sounds.find(effect); found != m_sounds.end())
            m_mixer->play(found->second);
    });
}

void Speaker::stopAll()
{
    QMetaObject::invokeMethod(m_mixer, [this] { m_mixer->stopAll(); });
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
    m_mixer->setGain(isMuted ? 0 : static_cast<float>(volume * volume));
}

void Speaker::decode(const Json& sounds, const FileSet& assets)
{
    m_sounds.clear();
    std::map<QString, std::shared_ptr<const Sound>> byFile;
    qint64 room = limits::kAudioBytes;
    for (const auto& entry : sounds.items()) {
        const auto file = entry.value().get<QString>();
        if (!byFile.contains(file)) {
            Result<Sound> sound = assets.contains(file)
                ? decodeSound(assets.at(file), room)
                : failure(tr("there is no such file. Add it, or change meta.sounds."));
            if (!sound) {
                Q_EMIT warned(inFile(kAssetFolder + file)(sound.error()));
                continue;
            }
            room -= std::ssize(sound->samples) * qint64{sizeof(float)};
            byFile[file] = std::make_shared<const Sound>(std::move(*sound));
        }
        m_sounds[QString::fromStdString(entry.key())] = byFile[file];
    }
}

void Speaker::openDevice()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(Mixer::kRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* sink = new QAudioSink(device, format);
    // It must stop reading before the mixer goes.
    connect(
        &m_thread, &QThread::finished, sink, [sink] { delete sink; }, Qt::DirectConnection);
    sink->setBufferSize(format.bytesForDuration(kLatencyMicroseconds));
    sink->start(m_mixer);
}

} // namespace tsumiki
