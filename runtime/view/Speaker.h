#pragma once

#include "Project.h"
#include "Sound.h"

#include <QThread>

namespace tsumiki {

class Mixer;

/// Plays a game's sounds and its music. Decoding and the audio device live on a thread of their own, so neither delays
/// a frame. With no audio device it is silent.
class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker();
    ~Speaker() override;

    void load(const Project& project);
    /// Plays the sound of an effect, if it has one.
    void play(const QString& effect);
    /// Loops it, in place of the one before.
    void playMusic(const QString& effect);
    void stopAll();

    /// From 0 to 1. Both are remembered for every game.
    static double volume();
    static bool isMuted();
    static void setVolume(double volume, bool isMuted);

Q_SIGNALS:
    void warned(const QString& text);

private:
    void silence();

    QThread m_thread;
    /// It and the members below belong to `m_thread`.
    QObject m_worker;
    SoundBank m_sounds;
    /// From the first sound on.
    std::shared_ptr<Mixer> m_mixer;
};

} // namespace tsumiki
