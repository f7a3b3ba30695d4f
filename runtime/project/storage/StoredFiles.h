#pragma once

#include "common/Result.h"

#include <QDateTime>

#include <map>

namespace tsumiki {

/// One of a project's files, as it was found on disk.
struct StoredFile {
    Result<QByteArray> content;
    /// While its file has this time, it need not be read again. Null where that does not hold.
    QDateTime changed = {};
    /// Where a map is that has been left unread, with an empty `content`.
    QString unreadAt = {};

    qint64 size() const { return content ? content->size() : 0; }
    bool hasContentOf(const StoredFile& other) const;
};

/// By path inside the project.
using StoredFiles = std::map<QString, StoredFile>;

/// A large map that is read only when it is needed is never found unreadable beforehand.
enum class LargeMaps { Read, AsNeeded };

/// Refuses a file that would be found unreadable, or be passed over, once it was stored. The message names it.
Result<> checkReadsBack(const QString& path, const QByteArray& bytes);

/// The paths, inside the project, of the files that `folder` has in place now.
QStringList storedPathsIn(const QString& folder);

/// The files of the project in `folder`, as its last committed save left them, without other programs' litter. Those
/// that are as `known` has them share its bytes. A folder that is not there has none.
Result<StoredFiles> readStoredFiles(const QString& folder, const StoredFiles& known,
                                    LargeMaps largeMaps = LargeMaps::Read);

} // namespace tsumiki
