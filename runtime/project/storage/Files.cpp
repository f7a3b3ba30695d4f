#include "project/storage/Files.h"

#include "platform/Disk.h"

#include <QFileInfo>
#include <QLocale>
#include <QTextStream>

namespace tsumiki {

Result<QByteArray> readFile(const QString& path, qint64 maxBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(Text::tr("%1: there is no such file. Check the name."), path);
    if (info.isDir())
        return failure(Text::tr("%1: this is a folder. Choose a file."), path);
    if (info.size() > maxBytes)
        return failure(inFile(path)(tooLarge(info.size(), maxBytes)));

    QFile file(path);
    QByteArray bytes;
    // A pipe has no size to check beforehand.
    if (file.open(QIODevice::ReadOnly))
        bytes = file.read((file.isSequential() ? maxBytes : info.size()) + 1);
    if (file.error() != QFileDevice::NoError)
        return failure(Text::tr("%1 cannot be read: %2."), path, file.errorString());
    if (bytes.size() > maxBytes)
        return failure(inFile(path)(tooLarge(bytes.size(), maxBytes)));
    return bytes;
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    return writeFileBy(path, [&](QIODevice& file) { return writeAll(file, bytes); });
}

Result<> writeFileBy(const QString& path, const std::function<Result<>(QIODevice& file)>& write)
{
    PendingFile pending(path);
    if (!pending.file().isOpen())
        return failure(notWritten(path, pending.file().errorString()));
    if (const Result<> written = write(pending.file()); !written)
        return failure(notWritten(path, written.error()));
    return checkWritten(path, pending.commit());
}

Result<> writeAll(QIODevice& file, QByteArrayView bytes)
{
    // A short write has no reason. The next one fails with it.
    for (qint64 done = 0, written = 0; done < bytes.size(); done += written) {
        written = file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0)
            return failure(file.errorString());
    }
    return {};
}

QString notWritten(const QString& path, const QString& reason)
{
    // Windows gives its reasons as whole sentences.
    const bool hasStop = reason.endsWith('.') || reason.endsWith(u'。');
    return fill(Text::tr("%1 cannot be written: %2. Check that its folder exists, is writable and has room."), path,
                reason.chopped(hasStop ? 1 : 0));
}

Result<> checkWritten(const QString& path, const std::error_code& error)
{
    if (error == std::errc::device_or_resource_busy)
        return failure(
            Text::tr("%1 cannot be written, because another program has it open. Close it there, and try again."),
            path);
    return error ? failure(notWritten(path, QString::fromStdString(error.message()))) : Result<>();
}

QString decodeText(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll();
}

QString sizeText(qint64 bytes)
{
    return QLocale::c().formattedDataSize(bytes, 1);
}

QString sizeBeside(qint64 bytes, qint64 other)
{
    if (bytes == other || sizeText(bytes) != sizeText(other))
        return sizeText(bytes);
    return fill(Text::tr("%1 bytes"), QLocale(QLocale::English).toString(bytes));
}

QString tooLarge(qint64 bytes, qint64 maxBytes)
{
    return fill(Text::tr("it is %1, and the limit is %2. Make it smaller."), sizeBeside(bytes, maxBytes),
                sizeBeside(maxBytes, bytes));
}

} // namespace tsumiki
