#include "Speaker.h"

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
        for (const QString& problem : m_sounds.load(sounds, assets))
            Q_EMIT warned(problem);
        if (!m_sounds.isEmpty() && !std::exchange(m_hasTriedDevice, true))
            openDevice();
    });
}

void Speaker::play(const QString& effect)
{
    QMetaObject::invokeMethod(m_mixer, [this, effect] {
        if (const std::shared_ptr<const Sound> sound = m_sounds.soundOf(effect))
            m_mixer->play(sound);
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
