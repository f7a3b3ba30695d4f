#pragma once

#include "desktop/audio/Sound.h"
#include "player/MusicState.h"
#include "player/Window.h"
#include "project/model/Project.h"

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

    /// Of a large game, it decodes only the sounds that the settings name.
    void load(const Project& project);
    /// A large game's other sounds that may soon be played. Any that is not among them is decoded when it is.
    void keep(const DecodedSounds& sounds);
    /// Plays the sound of an effect, if it has one.
    void play(const QString& effect);
    void playMusic(const player::MusicChange& tune);
    void stopAll();

    /// It is remembered for every game.
    static player::Volume volume();
    static void setVolume(player::Volume volume);

Q_SIGNALS:
    void warned(const QString& text);

private:
    std::shared_ptr<const Sound> soundOf(const QString& effect);
    void silence();

    QThread m_thread;
    /// It and the members below belong to `m_thread`.
    QObject m_worker;
    Project m_project;
    SoundBank m_sounds;
    /// The assets of the effects that are not in the bank, and those of them that are decoded.
    std::map<QString, QString> m_otherEffects;
    DecodedSounds m_others;
    /// From the first sound on.
    std::shared_ptr<Mixer> m_mixer;
};

} // namespace tsumiki
