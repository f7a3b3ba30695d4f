#pragma once

#include "project/model/Project.h"

#include <QCache>

#include <functional>
#include <mutex>

namespace tsumiki {

/// The folder or the bundle that a large game's files are read from as they are needed. Any thread may use it.
class FileSource {
public:
    /// Takes a path inside the game. Its failures name the file.
    using Reader = std::function<Result<QByteArray>(const QString& path)>;

    /// It keeps this much of what was read last.
    static constexpr qint64 kKeptBytes = 32 << 20;

    explicit FileSource(Reader reader);

    Result<QByteArray> read(const QString& path);
    /// `qHash` of its bytes, which are read for that only once.
    std::size_t hashOf(const QString& path);
    /// The first failure of `read`, if there has been one.
    Result<> check() const;

private:
    Reader m_reader;
    mutable std::mutex m_mutex;
    QCache<QString, QByteArray> m_recent;
    QHash<QString, std::size_t> m_hashes;
    Result<> m_soFar;
};

/// Gives `project` the map or the asset at `path`, to be read from its `source`. Returns false, and does nothing, for
/// any other file, or where it has no source.
bool leaveUnread(Project& project, const QString& path);

} // namespace tsumiki
