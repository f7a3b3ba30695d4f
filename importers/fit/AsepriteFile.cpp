#include "importers/fit/AsepriteFile.h"

#include "common/SizeLimits.h"
#include "importers/fit/ByteReader.h"
#include "importers/fit/Model.h"

#include <zlib.h>

#include <numeric>

namespace tsumiki {
namespace {

void requireOfAseprite(bool holds)
{
    if (!holds)
        throw gltf::Fault(fill(Text::tr("its %1 data does not decode"), "Aseprite"));
}

/// A block at a time, so that checking a grid takes no memory.
void inflateGrid(const AsepriteFile::Grid& grid, const std::function<void(QByteArrayView)>& take)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(grid.data.data()));
    stream.avail_in = static_cast<uInt>(grid.data.size());
    qint64 left = grid.count() * grid.bytesEach;
    QByteArray block(std::min<qint64>(left + 1, 1 << 16), Qt::Uninitialized);
    int status = inflateInit(&stream);
    while (status == Z_OK && left >= 0) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
        status = inflate(&stream, Z_NO_FLUSH);
        left -= block.size() - stream.avail_out;
        take(QByteArrayView(block).chopped(stream.avail_out));
    }
    inflateEnd(&stream);
    requireOfAseprite(status == Z_STREAM_END && left == 0);
}

class AsepriteParser {
public:
    explicit AsepriteParser(AsepriteFile& file) : m_file(file) {}

    void read(ByteReader bytes)
    {
        constexpr int headerBytes = 128;
        ByteReader header(bytes.take(headerBytes).sliced(6));
        const int frames = header.read<quint16>();
        m_file.size = sizeFrom(header);
        m_file.bytesAPixel = header.read<quint16>() / 8;
        m_flags = header.read<quint32>();
        m_defaultMilliseconds = header.read<quint16>();
        header.take(8);
        m_file.clearIndex = header.read<quint8>();
        header.take(5);
        if (const QSize pixel{header.read<quint8>(), header.read<quint8>()}; !pixel.isEmpty())
            m_file.pixel = pixel / std::gcd(pixel.width(), pixel.height());
        requireOfAseprite(m_file.bytesAPixel == 1 || m_file.bytesAPixel == 2 || m_file.bytesAPixel == 4);
        while (std::ssize(m_file.frames) < frames)
            readFrame(ByteReader(bytes.take(qint64{bytes.read<quint32>()} - 4)));
    }

private:
    enum HeaderFlag { kLayersHaveOpacity = 1, kGroupsAreBlended = 2 };
    /// The others hold notes, what only reference layers use, and the editor's own state.
    enum ChunkType {
        kOldPalette = 4,
        kSixBitPalette = 0x11,
        kLayer = 0x2004,
        kCel,
        kColourProfile = 0x2007,
        kTags = 0x2018,
        kPalette,
        kSlice = 0x2022,
        kTileset,
    };

    static QSize sizeFrom(ByteReader& bytes) { return {bytes.read<quint16>(), bytes.read<quint16>()}; }
    static QByteArrayView textFrom(ByteReader& bytes) { return bytes.take(bytes.read<quint16>()); }

    void note(const QString& text)
    {
        if (!m_file.notes.contains(text))
            m_file.notes << text;
    }

    void readFrame(ByteReader frame)
    {
        constexpr quint16 frameMagic = 0xf1fa;
        requireOfAseprite(frame.read<quint16>() == frameMagic);
        frame.take(2);
        const int milliseconds = frame.read<quint16>();
        frame.take(6);
        m_file.frames.push_back({milliseconds > 0 ? milliseconds : m_defaultMilliseconds});
        while (!frame.rest().isEmpty())
            readChunk(ByteReader(frame.take(qint64{frame.read<quint32>()} - 4)));
        m_file.frames.back().palette = m_palette;
    }

    void readChunk(ByteReader chunk)
    {
        switch (chunk.read<quint16>()) {
        case kOldPalette:
            return readOldPalette(chunk, 255);
        case kSixBitPalette:
            return readOldPalette(chunk, 63);
        case kPalette:
            return readPalette(chunk);
        case kColourProfile:
            return readColourProfile(chunk);
        case kLayer:
            return readLayer(chunk);
        case kCel:
            return readCel(chunk);
        case kTags:
            return readTags(chunk);
        case kSlice:
            return readSlice(chunk);
        case kTileset:
            return readTileset(chunk);
        default:
            break;
        }
    }

