#include "host/Services.h"

#include "host/CanvasPainter.h"
#include "host/CanvasText.h"

#include <QBuffer>
#include <QImageReader>
#include <QResource>

namespace tsumiki {
namespace {

constexpr qint64 kMaxImagePixels = qint64{4096} * 4096;

QByteArray view(std::span<char> blob)
{
    return QByteArray::fromRawData(blob.data(), static_cast<qsizetype>(blob.size()));
}

/// An image over the script's own pixels.
QImage wrap(std::span<char> pixels, const Json& size)
{
    const int width = size.at("width");
    const int height = size.at("height");
    if (width < 0 || height < 0 || std::ssize(pixels) != qint64{4} * width * height)
        throw std::invalid_argument("the pixels do not match the image's size");
    return {reinterpret_cast<uchar*>(pixels.data()), width, height, QImage::Format_RGBA8888};
}

class ImageFile {
public:
    explicit ImageFile(std::span<char> bytes) : m_bytes(view(bytes)) { m_reader.setAutoTransform(true); }

    /// As displayed, or null.
    Json size() const
    {
        QSize size = m_reader.size();
        if (m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90))
            size.transpose();
        const bool fits = !size.isEmpty() && qint64{size.width()} * size.height() <= kMaxImagePixels;
        return fits ? Json{size.width(), size.height()} : Json();
    }

    void decodeInto(std::span<char> pixels)
    {
        const QImage image = m_reader.read().convertedTo(QImage::Format_RGBA8888);
        if (image.sizeInBytes() == std::ssize(pixels))
            std::copy_n(image.constBits(), pixels.size(), pixels.begin());
    }

private:
    QByteArray m_bytes;
    QBuffer m_buffer{&m_bytes};
    QImageReader m_reader{&m_buffer};
};

} // namespace

Message serve(const Json& request, const std::vector<std::span<char>>& given)
{
    const std::string type = request.at("type");
    Json answer;
    QByteArrayList blobs;
    if (type == "core") {
        blobs << embeddedFile("core.wasm");
    } else if (type == "rapier") {
        answer = embeddedFile("rigid.js").toStdString();
    } else if (type == "decodeText") {
        answer = QString::fromUtf8(view(given.at(0)));
    } else if (type == "imageSize") {
        answer = ImageFile(given.at(0)).size();
    } else if (type == "decodeImage") {
        ImageFile(given.at(0)).decodeInto(given.at(1));
    } else if (type == "measureText") {
        answer = CanvasText(request).metrics();
    } else if (type == "paint") {
        QImage canvas = wrap(given.at(0), request);
        paintOnCanvas(canvas, request, given.size() > 1 ? wrap(given[1], request.at("paint")) : QImage());
    } else {
        throw std::invalid_argument("unknown service");
    }
    return messageTo(Address::Host, answer, blobs);
}

QByteArray embeddedFile(const QString& name)
{
    return QResource(":/host/" + name).uncompressedData();
}

} // namespace tsumiki
