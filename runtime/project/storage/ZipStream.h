#pragma once

#include "project/storage/Files.h"

#include <QByteArrayList>

namespace tsumiki {

/// Files by path, each as the pieces that it is joined from.
using PiecedFiles = std::map<QString, QByteArrayList>;

/// Writes a zip with no compression into `file`, which must be empty and able to seek, and copies nothing in memory.
/// `goesOn` is told the share that is done, and may stop it. The same files always give the same bytes.
Result<> writeStoredZip(QIODevice& file, const PiecedFiles& files, const std::function<bool(double done)>& goesOn);

} // namespace tsumiki