    void readOldPalette(ByteReader& chunk, int brightest)
    {
        int index = 0;
        for (int packets = m_hasNewPalette ? 0 : chunk.read<quint16>(); packets > 0; --packets) {
            index += chunk.read<quint8>();
            for (int left = (chunk.read<quint8>() + 255) % 256; left >= 0; --left) {
                const QByteArrayView rgb = chunk.take(3);
                const auto level = [&](int channel) { return static_cast<uchar>(rgb[channel]) * 255 / brightest; };
                m_palette[index++ % 256] = qRgb(level(0), level(1), level(2));
            }
        }
    }

    void readPalette(ByteReader& chunk)
    {
        m_hasNewPalette = true;
        chunk.take(4);
        const qint64 first = chunk.read<quint32>();
        const qint64 last = std::min<qint64>(chunk.read<quint32>(), 255);
        chunk.take(8);
        for (qint64 index = first; index <= last; ++index) {
            const bool hasName = (chunk.read<quint16>() & 1) != 0;
            const QByteArrayView rgba = chunk.take(4);
            m_palette[index] = qRgba(rgba[0], rgba[1], rgba[2], rgba[3]);
            if (hasName)
                textFrom(chunk);
        }
    }

    void readColourProfile(ByteReader& chunk)
    {
        const bool isIcc = chunk.read<quint16>() == 2;
        const bool hasGamma = (chunk.read<quint16>() & 1) != 0;
        const float gamma = static_cast<float>(chunk.read<qint32>()) / 65'536;
        chunk.take(8);
        if (!isIcc && !(hasGamma && gamma > 0.1F && gamma < 10))
            return;
        const QColorSpace space = isIcc ? QColorSpace::fromIccProfile(chunk.take(chunk.read<quint32>()).toByteArray())
                                        : QColorSpace(QColorSpace::Primaries::SRgb, gamma);
        if (!space.isValid())
            note(Text::tr("Its colour profile cannot be read, so its colours are taken to be sRGB."));
        else if (space != QColorSpace(QColorSpace::SRgb))
            m_file.colourSpace = space;
    }

    void readLayer(ByteReader& chunk)
    {
        enum Flag { kVisible = 1, kBackground = 8, kReference = 64 };
        enum Type { kGroup = 1, kTilemap };
        constexpr std::size_t deepest = 64;
        const int flags = chunk.read<quint16>();
        const int type = chunk.read<quint16>();
        m_openGroups.resize(std::min<std::size_t>(chunk.read<quint16>(), m_openGroups.size()));
        chunk.take(4);
        const int blend = chunk.read<quint16>();
        const int opacity = chunk.read<quint8>();
        chunk.take(3);
        textFrom(chunk);

        const bool isKnownBlend = blend <= static_cast<int>(BlendMode::Divide);
        if (!isKnownBlend)
            note(Text::tr("A layer's blend mode is drawn as Normal. To keep it, flatten the layers."));
        const bool isInGroup = !m_openGroups.empty();
        const int parent
            = isInGroup && (m_flags & kGroupsAreBlended) != 0 ? m_openGroups.back() : AsepriteFile::kCanvas;
        m_file.layers.push_back({.isShown = (flags & (kVisible | kReference)) == kVisible
                                     && (!isInGroup || m_file.layers[m_openGroups.back()].isShown),
                                 .isBackground = (flags & kBackground) != 0,
                                 .blend = isKnownBlend ? static_cast<BlendMode>(blend) : BlendMode::Normal,
                                 .opacity = (m_flags & kLayersHaveOpacity) != 0 ? opacity : 255,
                                 .parent = parent,
                                 .place = m_childCounts[parent]++,
                                 .tileset = type == kTilemap ? chunk.read<quint32>() : 0});
        if (type == kGroup)
            m_openGroups.push_back(static_cast<int>(m_file.layers.size()) - 1);
        requireOfAseprite(m_openGroups.size() <= deepest);
    }

    void readCel(ByteReader& chunk)
    {
        enum Type { kRaw, kLinked, kDeflated, kTiled };
        const int layer = chunk.read<quint16>();
        AsepriteFile::Cel cel{{chunk.read<qint16>(), chunk.read<qint16>()}, chunk.read<quint8>()};
        const int type = chunk.read<quint16>();
        cel.z = chunk.read<qint16>();
        chunk.take(5);
        requireOfAseprite(layer < std::ssize(m_file.layers) && type <= kTiled);
        if (!m_file.layers[layer].isShown)
            return;
        if (type == kLinked) {
            const std::size_t frame = chunk.read<quint16>();
            requireOfAseprite(frame < m_file.frames.size() && m_file.frames[frame].cels.contains(layer));
            const AsepriteFile::Cel& original = m_file.frames[frame].cels[layer];
            cel.grid = original.grid;
            cel.tileMasks = original.tileMasks;
        } else {
            cel.grid = {sizeFrom(chunk), m_file.bytesAPixel, type != kRaw};
            if (type == kTiled)
                readTileFormat(chunk, cel, m_file.layers[layer].tileset);
            cel.grid.data = type == kRaw ? chunk.take(cel.grid.count() * cel.grid.bytesEach) : chunk.rest();
            check(cel.grid);
        }
        m_file.frames.back().cels[layer] = cel;
    }

