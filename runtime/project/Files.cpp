#include "Files.h"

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
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return failure(Text::tr("%1 cannot be written: %2. Check that its folder exists, is writable and has room."),
                       path, file.errorString());
    }
    return {};
}

QString decodeText(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll();
}

QString sizeText(qint64 bytes)
{
    return QLocale::c().formattedDataSize(bytes, 1);
}

QString tooLarge(qint64 bytes, qint64 maxBytes)
{
    return fill(Text::tr("it is %1, and the limit is %2. Make it smaller."), sizeText(bytes), sizeText(maxBytes));
}

} // namespace tsumiki
