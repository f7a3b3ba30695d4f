#include "editor/edits/BandedPng.h"

#include <QtConcurrentMap>
#include <QtEndian>

#include <numeric>
#include <zlib.h>

namespace tsumiki {
namespace {

constexpr int kPixelBytes = 4;
/// Four times what deflate looks back over, so that starting afresh wastes little.
constexpr int kBandBytes = 128 * 1024;
/// Up to this width there is time to compress well.
constexpr int kNarrowSheet = 512;

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(sizeof number, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

const Bytef* zlibBytes(const QByteArray& bytes)
{
    return reinterpret_cast<const Bytef*>(bytes.constData());
}

QByteArray pngChunk(const char* type, const QByteArray& data)
{
    const QByteArray body = type + data;
    return bigEndian(data.size()) + body + bigEndian(crc32_z(0, zlibBytes(body), body.size()));
}

/// Pixel art packs best as it is, and a painting or a photo as the differences between neighbours.
void appendFilteredRow(QByteArray& plain, const uchar* rgba, int width)
{
    constexpr char noFilter = 0;
    constexpr char subFilter = 1;
    constexpr int sampleStep = 7;
    const auto* pixels = reinterpret_cast<const quint32*>(rgba);
    int repeats = 0;
    for (int x = 1; x < width; x += sampleStep)
        repeats += pixels[x] == pixels[x - 1] ? 1 : 0;
    const bool isFlat = 4 * sampleStep * repeats >= width;
    const int size = kPixelBytes * width;
    plain.append(isFlat ? noFilter : subFilter).append(reinterpret_cast<const char*>(rgba), size);
    char* row = plain.data() + plain.size() - size;
    for (int at = kPixelBytes; !isFlat && at < size; ++at)
        row[at] = static_cast<char>(rgba[at] - rgba[at - kPixelBytes]);
}

/// Deflate blocks that end on a whole byte, and that more may follow.
QByteArray deflatedBand(const QByteArray& plain, int level)
{
    constexpr int memoryLevel = 8;
    constexpr int roomForFlush = 16;
    z_stream stream{};
    if (deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
        qBadAlloc();
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, plain.size())) + roomForFlush, Qt::Uninitialized);
    stream.next_in = const_cast<Bytef*>(zlibBytes(plain));
    stream.avail_in = plain.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_SYNC_FLUSH);
    packed.chop(stream.avail_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace

BandedPng::BandedPng(const QImage& image)
    : m_size(image.size()),
      m_rowsInBand(std::max(kBandBytes / (kPixelBytes * std::max(image.width(), 1)), 1)),
      m_bands((image.height() + m_rowsInBand - 1) / m_rowsInBand)
{
    std::vector<int> rows(image.height());
    std::iota(rows.begin(), rows.end(), 0);
    update(image, rows);
}

void BandedPng::update(const QImage& image, const std::vector<int>& rows)
{
    std::vector<int> bands;
    for (const int row : rows) {
        if (bands.empty() || bands.back() != row / m_rowsInBand)
            bands.push_back(row / m_rowsInBand);
    }
    // Not the global pool: this may be running on it, and a stroke must not wait for what else is.
    QThreadPool threads;
    QtConcurrent::blockingMap(&threads, bands, [&](int index) { m_bands[index] = bandOf(image, index); });
}

BandedPng::Band BandedPng::bandOf(const QImage& image, int index) const
{
    const int top = index * m_rowsInBand;
    const QImage rgba
        = image.copy(QRect(0, top, image.width(), m_rowsInBand) & image.rect()).convertedTo(QImage::Format_RGBA8888);
    QByteArray plain;
    plain.reserve(rgba.sizeInBytes() + rgba.height());
    for (int y = 0; y < rgba.height(); ++y)
        appendFilteredRow(plain, rgba.constScanLine(y), rgba.width());
    const int level = image.width() <= kNarrowSheet ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED;
    return {.chunk = pngChunk("IDAT", deflatedBand(plain, level)),
            .checksum = static_cast<quint32>(adler32_z(1, zlibBytes(plain), plain.size())),
            .plainSize = plain.size()};
}

QByteArray BandedPng::file() const
{
    const QByteArray signature = QByteArray::fromHex("89504e470d0a1a0a");
    const QByteArray eightBitRgba = QByteArray::fromHex("0806000000");
    const QByteArray zlibHeader = QByteArray::fromHex("7801");
    const QByteArray emptyLastBlock = QByteArray::fromHex("0300");

    QByteArrayList parts{signature,
                         pngChunk("IHDR", bigEndian(m_size.width()) + bigEndian(m_size.height()) + eightBitRgba),
                         pngChunk("IDAT", zlibHeader)};
    uLong checksum = 1;
    for (const Band& band : m_bands) {
        parts << band.chunk;
        checksum = adler32_combine(checksum, band.checksum, band.plainSize);
    }
    parts << pngChunk("IDAT", emptyLastBlock + bigEndian(checksum)) << pngChunk("IEND", {});
    return parts.join();
}

} // namespace tsumiki