    void readTileFormat(ByteReader& chunk, AsepriteFile::Cel& cel, quint32 tileset) const
    {
        cel.grid.bytesEach = chunk.read<quint16>() / 8;
        cel.tileMasks = {chunk.read<quint32>(), chunk.read<quint32>(), chunk.read<quint32>(), chunk.read<quint32>()};
        chunk.take(10);
        requireOfAseprite(cel.grid.bytesEach >= 1 && cel.grid.bytesEach <= 4);
        if (!m_file.tilesets.contains(tileset))
            throw gltf::Unfit(Text::tr("a tilemap layer's tiles are not in the file. Convert it to a plain layer."));
    }

    void readTags(ByteReader& chunk)
    {
        static constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
        int count = chunk.read<quint16>();
        requireOfAseprite(m_file.tags.empty());
        for (chunk.take(8); count > 0; --count) {
            Json tag;
            tag["from"] = chunk.read<quint16>();
            tag["to"] = chunk.read<quint16>();
            tag["direction"] = directions[chunk.read<quint8>() % directions.size()];
            tag["repeat"] = chunk.read<quint16>();
            chunk.take(10);
            tag["name"] = QString::fromUtf8(textFrom(chunk));
            m_file.tags.push_back(tag);
        }
    }

    void readSlice(ByteReader& chunk)
    {
        enum Flag { kNinePatch = 1, kPivot = 2 };
        const auto pointFrom = [&] { return QPointF(QPoint{chunk.read<qint32>(), chunk.read<qint32>()}); };
        auto keys = chunk.read<quint32>();
        const auto flags = chunk.read<quint32>();
        chunk.take(4);
        for (textFrom(chunk); keys > 0; --keys) {
            chunk.take(4);
            const QPointF corner = pointFrom();
            chunk.take((flags & kNinePatch) != 0 ? 24 : 8);
            const auto pivot = (flags & kPivot) != 0 ? std::optional(corner + pointFrom()) : std::nullopt;
            if (!m_file.pivot)
                m_file.pivot = pivot;
            m_losesSlices = m_losesSlices || !pivot || pivot != m_file.pivot;
        }
        if (m_losesSlices)
            note(Text::tr("Its slices are left out, apart from the first pivot."));
    }

    void readTileset(ByteReader& chunk)
    {
        enum Flag { kExternal = 1, kEmbedded = 2 };
        const auto id = chunk.read<quint32>();
        const auto flags = chunk.read<quint32>();
        const qint64 count = chunk.read<quint32>();
        const QSize tile = sizeFrom(chunk);
        chunk.take(16);
        textFrom(chunk);
        chunk.take((flags & kExternal) != 0 ? 8 : 0);
        if ((flags & kEmbedded) == 0)
            return;
        requireOfAseprite(!tile.isEmpty());
        const int height = static_cast<int>(std::min(count * tile.height(), limits::kImagePixels + 1));
        m_file.tilesets[id]
            = {tile, {{tile.width(), height}, m_file.bytesAPixel, true, chunk.take(chunk.read<quint32>())}};
        check(m_file.tilesets[id].pixels);
    }

    void check(const AsepriteFile::Grid& grid)
    {
        if (grid.count() > limits::kImagePixels || (m_pixels += grid.count()) > 4 * limits::kImagePixels)
            throw gltf::Unfit(tooManyLayerPixels());
        if (grid.isDeflated)
            inflateGrid(grid, [](QByteArrayView) {});
    }

    AsepriteFile& m_file;
    quint32 m_flags = 0;
    int m_defaultMilliseconds = 0;
    bool m_hasNewPalette = false;
    bool m_losesSlices = false;
    QList<QRgb> m_palette = QList<QRgb>(256);
    /// Those that the next layer may be in, the outermost first.
    std::vector<int> m_openGroups;
    /// By parent.
    std::map<int, int> m_childCounts;
    qint64 m_pixels = 0;
};

} // namespace

AsepriteFile::AsepriteFile(QByteArrayView bytes)
{
    AsepriteParser(*this).read(ByteReader(bytes));
}

QByteArray AsepriteFile::Grid::unpacked() const
{
    if (!isDeflated)
        return data.toByteArray();
    QByteArray plain;
    plain.reserve(count() * bytesEach);
    inflateGrid(*this, [&](QByteArrayView block) { plain.append(block); });
    return plain;
}

QString tooManyLayerPixels()
{
    return Text::tr("its layers hold too many pixels. Flatten them, or make them smaller.");
}

} // namespace tsumiki
