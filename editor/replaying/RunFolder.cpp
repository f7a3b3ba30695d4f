#include "editor/replaying/RunFolder.h"

#include "common/SizeLimits.h"
#include "editor/exporting/KeptExports.h"
#include "project/storage/FileNames.h"
#include "project/storage/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace tsumiki {
namespace {

const QString kRunEnding = ".jsonl";

QFileInfoList storedRunFiles(const QString& folder)
{
    return QDir(folder + '/' + kRunsFolder).entryInfoList({'*' + kRunEnding}, QDir::Files, QDir::Time | QDir::Reversed);
}

Result<> copyInnerFolder(const QString& folder, const QString& newFolder, const QString& inner)
{
    const QDir target(newFolder + '/' + inner);
    for (const QFileInfo& file : QDir(folder + '/' + inner).entryInfoList(QDir::Files, QDir::Time | QDir::Reversed)) {
        QDir().mkdir(target.path());
        if (QFile source(file.filePath()); !source.copy(target.filePath(file.fileName())))
            return failure(notWritten(target.filePath(file.fileName()), source.errorString()));
    }
    return {};
}

} // namespace

bool looksLikeRun(const QString& path)
{
    if (path.endsWith(kRunEnding, Qt::CaseInsensitive))
        return true;
    // Some browsers add that ending, and a run may have been pasted into a note.
    constexpr qint64 enoughToTell = 256;
    QFile file(path);
    return path.endsWith(".txt", Qt::CaseInsensitive) && QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
        && decodeText(file.read(enoughToTell)).trimmed().startsWith('{');
}

QString runNameOf(const QString& path)
{
    static const QRegularExpression endings(R"(\A\.+|\.(run|jsonl|txt)\b)", QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(path).fileName().remove(endings).simplified().left(limits::kNameLength).trimmed();
    return name.isEmpty() ? Text::tr("A friend") : portableNameOf(name);
}

QString storedRunPath(const QString& folder, const QString& name)
{
    return folder + '/' + kRunsFolder + '/' + name + kRunEnding;
}

QStringList storedRunNames(const QString& folder)
{
    QStringList names;
    for (const QFileInfo& file : storedRunFiles(folder))
        names << file.completeBaseName();
    return names;
}

Result<QString> storeRun(const QString& folder, const QString& path)
{
    return readFile(path, limits::kReplayBytes).and_then([&](const QByteArray& bytes) -> Result<QString> {
        for (const QFileInfo& file : storedRunFiles(folder)) {
            if (file.size() == bytes.size() && readFile(file.filePath(), bytes.size()) == bytes)
                return file.completeBaseName();
        }
        QString name = runNameOf(path);
        for (int number = 2; QFileInfo::exists(storedRunPath(folder, name)); ++number)
            name = fill("%1 %2", runNameOf(path), number);
        // A failure shows when the file is written.
        QDir(folder).mkdir(kRunsFolder);
        return writeFile(storedRunPath(folder, name), bytes).map([&] { return name; });
    });
}

Result<> copyRunsAndExports(const QString& folder, const QString& newFolder)
{
    return copyInnerFolder(folder, newFolder, kKeptExportsFolder).and_then([&] {
        return copyInnerFolder(folder, newFolder, kRunsFolder);
    });
}

} // namespace tsumiki
