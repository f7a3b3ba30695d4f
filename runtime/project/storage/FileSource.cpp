#include "project/storage/FileSource.h"

#include "common/SizeLimits.h"

namespace tsumiki {

FileSource::FileSource(Reader reader) : m_reader(std::move(reader)), m_recent(limits::kModelBytes) {}

Result<QByteArray> FileSource::read(const QString& path)
{
    std::unique_lock lock(m_mutex);
    if (const QByteArray* known = m_recent.object(path))
        return *known;
    lock.unlock();
    Result<QByteArray> bytes = m_reader(path);
    lock.lock();
    if (bytes)
        m_recent.insert(path, new QByteArray(*bytes), bytes->size());
    else if (m_soFar)
        m_soFar = failure(bytes.error());
    return bytes;
}

Result<> FileSource::check() const
{
    const std::scoped_lock lock(m_mutex);
    return m_soFar;
}

} // namespace tsumiki
