#include "importers/fit/ImageFit.h"

#include "common/SizeLimits.h"
#include "importers/check/FileKind.h"
#include "importers/check/ImageCheck.h"
#include "importers/fit/Metadata.h"

#include <QColorSpace>

#include <cmath>
#include <span>

namespace tsumiki {
namespace {

constexpr int kJpegQuality = 90;

bool isOpaque(const QImage& argb)
{
    const auto* pixels = reinterpret_cast<const QRgb*>(argb.constBits());
    return std::all_of(pixels, pixels + pixelsIn(argb.size()), [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

/// RPG Maker 2000 sees through a palette's first entry, and a sprite through one colour. So where another entry that is
/// used has that colour too, the first gets the nearest blue that none has. Returns whether it did.
bool separateFirstEntry(QImage& image)
{
    if (image.format() != QImage::Format_Indexed8 || image.hasAlphaChannel())
        return false;
    std::array<bool, 256> isUsed{};
    for (int y = 0; y < image.height(); ++y) {
        for (const uchar entry : std::span(image.constScanLine(y), image.width()))
            isUsed[entry] = true;
    }
    const QList<QRgb> palette = image.colorTable();
    const auto isOfAnother = [&](QRgb colour) {
        for (qsizetype entry = 1; entry < std::min<qsizetype>(palette.size(), isUsed.size()); ++entry) {
            if (isUsed[entry] && palette[entry] == colour)
                return true;
        }
        return false;
    };
    if (palette.isEmpty() || !isUsed[0] || !isOfAnother(palette[0]))
        return false;
    QRgb change = 1;
    while (isOfAnother(palette[0] ^ change))
        ++change;
    image.setColor(0, palette[0] ^ change);
    return true;
}

} // namespace

Result<Fitted> fitImage(const QByteArray& bytes, const Cost& room)
{
    Result<QImage> image = decodeSourceImage(bytes);
    if (!image)
        return failure(image.error());

    Fitted fitted{bytes};
    const FileKind kind = kindOfContent(bytes);
    const ImageFile file(bytes);
    if (kind.type != AssetType::Image)
        fitted.changes << Text::tr("Converted to PNG. Of an animation, only the first frame is kept.");
    if (file.isTurned())
        fitted.changes << Text::tr("Turned upright, as its EXIF data says.");
    if (file.isCmyk())
        fitted.changes << Text::tr("Converted from CMYK to RGB.");
    if (file.isDeep())
        fitted.changes << Text::tr("Reduced from 16 bits a channel to 8.");
    if (separateFirstEntry(*image))
        fitted.changes << Text::tr("Changed the palette's first colour a little, so that it alone can be see-through.");

    QSize size = sizeWithin(image->size(), room.pixels);
    if (!fitted.changes.isEmpty() || size != image->size())
        fitted.bytes = encodeImage(*image, size, kind.is("jpg"));
    // Pixels are the last thing to give up.
    if (fitted.bytes == bytes && bytes.size() > room.bytes) {
        fitted.bytes = withoutPadding(bytes);
        const bool isEnough = fitted.bytes.size() <= room.bytes;
        if (!isEnough)
            fitted.bytes = encodeImage(*image, size, kind.is("jpg"));
        fitted.changes << (isEnough ? Text::tr("Removed what followed the end of the image.")
                                    : Text::tr("Compressed anew."));
    }
    while (fitted.bytes.size() > room.bytes && pixelsIn(size) > 1) {
        const double share = 0.95 * static_cast<double>(room.bytes) / static_cast<double>(fitted.bytes.size());
        size = sizeWithin(image->size(), static_cast<qint64>(static_cast<double>(pixelsIn(size)) * share));
        fitted.bytes = encodeImage(*image, size, kind.is("jpg"));
    }
    if (size != image->size())
        fitted.changes << fill(Text::tr("Scaled down from %1 × %2 to %3 × %4."), image->width(), image->height(),
                               size.width(), size.height());
    return fitted;
}

Result<QImage> decodeSourceImage(const QByteArray& bytes)
{
    ImageFile file(bytes);
    if (const QSize size = file.size(); std::max(size.width(), size.height()) > limits::kSourceSide) {
        return failure(Text::tr("it is %1 × %2 pixels, and even fitting takes only %3 a side. Scale it down first."),
                       size.width(), size.height(), limits::kSourceSide);
    }
    if (QImage image = file.decode(); !image.isNull())
        return image;
    return failure(Text::tr("it is damaged (%1). Export or download it again."),
                   Text::tr("the image does not decode to its end"));
}

QSize sizeWithin(QSize size, qint64 maxPixels)
{
    const double byArea = std::sqrt(static_cast<double>(std::min(maxPixels, limits::kImagePixels))
                                    / static_cast<double>(pixelsIn(size)));
    const double scale = std::min({byArea, double{limits::kImageSide} / std::max(size.width(), size.height()), 1.0});
    return QSize(static_cast<int>(size.width() * scale + 1e-6), static_cast<int>(size.height() * scale + 1e-6))
        .expandedTo({1, 1});
}

QByteArray encodeImage(const QImage& image, QSize size, bool wantsJpeg)
{
    QImage plain
        = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertedTo(QImage::Format_ARGB32);
    plain.setColorSpace({});
    const bool opaque = isOpaque(plain);
    if (opaque)
        plain.convertTo(QImage::Format_RGB32);
    QBuffer file;
    plain.save(&file, wantsJpeg && opaque ? "JPEG" : "PNG", wantsJpeg && opaque ? kJpegQuality : -1);
    // Qt carries a file's texts along with its pixels.
    return imageWithoutMetadata(file.data());
}

} // namespace tsumiki
