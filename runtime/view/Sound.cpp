#include "Sound.h"

#include "Limits.h"
#include "Project.h"
#include "SoundFile.h"

namespace tsumiki {

Result<Sound> decodeSound(const QByteArray& file, qint64 maxBytes)
{
    SoundFile source(file);
    if (!source.isOpen())
        return failure(Text::tr("it is not a sound that can be played. Save it as WAV, Ogg Vorbis or MP3."));
    if (source.decodedBytes() > maxBytes)
        return failure(Text::tr("it would take more than %1 once decoded. Shorten it."), sizeText(maxBytes));

    Sound sound{source->channels(), source->samplerate(), std::vector<float>(source->frames() * source->channels())};
    sound.samples.resize(source->readf(sound.samples.data(), source->frames()) * sound.channels);
    return sound;
}

QStringList SoundBank::load(const Dictionary<QString>& effects, const FileSet& assets)
{
    const std::map<QString, Decoded> before = std::exchange(m_byFile, {});
    qint64 room = limits::kAudioBytes;
    const auto bytesOf = [](const Sound& sound) { return std::ssize(sound.samples) * qint64{sizeof(float)}; };
    const auto decode = [&](const QString& name) -> Result<Decoded> {
        if (!assets.contains(name))
            return failure(Text::tr("there is no such file. Add it, or change meta.sounds."));
        const QByteArray& file = assets.at(name);
        if (const auto old = before.find(name);
            old != before.end() && old->second.file == file && bytesOf(*old->second.sound) <= room)
            return old->second;
        return decodeSound(file, room).map([&](Sound sound) {
            return Decoded{file, std::make_shared<const Sound>(std::move(sound))};
        });
    };

    QStringList problems;
    m_byEffect.clear();
    for (const auto& [effect, name] : effects) {
        if (!m_byFile.contains(name)) {
            const Result<Decoded> decoded = decode(name);
            if (!decoded) {
                problems << inFile(kAssetFolder + name)(decoded.error());
                continue;
            }
            room -= bytesOf(*decoded->sound);
            m_byFile[name] = *decoded;
        }
        m_byEffect[effect] = m_byFile[name].sound;
    }
    return problems;
}

std::shared_ptr<const Sound> SoundBank::soundOf(const QString& effect) const
{
    const auto found = m_byEffect.find(effect);
    return found == m_byEffect.end() ? nullptr : found->second;
}

} // namespace tsumiki
