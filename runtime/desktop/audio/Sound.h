#pragma once

#include "common/Json.h"
#include "project/schema/Record.h"
#include "project/storage/Files.h"

#include <memory>
#include <vector>

namespace tsumiki {

/// As it is played: stereo, with the channels interleaved.
struct Sound {
    static constexpr int kRate = 48'000;

    std::vector<qint16> samples;
    qint64 countedBytes = 0;

    qint64 frames() const { return std::ssize(samples) / 2; }
};

/// Decodes WAV, Ogg or MP3, unless it counts as more than `maxBytes`, as docs/limits.md counts.
Result<Sound> decodeSound(const QByteArray& file, qint64 maxBytes);

/// By their assets' names.
using DecodedSounds = std::map<QString, std::shared_ptr<const Sound>>;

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
