#include "SoundFile.h"

#include <algorithm>
#include <limits>

namespace tsumiki {
namespace {

QBuffer& bufferOf(void* user)
{
    return *static_cast<QBuffer*>(user);
}

SF_VIRTUAL_IO bufferIo{
    .get_filelen = [](void* user) -> sf_count_t { return bufferOf(user).size(); },
    .seek = [](sf_count_t offset, int whence, void* user) -> sf_count_t {
        QBuffer& buffer = bufferOf(user);
        const qint64 from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? buffer.pos() : buffer.size();
        buffer.seek(from + std::clamp<qint64>(offset, -from, buffer.size() - from));
        return buffer.pos();
    },
    .read = [](void* into, sf_count_t count, void* user) -> sf_count_t {
        return bufferOf(user).read(static_cast<char*>(into), count);
    },
    .write = [](const void* from, sf_count_t count, void* user) -> sf_count_t {
        return bufferOf(user).write(static_cast<const char*>(from), count);
    },
    .tell = [](void* user) -> sf_count_t { return bufferOf(user).pos(); },
};

} // namespace

SoundFile::SoundFile(const QByteArray& bytes)
{
    m_buffer.setData(bytes);
    m_buffer.open(QIODevice::ReadOnly);
    m_handle = SndfileHandle(bufferIo, &m_buffer);
}

SoundFile::SoundFile(int format, int channels, int rate)
{
    m_buffer.open(QIODevice::ReadWrite);
    m_handle = SndfileHandle(bufferIo, &m_buffer, SFM_WRITE, format, channels, rate);
}

qint64 SoundFile::decodedBytes() const
{
    // A stream of unknown length claims the largest count there is.
    return std::min<qint64>(m_handle.frames(), std::numeric_limits<int>::max()) * m_handle.channels()
        * qint64{sizeof(float)};
}

QByteArray SoundFile::finish()
{
    m_handle = {};
    return m_buffer.data();
}

} // namespace tsumiki
