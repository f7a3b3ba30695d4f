#include "project/storage/FileSource.h"

namespace tsumiki {

FileSource::FileSource(Reader reader) : m_reader(std::move(reader)), m_recent(kKeptBytes) {}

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

std::size_t FileSource::hashOf(const QString& path)
{
    std::unique_lock lock(m_mutex);
    if (const auto known = m_hashes.constFind(path); known != m_hashes.cend())
        return *known;
    lock.unlock();
    const std::size_t hash = qHash(read(path).value_or(QByteArray()));
    lock.lock();
    return m_hashes[path] = hash;
}

Result<> FileSource::check() const
{
    const std::scoped_lock lock(m_mutex);
    return m_soFar;
}

bool leaveUnread(Project& project, const QString& path)
{
    if (project.source && path.startsWith(kMapFolder))
        project.maps[nameAt(path)] = Map::unread([source = project.source, path] { return source->read(path); });
    else if (project.source && path.startsWith(kAssetFolder))
        project.files[path] = QByteArray();
    else
        return false;
    return true;
}

} // namespace tsumiki
