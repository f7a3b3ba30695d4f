#include "editor/playtesting/PlaytestCache.h"

#include "project/storage/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QtEndian>

namespace tsumiki {
namespace {

// A file is the checksum of the rest, and then the tracks as `qCompress` packs them.
constexpr auto kChecksum = QCryptographicHash::Sha256;
constexpr quint32 kMostUnpackedBytes = 32 << 20;

void trimCache(const QDir& folder)
{
    int count = 0;
    qint64 bytes = 0;
    for (const QFileInfo& file : folder.entryInfoList({"*.tracks"}, QDir::Files, QDir::Time)) {
        bytes += file.size();
        if (++count > kMostCachedPlaytests || bytes > kMostPlaytestCacheBytes)
            QFile::remove(file.filePath());
    }
}

} // namespace

QString playtestCachePath(const QString& home)
{
    const QByteArray hash = QCryptographicHash::hash(QFileInfo(home).canonicalFilePath().toUtf8(), kChecksum);
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/playtests/" + hash.toHex().left(32)
        + ".tracks";
}

playtest::KnownTracks loadKnownTracks(const QString& home, const core::Blueprint& game)
{
    const QByteArray file = readFile(playtestCachePath(home), kMostPlaytestCacheBytes).value_or(QByteArray());
    const QByteArray packed = file.mid(QCryptographicHash::hashLength(kChecksum));
    if (packed.size() <= qsizetype{sizeof(quint32)} || !file.startsWith(QCryptographicHash::hash(packed, kChecksum))
        || qFromBigEndian<quint32>(packed.constData()) > kMostUnpackedBytes)
        return {};
    const QByteArray bytes = qUncompress(packed);
    return playtest::knownTracksFrom(core::Bytes(bytes.begin(), bytes.end()), game).value_or(playtest::KnownTracks());
}

void keepKnownTracks(const QString& home, const playtest::KnownTracks& known, const core::Blueprint& game)
{
    constexpr int quickly = 1;
    const core::Bytes bytes = playtest::bytesOf(known, game);
    const QByteArray packed = qCompress(bytes.data(), std::ssize(bytes), quickly);
    const QString path = playtestCachePath(home);
    const QDir folder = QFileInfo(path).dir();
    if (folder.mkpath(".") && writeFile(path, QCryptographicHash::hash(packed, kChecksum) + packed))
        trimCache(folder);
}

} // namespace tsumiki
