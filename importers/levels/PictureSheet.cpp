#include "importers/levels/PictureSheet.h"

#include "importers/check/ImageCheck.h"

namespace tsumiki {
namespace {

QByteArray bytesOfPicture(const QImage& picture)
{
    const QImage plain = picture.convertedTo(QImage::Format_ARGB32);
    return QByteArray::number(plain.width()) + ' '
        + QByteArray(reinterpret_cast<const char*>(plain.constBits()), plain.sizeInBytes());
}

} // namespace

int PictureSheet::add(const QImage& picture, const QByteArray& variant)
{
    const QByteArray key = variant + ' ' + bytesOfPicture(picture);
    if (!m_numbers.contains(key)) {
        m_numbers.insert(key, count());
        m_pictures << picture.convertedTo(QImage::Format_ARGB32);
    }
    return m_numbers[key];
}

std::vector<QRect> PictureSheet::areas() const
{
    qint64 pixels = 0;
    for (const QImage& picture : m_pictures)
        pixels += pixelsIn(picture.size());
    const double width = std::sqrt(pixels);
    std::vector<QRect> areas;
    areas.reserve(m_pictures.size());
    QPoint next;
    int bottom = 0;
    for (const QImage& picture : m_pictures) {
        if (next.x() >= width)
            next = {0, bottom};
        areas.emplace_back(next, picture.size());
        next.rx() += picture.width();
        bottom = std::max(bottom, next.y() + picture.height());
    }
    return areas;
}

QSize PictureSheet::size() const
{
    const std::vector<QRect> all = areas();
    return std::accumulate(all.begin(), all.end(), QRect(), std::bit_or()).size();
}

QImage PictureSheet::image() const
{
    QImage sheet(size(), QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    qsizetype number = 0;
    for (const QRect& area : areas())
        painter.drawImage(area.topLeft(), m_pictures[number++]);
    return sheet;
}

QString checksumOf(const Figure& figure)
{
    QByteArray bytes;
    for (qsizetype at = 0; at < figure.frames.size(); ++at)
        bytes += bytesOfPicture(figure.frames[at]) + QByteArray::number(figure.milliseconds.value(at));
    return checksumOf(bytes);
}

} // namespace tsumiki
