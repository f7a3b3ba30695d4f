#include "importers/check/ImageCheck.h"

#include "common/SizeLimits.h"
#include "importers/check/FileKind.h"

#include <QtEndian>

#include <climits>

namespace tsumiki {
namespace {

constexpr qsizetype kPngHeaderBytes = 26;

/// Where the first JPEG segment that `isWanted` by its marker starts, or -1. Thumbnails lie inside other segments.
qsizetype findSegment(const QByteArray& jpeg, const std::function<bool(uchar)>& isWanted)
{
    for (qsizetype at = jpeg.indexOf('\xff', 2); at >= 0 && at + 10 <= jpeg.size();) {
        const auto marker = static_cast<uchar>(jpeg[at + 1]);
        if (isWanted(marker))
            return at;
        at = jpeg.indexOf('\xff',
                          marker == 0xff ? at + 1 : at + 2 + qFromBigEndian<quint16>(jpeg.constData() + at + 2));
    }
    return -1;
}

/// Where a JPEG file's last segment ends, or -1. Inside a scan, 0xff is followed by 0 or by a restart marker.
qsizetype endOfJpeg(const QByteArray& jpeg)
{
    for (qsizetype at = findSegment(jpeg, [](uchar marker) { return marker == 0xda; });
         at >= 0 && at + 2 <= jpeg.size();) {
        const auto marker = static_cast<uchar>(jpeg[at + 1]);
        if (marker == 0xd9)
            return at + 2;
        const bool hasLength = marker != 0 && marker != 0xff && (marker & 0xf8) != 0xd0 && at + 4 <= jpeg.size();
        at = jpeg.indexOf('\xff', at + (hasLength ? 2 + qFromBigEndian<quint16>(jpeg.constData() + at + 2) : 1));
    }
    return -1;
}

qsizetype endOfPng(const QByteArray& png)
{
    constexpr qsizetype signatureBytes = 8;
    constexpr qsizetype framingBytes = 12;
    for (qsizetype at = signatureBytes; at + framingBytes <= png.size();
         at += framingBytes + qFromBigEndian<quint32>(png.constData() + at)) {
        if (png.sliced(at + 4, 4) == "IEND")
            return at + framingBytes;
    }
    return -1;
}

qsizetype endOfWebp(const QByteArray& webp)
{
    return qsizetype{8} + qFromLittleEndian<quint32>(webp.constData() + 4);
}

/// Qt's decoders fill in what is missing from a JPEG or WebP file that was cut short.
bool isCutShort(const QByteArray& bytes)
{
    const FileKind kind = kindOfContent(bytes);
    if (kind.is("webp"))
        return endOfWebp(bytes) > bytes.size();
    if (!kind.is("jpg"))
        return false;
    const qsizetype scan = findSegment(bytes, [](uchar marker) { return marker == 0xda; });
    return scan < 0 || bytes.indexOf("\xff\xd9", scan) < 0;
}

bool isPng(const QByteArray& bytes)
{
    return bytes.size() >= kPngHeaderBytes && kindOfContent(bytes).is("png") && bytes.mid(12, 4) == "IHDR";
}

} // namespace

ImageFile::ImageFile(const QByteArray& bytes)
{
    // Sizes are judged here, by the project's own limits.
    [[maybe_unused]] static const bool isUnlimited = (QImageReader::setAllocationLimit(0), true);
    m_buffer.setData(bytes);
    m_reader.setDevice(&m_buffer);
    m_reader.setAutoTransform(true);
}

QSize ImageFile::size()
{
    // libpng would not even tell the size of a huge one.
    if (const QByteArray& bytes = m_buffer.data(); isPng(bytes)) {
        const auto side = [&](int at) {
            return static_cast<int>(std::min<quint32>(qFromBigEndian<quint32>(bytes.constData() + at), INT_MAX));
        };
        return {side(16), side(20)};
    }
    const QSize stored = m_reader.size();
    return m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? stored.transposed() : stored;
}

QImage ImageFile::decode()
{
    return isCutShort(m_buffer.data()) ? QImage() : m_reader.read();
}

bool ImageFile::isCmyk() const
{
    const QByteArray& bytes = m_buffer.data();
    const qsizetype frame = kindOfContent(bytes).is("jpg")
        ? findSegment(bytes, [](uchar marker) { return marker >= 0xc0 && marker <= 0xc2; })
        : -1;
    return frame >= 0 && bytes[frame + 9] == 4;
}

bool ImageFile::isDeep() const
{
    return isPng(m_buffer.data()) && m_buffer.data()[24] == 16;
}

QByteArray pngOf(const QImage& image)
{
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

QByteArray withoutPadding(const QByteArray& image)
{
    const FileKind kind = kindOfContent(image);
    const qsizetype end = kind.is("png") ? endOfPng(image)
        : kind.is("jpg")                 ? endOfJpeg(image)
        : kind.is("webp")                ? endOfWebp(image)
                                         : -1;
    return end < 0 ? image : image.left(end);
}

std::optional<Problem> imageSizeProblem(QSize size, const QString& which)
{
    const int side = std::max(size.width(), size.height());
    const bool isTooLarge = pixelsIn(size) > limits::kImagePixels;
    if (!isTooLarge && side <= limits::kImageSide)
        return std::nullopt;
    const QString message
        = fill(Text::tr("it is %1 × %2 pixels, and the limit is 4096 × 4096 in area and %3 a side. Scale it "
                        "down, or import it with fitting (--fit)."),
               size.width(), size.height(), limits::kImageSide);
    return Problem{"image-size", isTooLarge ? pixelsIn(size) : side,
                   isTooLarge ? limits::kImagePixels : limits::kImageSide,
                   which.isEmpty() ? message : inFile(which)(message)};
}

void inspectImage(const QByteArray& bytes, Inspection& inspection)
{
    ImageFile file(bytes);
    const QSize size = file.size();
    inspection.cost.pixels = pixelsIn(size);
    if (!size.isEmpty())
        inspection.stats = {{"width", size.width()}, {"height", size.height()}};
    if (const std::optional<Problem> problem = imageSizeProblem(size))
        inspection.problems.push_back(*problem);
    else if (size.isEmpty() || file.decode().isNull())
        inspection.addCorrupt(Text::tr("the image does not decode to its end"));
}

} // namespace tsumiki
