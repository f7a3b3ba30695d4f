#pragma once

#include "project/storage/Files.h"

#include <QByteArrayList>

namespace tsumiki {

/// Files by path, each as the pieces that it is joined from.
using PiecedFiles = std::map<QString, QByteArrayList>;

enum class Compression { None, Quick };

/// Writes a zip into `file`, which must be empty and able to seek, and copies nothing in memory.
/// `goesOn` is told the share that is done, and may stop it. The same files always give the same bytes.
Result<> streamZip(QIODevice& file, const PiecedFiles& files, Compression compression,
                   const std::function<bool(double done)>& goesOn);

} // namespace tsumiki
