#pragma once

#include "importers/check/Inspection.h"

#include <QBuffer>
#include <QImageReader>

namespace tsumiki {

/// An image file in memory. Its size comes from the header, so nothing is decoded before it is known to be safe.
class ImageFile {
public:
    explicit ImageFile(const QByteArray& bytes);

    /// As displayed. Empty if there is no header.
    QSize size();
    /// Upright. Null unless the whole file decodes.
    QImage decode();
    /// Whether it is stored turned, as CMYK or with 16 bits a channel.
    bool isTurned() const { return m_reader.transformation() != QImageIOHandler::TransformationNone; }
    bool isCmyk() const;
    bool isDeep() const;

private:
    QBuffer m_buffer;
    QImageReader m_reader;
};

QByteArray pngOf(const QImage& image);

/// A PNG, JPEG or WebP file without whatever follows its end.
QByteArray withoutPadding(const QByteArray& image);

inline qint64 pixelsIn(QSize size)
{
    return size.isEmpty() ? 0 : qint64{size.width()} * size.height();
}

/// `which` names an embedded image, and is empty for a loose one.
std::optional<Problem> imageSizeProblem(QSize size, const QString& which = {});

void inspectImage(const QByteArray& bytes, Inspection& inspection);

} // namespace tsumiki
