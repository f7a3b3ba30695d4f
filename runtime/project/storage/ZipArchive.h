#pragma once

#include "project/storage/Files.h"

#include <functional>

namespace tsumiki {

struct ZipEntry {
    QString name;
    qint64 size = 0; ///< Unpacked, as the archive claims. An entry that holds more or less is damaged.
};

/// The same files always give the same bytes.
Result<QByteArray> writeZip(const FileSet& files);

/// Unpacks in memory, and only after `admit` has passed the list of entries.
Result<FileSet> readZip(const QByteArray& bytes, const std::function<Result<>(const std::vector<ZipEntry>&)>& admit);

} // namespace tsumiki
