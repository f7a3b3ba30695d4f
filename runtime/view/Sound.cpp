#include "Sound.h"

#include "Files.h"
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

} // namespace tsumiki
