#include "desktop/audio/Sound.h"

#include "common/SizeLimits.h"
#include "media/SoundFile.h"
#include "project/model/Project.h"

#include <samplerate.h>

namespace tsumiki {

Result<Sound> decodeSound(const QByteArray& file, qint64 maxBytes)
{
    SoundFile source(file);
    if (!source.isOpen())
        return failure(Text::tr("it is not a sound that can be played. Save it as WAV, Ogg Vorbis or MP3."));
    // A very low rate makes little a great deal, so the length has a limit too.
    const double seconds = static_cast<double>(source->frames()) / source->samplerate();
    Sound sound{.samples = {}, .countedBytes = source.decodedBytes()};
    if (sound.countedBytes > maxBytes || seconds * 8000 * sizeof(float) > static_cast<double>(maxBytes))
        return failure(Text::tr("it would take more than %1 once decoded. Shorten it."), sizeText(maxBytes));

    const std::vector<float> stereo = source.read(source->frames(), 2);
    std::vector<float> resampled(2 * static_cast<std::size_t>(seconds * Sound::kRate));
    SRC_DATA job{};
    job.data_in = stereo.data();
    job.input_frames = std::ssize(stereo) / 2;
    job.data_out = resampled.data();
    job.output_frames = std::ssize(resampled) / 2;
    job.src_ratio = static_cast<double>(Sound::kRate) / source->samplerate();
    src_simple(&job, SRC_LINEAR, 2);
    sound.samples.resize(2 * job.output_frames_gen);
    src_float_to_short_array(resampled.data(), sound.samples.data(), static_cast<int>(sound.samples.size()));
    return sound;
}

QStringList SoundBank::load(const Dictionary<QString>& effects, const FileSet& assets)
{
    const std::map<QString, Decoded> before = std::exchange(m_byFile, {});
    qint64 room = limits::kAudioBytes;
    const auto decode = [&](const QString& name) -> Result<Decoded> {
        if (!assets.contains(name))
            return failure(Text::tr("there is no such file. Add it, or change meta.sounds."));
        const QByteArray& file = assets.at(name);
        if (const auto old = before.find(name);
            old != before.end() && old->second.file == file && old->second.sound->countedBytes <= room)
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
            room -= decoded->sound->countedBytes;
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
