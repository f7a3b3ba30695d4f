#pragma once

#include "common/Result.h"

#include <QCache>

#include <functional>
#include <mutex>

namespace tsumiki {

/// The folder or the bundle that a large game's files are read from as they are needed. Any thread may use it.
class FileSource {
public:
    /// Takes a path inside the game. Its failures name the file.
    using Reader = std::function<Result<QByteArray>(const QString& path)>;

    explicit FileSource(Reader reader);

    /// The latest few are kept, since several parts of the program ask for a map's files in turn.
    Result<QByteArray> read(const QString& path);
    /// The first failure of `read`, if there has been one.
    Result<> check() const;

private:
    Reader m_reader;
    mutable std::mutex m_mutex;
    QCache<QString, QByteArray> m_recent;
    Result<> m_soFar;
};

} // namespace tsumiki
