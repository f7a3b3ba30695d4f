#pragma once

#include "Files.h"
#include "Json.h"
#include "Record.h"

#include <memory>
#include <vector>

namespace tsumiki {

struct Sound {
    int channels = 0;
    int rate = 0;
    /// From -1 to 1, channels interleaved.
    std::vector<float> samples;

    qint64 frames() const { return channels == 0 ? 0 : std::ssize(samples) / channels; }
};

/// Decodes WAV, Ogg or MP3, unless that would take more than `maxBytes`.
Result<Sound> decodeSound(const QByteArray& file, qint64 maxBytes);

/// The sounds of a game's effects. A file is decoded once, however often the game is edited.
class SoundBank {
public:
    /// `effects` names an asset for each effect. Returns what is wrong with those that cannot be played.
    QStringList load(const Dictionary<QString>& effects, const FileSet& assets);
    /// Null for an effect that has none.
    std::shared_ptr<const Sound> soundOf(const QString& effect) const;
    bool isEmpty() const { return m_byEffect.empty(); }

private:
    struct Decoded {
        QByteArray file;
        std::shared_ptr<const Sound> sound;
    };

    std::map<QString, Decoded> m_byFile;
    std::map<QString, std::shared_ptr<const Sound>> m_byEffect;
};

} // namespace tsumiki
