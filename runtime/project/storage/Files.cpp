#include "project/storage/Files.h"

#include "platform/Disk.h"

#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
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
    QSaveFile file(path);
    const auto failed = [&](const QString& reason) { return failure(notWritten(path, reason)); };
    // `commit` overlooks a failure of its own last flush and sync, so nothing is left for those to do.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return failed(file.errorString());
    if (const Result<> written = write(file); !written)
        return failed(written.error());
    if (const std::error_code error = syncFile(file.handle()))
        return failed(QString::fromStdString(error.message()));
    // It keeps no reason where the file could not be given a name.
    return file.commit() ? Result<>() : failed(qt_error_string(errno));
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
    return fill(Text::tr("%1 cannot be written: %2. Check that its folder exists, is writable and has room."), path,
                reason);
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
