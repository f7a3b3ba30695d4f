#include "importers/check/FileKind.h"
#include "importers/check/ImageCheck.h"
#include "importers/fit/Metadata.h"
#include "importers/fit/Riff.h"

#include <zlib.h>

namespace tsumiki {
namespace {

const QByteArray kExifSignature("Exif\0\0", 6);

template<typename Number> QByteArray bigEndian(qsizetype value)
{
    const auto number = qToBigEndian(static_cast<Number>(value));
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

/// EXIF data that says which way up the picture is, as `exif` does, and no more. Empty for one that is upright.
QByteArray onlyOrientationOf(QByteArray exif)
{
    constexpr int orientationTag = 0x112;
    constexpr qsizetype entryBytes = 12;
    if (exif.startsWith(kExifSignature))
        exif.remove(0, kExifSignature.size());
    const auto numberAt = [&](qsizetype at, qsizetype size) {
        QByteArray bytes = exif.mid(at, size);
        if (exif.startsWith("II"))
            std::reverse(bytes.begin(), bytes.end());
        return bytes.toHex().toLongLong(nullptr, 16);
    };
    const qsizetype directory = numberAt(4, 4);
    for (qsizetype index = 0; index < numberAt(directory, 2); ++index) {
        const qsizetype entry = directory + 2 + index * entryBytes;
        // A header, and a directory of one entry, which is a 16-bit number.
        if (numberAt(entry, 2) == orientationTag && numberAt(entry + 8, 2) > 1)
            return QByteArray::fromHex("4d4d002a00000008 0001 0112 0003 00000001")
                + bigEndian<quint16>(numberAt(entry + 8, 2)) + QByteArray(6, '\0');
    }
    return {};
}

/// What is kept of a JPEG segment's body: nothing, where the whole segment goes.
QByteArray keptOfSegment(uchar marker, const QByteArray& body)
{
    constexpr uchar jfif = 0xe0;
    constexpr uchar exif = 0xe1;
    constexpr uchar profile = 0xe2;
    constexpr uchar adobe = 0xee;
    constexpr uchar comment = 0xfe;
    // Its last two bytes are the size of a thumbnail.
    if (marker == jfif && body.startsWith(QByteArrayView("JFIF\0", 5)))
        return body.left(12) + QByteArray(2, '\0');
    if (marker == exif && body.startsWith(kExifSignature)) {
        const QByteArray orientation = onlyOrientationOf(body);
        return orientation.isEmpty() ? orientation : kExifSignature + orientation;
    }
    const bool isAboutColour
        = (marker == profile && body.startsWith("ICC_PROFILE")) || (marker == adobe && body.startsWith("Adobe"));
    const bool isNote = (marker & 0xf0) == 0xe0 || marker == comment;
    return isNote && !isAboutColour ? QByteArray() : body;
}

QByteArray jpegWithoutMetadata(const QByteArray& jpeg)
{
    QByteArray kept;
    qsizetype done = 0;
    for (qsizetype at = 2; at >= 0 && at + 4 <= jpeg.size(); at = jpeg.indexOf('\xff', at)) {
        // Filling, a scan's own 0xff, and the markers from restarts to the end, have no length.
        const auto marker = static_cast<uchar>(jpeg[at + 1]);
        if (marker == 0xff || marker <= 1 || (marker >= 0xd0 && marker <= 0xd9)) {
            ++at;
            continue;
        }
        const qsizetype length = std::max<qsizetype>(qFromBigEndian<quint16>(jpeg.constData() + at + 2), 2);
        kept += jpeg.mid(done, at - done);
        if (const QByteArray body = keptOfSegment(marker, jpeg.mid(at + 4, length - 2)); !body.isEmpty())
            kept += jpeg.mid(at, 2) + bigEndian<quint16>(body.size() + 2) + body;
        done = at += 2 + length;
    }
    return kept + jpeg.mid(done);
}

QByteArray pngChunk(const QByteArray& type, const QByteArray& body)
{
    const QByteArray summed = type + body;
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(summed.constData()), summed.size());
    return bigEndian<quint32>(body.size()) + summed + bigEndian<quint32>(static_cast<qsizetype>(sum));
}

QByteArray pngWithoutMetadata(const QByteArray& png)
{
    static const QByteArrayList picture{"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM", "sRGB",
                                        "iCCP", "cICP", "sBIT", "bKGD", "pHYs", "acTL", "fcTL", "fdAT"};
    constexpr qsizetype signatureBytes = 8;
    constexpr qsizetype framingBytes = 12;
    QByteArray kept = png.left(signatureBytes);
    for (qsizetype at = signatureBytes; at + framingBytes <= png.size();) {
        const qsizetype size = qFromBigEndian<quint32>(png.constData() + at);
        const QByteArray type = png.mid(at + 4, 4);
        const QByteArray body = png.mid(at + 8, size);
        const bool isLicence
            = (type == "tEXt" || type == "iTXt" || type == "zTXt") && body.startsWith(QByteArrayView("License\0", 8));
        if (picture.contains(type) || isLicence)
            kept += png.mid(at, framingBytes + size);
        else if (type == "eXIf" && !onlyOrientationOf(body).isEmpty())
            kept += pngChunk(type, onlyOrientationOf(body));
        at += framingBytes + size;
    }
    return kept;
}

QByteArray webpWithoutMetadata(const QByteArray& webp)
{
    static const QByteArrayList picture{"VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"};
    constexpr int hasExif = 0x08;
    constexpr int hasXmp = 0x04;
    std::vector<riff::Chunk> kept;
    int goneFlags = hasExif | hasXmp;
    for (const riff::Chunk& chunk : riff::chunksOf(webp)) {
        if (picture.contains(chunk.type)) {
            kept.push_back(chunk);
        } else if (chunk.type == "EXIF" && !onlyOrientationOf(chunk.body).isEmpty()) {
            kept.push_back({chunk.type, onlyOrientationOf(chunk.body)});
            goneFlags = hasXmp;
        }
    }
    if (!kept.empty() && kept[0].type == "VP8X" && !kept[0].body.isEmpty())
        kept[0].body[0] = static_cast<char>(kept[0].body[0] & ~goneFlags);
    return riff::fileOf("WEBP", kept);
}

} // namespace

QByteArray imageWithoutMetadata(const QByteArray& image)
{
    // Phones put further pictures, and even a video, after a photo's end.
    const QByteArray bare = withoutPadding(image);
    const FileKind kind = kindOfContent(image);
    return kind.is("jpg") ? jpegWithoutMetadata(bare)
        : kind.is("png")  ? pngWithoutMetadata(bare)
        : kind.is("webp") ? webpWithoutMetadata(bare)
                          : image;
}

} // namespace tsumiki
