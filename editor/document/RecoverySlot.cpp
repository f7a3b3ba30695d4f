#include "editor/document/RecoverySlot.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace tsumiki {
namespace {

const QString kCopyEnding = ".zip";
const QString kIdentityEnding = ".json";

QString shortHashOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(32);
}

QDir recoveryFolder()
{
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
    folder.mkpath(".");
    return folder;
}

/// The same whether or not the folder is still there.
QString realPathOf(const QString& folder)
{
    const QFileInfo place(QDir(folder).absolutePath());
    if (place.exists())
        return place.canonicalFilePath();
    const bool isTop = place.path().size() >= place.filePath().size();
    return isTop ? place.filePath() : QDir(realPathOf(place.path())).filePath(place.fileName());
}

/// Renaming keeps a folder's time of birth. Moving it to another disk keeps at least its settings.
bool isSameProject(const Json& one, const Json& other)
{
    const auto share
        = [&](const char* key) { return one.contains(key) && other.contains(key) && one[key] == other[key]; };
    return share("born") || share("settings");
}

} // namespace

RecoverySlot::RecoverySlot(const QString& folder)
    : m_folder(realPathOf(folder)),
      m_stem(recoveryFolder().filePath(shortHashOf(m_folder.toUtf8()))),
      m_lock(m_stem + ".lock")
{
    // Only its process's death makes it stale.
    m_lock.setStaleLockTime(0);
}

bool RecoverySlot::claim()
{
    return m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError;
}

void RecoverySlot::identify(const Project& onDisk)
{
    m_identity = {{"folder", m_folder}, {"settings", shortHashOf(writeSettings(onDisk.settings))}};
    if (const QDateTime born = QFileInfo(m_folder).birthTime(); born.isValid())
        m_identity["born"] = born.toMSecsSinceEpoch();
    if (!isEmpty())
        return;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({'*' + kIdentityEnding}, QDir::Files, QDir::Time)) {
        const Json identity = readFile(file.filePath(), limits::kSettingsBytes)
                                  .and_then([](const QByteArray& bytes) { return parseJson(bytes); })
                                  .value_or(Json());
        if (!isSameProject(identity, m_identity) || !identity.value("folder", Json()).is_string())
            continue;
        RecoverySlot former(identity["folder"].get<QString>());
        const QByteArray copy
            = QDir(former.m_folder).exists(kSettingsFile) || !former.claim() ? QByteArray() : former.read();
        if (!copy.isEmpty() && write(copy))
            return former.clear();
    }
}

bool RecoverySlot::isEmpty() const
{
    return !QFile::exists(m_stem + kCopyEnding);
}

QByteArray RecoverySlot::read() const
{
    return readFile(m_stem + kCopyEnding, limits::kProjectBytes).value_or(QByteArray());
}

Result<> RecoverySlot::write(const QByteArray& bytes) const
{
    return writeFile(m_stem + kIdentityEnding, toBytes(m_identity)).and_then([&] {
        return writeFile(m_stem + kCopyEnding, bytes);
    });
}

void RecoverySlot::clear() const
{
    QFile::remove(m_stem + kCopyEnding);
    QFile::remove(m_stem + kIdentityEnding);
}

} // namespace tsumiki
