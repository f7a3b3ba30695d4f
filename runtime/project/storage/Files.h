#pragma once

#include "common/Result.h"

#include <QByteArray>

#include <functional>
#include <map>
#include <system_error>

class QIODevice;

namespace tsumiki {

/// Contents by path inside a project, with `/` between folders.
using FileSet = std::map<QString, QByteArray>;

/// Refuses a file larger than `maxBytes` without reading it.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes);

/// Replaces `path` whole or not at all.
Result<> writeFile(const QString& path, const QByteArray& bytes);
/// The same, for a file that is too large to be made in memory first. `write` fails with the bare reason.
Result<> writeFileBy(const QString& path, const std::function<Result<>(QIODevice& file)>& write);
/// For such a `write`.
Result<> writeAll(QIODevice& file, QByteArrayView bytes);

QString notWritten(const QString& path, const QString& reason);
/// Puts into words what a function of `platform/Disk.h` has returned for `path`.
Result<> checkWritten(const QString& path, const std::error_code& error);

/// UTF-8, or UTF-16 with a byte order mark. Other bytes become U+FFFD, so see `TextFiles.h` for a user's file.
QString decodeText(const QByteArray& bytes);

/// "1.5 MiB", for messages.
QString sizeText(qint64 bytes);
/// The same, but to the byte where rounding would make it look equal to `other`.
QString sizeBeside(qint64 bytes, qint64 other);

QString tooLarge(qint64 bytes, qint64 maxBytes);

} // namespace tsumiki
