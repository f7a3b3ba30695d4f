#pragma once

#include "Mixer.h"
#include "Project.h"

#include <QThread>

namespace tsumiki {

/// Plays a game's `meta.sounds`. Decoding and the audio device live on a thread of their own, so neither delays a
/// frame. With no audio device it is silent.
class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker();
    ~Speaker() override;

    void load(const Project& project);
    /// Plays the sound of an effect, if it has one.
    void play(const QString& effect);
    void stopAll();

    /// From 0 to 1. Both are remembered for every game.
    static double volume();
    static bool isMuted();
    void setVolume(double volume, bool isMuted);

    Mixer& mixer() { return *m_mixer; }

Q_SIGNALS:
    void warned(const QString& text);

private:
    void openDevice();

    QThread m_thread;
    /// It and the members below belong to `m_thread`.
    Mixer* m_mixer = new Mixer;
    SoundBank m_sounds;
    bool m_hasTriedDevice = false;
};

} // namespace tsumiki
