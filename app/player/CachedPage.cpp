#include "app/player/CachedPage.h"

#include "project/storage/ProjectFolder.h"
#include "web/WebPage.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace tsumiki {

Result<QString> writePageOf(const QString& home)
{
    const QByteArray digest
        = QCryptographicHash::hash(QFileInfo(home).canonicalFilePath().toUtf8(), QCryptographicHash::Sha256);
    const QString name = QString::fromLatin1(digest.first(8).toHex());
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/pages/" + name);
    return loadGame(home).and_then([&](const Project& game) {
        // An earlier version of the game may have had other packs. Where these two fail, so does the writing.
        folder.removeRecursively();
        folder.mkpath(".");
        Result<> written;
        for (const auto& [path, pieces] : writePageForDisk(game))
            written = written ? writeFile(folder.filePath(path), pieces.join()) : written;
        return written.map([&] { return folder.filePath(kPageFile); });
    });
}

} // namespace tsumiki
