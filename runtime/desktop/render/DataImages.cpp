#include "desktop/render/DataImages.h"

#include <QBuffer>
#include <QImageReader>

namespace tsumiki {

std::string thumbnailOf(const QImage& picture, QSize size)
{
    constexpr int quality = 70;
    if (picture.isNull())
        return {};
    const QImage covering = picture.scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    const QPoint corner((covering.width() - size.width()) / 2, (covering.height() - size.height()) / 2);
    QBuffer file;
    if (!covering.copy({corner, size}).convertToFormat(QImage::Format_RGB32).save(&file, "jpeg", quality))
        return {};
    return "data:image/jpeg;base64," + file.data().toBase64().toStdString();
}

QImage imageAtDataAddress(const QString& address)
{
    constexpr int longestSide = 2048;
    for (const char* format : {"png", "jpeg", "bmp"}) {
        const QString start = QString("data:image/%1;base64,").arg(format);
        if (!address.startsWith(start))
            continue;
        QBuffer file;
        file.setData(QByteArray::fromBase64(address.mid(start.size()).toLatin1()));
        QImageReader reader(&file, format);
        reader.setAutoDetectImageFormat(false);
        const QSize size = reader.size();
        return size.isValid() && std::max(size.width(), size.height()) <= longestSide ? reader.read() : QImage();
    }
    return {};
}

} // namespace tsumiki
