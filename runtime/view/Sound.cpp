#include "Sound.h"

#include "Files.h"

#include <QBuffer>

#include <sndfile.hh>

namespace tsumiki {
namespace {

QIODevice& deviceOf(void* user)
{
    return *static_cast<QIODevice*>(user);
}

SF_VIRTUAL_IO readingFromDevice()
{
    SF_VIRTUAL_IO io{};
    io.get_filelen = [](void* user) -> sf_count_t { return deviceOf(user).size(); };
    io.tell = [](void* user) -> sf_count_t { return deviceOf(user).pos(); };
    io.read = [](void* into, sf_count_t count, void* user) -> sf_count_t {
        return deviceOf(user).read(static_cast<char*>(into), count);
    };
    io.seek = [](sf_count_t offset, int whence, void* user) -> sf_count_t {
        QIODevice& device = deviceOf(user);
        const qint64 from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? device.pos() : device.size();
        device.seek(std::clamp<qint64>(from + offset, 0, device.size()));
        return device.pos();
    };
    return io;
}

} // namespace

Result<Sound> decodeSound(const QByteArray& file, qint64 maxBytes)
{
    QBuffer buffer;
    buffer.setData(file);
    buffer.open(QIODevice::ReadOnly);
    SF_VIRTUAL_IO io = readingFromDevice();
    SndfileHandle handle(io, static_cast<QIODevice*>(&buffer));
    if (handle.error() != SF_ERR_NO_ERROR || handle.channels() <= 0 || handle.samplerate() <= 0)
        return failure(Text::tr("it is not a sound that can be played. Save it as WAV, Ogg Vorbis or MP3."));
    if (handle.frames() > maxBytes / qint64{sizeof(float)} / handle.channels())
        return failure(Text::tr("it would take more than %1 once decoded. Shorten it."), sizeText(maxBytes));

    Sound sound{handle.channels(), handle.samplerate(), std::vector<float>(handle.frames() * handle.channels())};
    sound.samples.resize(handle.readf(sound.samples.data(), handle.frames()) * sound.channels);
    return sound;
}

} // namespace tsumiki
