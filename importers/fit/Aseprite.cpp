#include "importers/fit/Aseprite.h"

#include "common/SizeLimits.h"
#include "importers/fit/ByteReader.h"
#include "importers/fit/Model.h"

#include <QPainter>

#include <zlib.h>

namespace tsumiki {
namespace {

constexpr quint16 kAsepriteMagic = 0xa5e0;

class AsepriteReader {
public:
    FrameSequence read(QByteArrayView bytes)
    {
        constexpr int headerBytes = 128;
        ByteReader file(bytes);
        ByteReader header(file.take(headerBytes).sliced(6));
        const int count = header.read<quint16>();
        const QSize size = sizeFrom(header);
        m_bytesAPixel = header.read<quint16>() / 8;
        m_layersHaveOpacity = (header.read<quint32>() & 1) != 0;
        header.take(10);
        m_clearIndex = header.read<quint8>();
        if (m_bytesAPixel != 1 && m_bytesAPixel != 2 && m_bytesAPixel != 4)
            throw gltf::Fault(fill(Text::tr("its %1 data does not decode"), "Aseprite"));
        checkSequenceSize(size, count);
        while (std::ssize(m_sequence.frames) < count)
            readFrame(ByteReader(file.take(qint64{file.read<quint32>()} - 4)), size);
        return m_sequence;
    }

private:
    enum ChunkType { kOldPalette = 4, kLayer = 0x2004, kCel, kTags = 0x2018, kPalette, kTileset = 0x2023 };
    enum CelType { kRaw, kLinked, kDeflated, kTiled };

    struct Layer {
        bool isShown = true;
        bool isBackground = false;
        int blend = 0;
        double opacity = 1;
        quint32 tileset = 0;
    };
    struct Cel {
        int layer = 0;
        QPoint corner;
        double opacity = 1;
        int type = kRaw;
        int z = 0;
        QByteArrayView data;
    };
    struct Tileset {
        QSize tile;
        /// One under another.
        QImage tiles;
    };

    static QSize sizeFrom(ByteReader& bytes)
    {
        const int width = bytes.read<quint16>();
        return {width, bytes.read<quint16>()};
    }

    void readFrame(ByteReader frame, QSize size)
    {
        frame.take(4);
        const int milliseconds = frame.read<quint16>();
        frame.take(6);
        m_cels.emplace_back();
        while (!frame.rest().isEmpty())
            readChunk(ByteReader(frame.take(qint64{frame.read<quint32>()} - 4)));
        m_sequence.frames.push_back({flattened(size), milliseconds});
    }

    void readChunk(ByteReader chunk)
    {
        switch (chunk.read<quint16>()) {
        case kOldPalette:
            return readOldPalette(chunk);
        case kPalette:
            return readPalette(chunk);
        case kLayer:
            return readLayer(chunk);
        case kCel:
            return readCel(chunk);
        case kTags:
            return readTags(chunk);
        case kTileset:
            return readTileset(chunk);
        default:
            break;
        }
    }

    void readOldPalette(ByteReader& chunk)
    {
        int index = 0;
        for (int packets = m_hasNewPalette ? 0 : chunk.read<quint16>(); packets > 0; --packets) {
            index += chunk.read<quint8>();
            for (int left = (chunk.read<quint8>() + 255) % 256; left >= 0; --left) {
                const QByteArrayView rgb = chunk.take(3);
                m_palette[index++ % 256] = qRgb(rgb[0], rgb[1], rgb[2]);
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
            chunk.take(hasName ? chunk.read<quint16>() : 0);
        }
    }

    void readLayer(ByteReader& chunk)
    {
        enum Flag { kVisible = 1, kBackground = 8, kReference = 64 };
        const int flags = chunk.read<quint16>();
        const bool isTiled = chunk.read<quint16>() == 2;
        m_groupsShown.resize(std::min<std::size_t>(chunk.read<quint16>(), m_groupsShown.size()));
        m_groupsShown.push_back((flags & (kVisible | kReference)) == kVisible
                                && (m_groupsShown.empty() || m_groupsShown.back()));
        chunk.take(4);
        Layer layer{m_groupsShown.back(), (flags & kBackground) != 0, chunk.read<quint16>(),
                    chunk.read<quint8>() / 255.0};
        layer.opacity = m_layersHaveOpacity ? layer.opacity : 1;
        chunk.take(3);
        chunk.take(chunk.read<quint16>());
        layer.tileset = isTiled ? chunk.read<quint32>() : 0;
        m_layers.push_back(layer);
    }

    void readCel(ByteReader& chunk)
    {
        Cel cel{chunk.read<quint16>(),        {chunk.read<qint16>(), chunk.read<qint16>()},
                chunk.read<quint8>() / 255.0, chunk.read<quint16>(),
                chunk.read<qint16>(),         {}};
        chunk.take(5);
        cel.data = chunk.rest();
        if (cel.type == kLinked) {
            const Cel& original = m_cels.at(chunk.read<quint16>()).at(cel.layer);
            std::tie(cel.type, cel.data) = std::tie(original.type, original.data);
        }
        m_cels.back()[cel.layer] = cel;
    }

    void readTags(ByteReader& chunk)
    {
        static constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
        int count = chunk.read<quint16>();
        for (chunk.take(8); count > 0; --count) {
            Json tag;
            tag["from"] = chunk.read<quint16>();
            tag["to"] = chunk.read<quint16>();
            tag["direction"] = directions[chunk.read<quint8>() % directions.size()];
            tag["repeat"] = chunk.read<quint16>();
            chunk.take(10);
            tag["name"] = QString::fromUtf8(chunk.take(chunk.read<quint16>()));
            m_sequence.tags.push_back(tag);
        }
    }

    void readTileset(ByteReader& chunk)
    {
        enum Flag { kExternal = 1, kEmbedded = 2 };
        const auto id = chunk.read<quint32>();
        const auto flags = chunk.read<quint32>();
        const qint64 count = chunk.read<quint32>();
        const QSize tile = sizeFrom(chunk);
        chunk.take(16);
        chunk.take(chunk.read<quint16>());
        chunk.take((flags & kExternal) != 0 ? 8 : 0);
        const QSize size(tile.width(), static_cast<int>(std::min(count * tile.height(), limits::kImagePixels + 1)));
        if ((flags & kEmbedded) != 0)
            m_tilesets[id]
                = {tile, pictureOf(inflated(chunk.take(chunk.read<quint32>()), size, m_bytesAPixel), size, false)};
    }

    void spend(QSize size)
    {
        const qint64 pixels = qint64{size.width()} * size.height();
        if (pixels > limits::kImagePixels || (m_pixelsDrawn += pixels) > 4 * limits::kImagePixels)
            throw gltf::Unfit(Text::tr("its layers hold too many pixels. Flatten them, or make them smaller."));
    }

    QByteArray inflated(QByteArrayView packed, QSize size, int bytesEach)
    {
        spend(size);
        QByteArray plain(qsizetype{size.width()} * size.height() * bytesEach, Qt::Uninitialized);
        uLongf length = plain.size();
        if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &length, reinterpret_cast<const Bytef*>(packed.data()),
                       packed.size())
                != Z_OK
            || std::cmp_not_equal(length, plain.size()))
            throw gltf::Fault(fill(Text::tr("its %1 data does not decode"), "Aseprite"));
        return plain;
    }

    QImage pictureOf(QByteArrayView pixels, QSize size, bool isBackground) const
    {
        QImage picture(size, QImage::Format_ARGB32);
        const auto* from = reinterpret_cast<const uchar*>(pixels.data());
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(picture.bits()), picture.sizeInBytes() / 4)) {
            pixel = m_bytesAPixel == 4                   ? qRgba(from[0], from[1], from[2], from[3])
                : m_bytesAPixel == 2                     ? qRgba(from[0], from[0], from[0], from[1])
                : *from == m_clearIndex && !isBackground ? 0
                                                         : m_palette[*from];
            from += m_bytesAPixel;
        }
        return picture;
    }

    void drawTiles(QPainter& painter, const Cel& cel, const Tileset& tileset)
    {
        ByteReader data(cel.data);
        const QSize cells = sizeFrom(data);
        data.take(2);
        const std::array masks{data.read<quint32>(), data.read<quint32>(), data.read<quint32>(), data.read<quint32>()};
        data.take(10);
        const QByteArray numbers = inflated(data.rest(), cells, 4);
        ByteReader tiles(numbers);
        const auto [width, height] = tileset.tile;
        for (int at = 0; !tiles.rest().isEmpty(); ++at) {
            const auto number = tiles.read<quint32>();
            const qint64 top = qint64{number & masks[0]} * height;
            spend(tileset.tile.expandedTo({16, 16}));
            if (top >= tileset.tiles.height())
                continue;
            QImage tile = tileset.tiles.copy(0, static_cast<int>(top), width, height);
            if ((number & masks[3]) != 0)
                tile = tile.transformed(QTransform(0, 1, 1, 0, 0, 0));
            painter.drawImage(cel.corner + QPoint(at % cells.width() * width, at / cells.width() * height),
                              tile.mirrored((number & masks[1]) != 0, (number & masks[2]) != 0));
        }
    }

    QPainter::CompositionMode modeOf(int blend)
    {
        using enum QPainter::CompositionMode;
        static const std::map<int, QPainter::CompositionMode> modes{
            {0, CompositionMode_SourceOver}, {1, CompositionMode_Multiply},    {2, CompositionMode_Screen},
            {3, CompositionMode_Overlay},    {4, CompositionMode_Darken},      {5, CompositionMode_Lighten},
            {6, CompositionMode_ColorDodge}, {7, CompositionMode_ColorBurn},   {8, CompositionMode_HardLight},
            {9, CompositionMode_SoftLight},  {10, CompositionMode_Difference}, {11, CompositionMode_Exclusion},
            {16, CompositionMode_Plus}};
        if (!modes.contains(blend))
            m_sequence.changes = {Text::tr("A layer's blend mode is drawn as Normal. To keep it, flatten the layers.")};
        return modes.at(modes.contains(blend) ? blend : 0);
    }

    QImage flattened(QSize size)
    {
        std::multimap<std::pair<int, int>, const Cel*> inOrder;
        for (const auto& [layer, cel] : m_cels.back())
            inOrder.emplace(std::pair(layer + cel.z, cel.z), &cel);
        QImage picture(size, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        for (const auto& [order, cel] : inOrder) {
            const Layer& layer = m_layers.at(cel->layer);
            if (!layer.isShown)
                continue;
            painter.setOpacity(cel->opacity * layer.opacity);
            painter.setCompositionMode(modeOf(layer.blend));
            if (cel->type == kTiled) {
                drawTiles(painter, *cel, m_tilesets.at(layer.tileset));
                continue;
            }
            ByteReader data(cel->data);
            const QSize area = sizeFrom(data);
            if (cel->type == kRaw)
                spend(area);
            const QByteArray pixels = cel->type == kRaw
                ? data.take(qint64{area.width()} * area.height() * m_bytesAPixel).toByteArray()
                : inflated(data.rest(), area, m_bytesAPixel);
            painter.drawImage(cel->corner, pictureOf(pixels, area, layer.isBackground));
        }
        painter.end();
        return picture;
    }

    FrameSequence m_sequence;
    int m_bytesAPixel = 4;
    int m_clearIndex = 0;
    bool m_layersHaveOpacity = true;
    bool m_hasNewPalette = false;
    std::array<QRgb, 256> m_palette{};
    std::vector<Layer> m_layers;
    /// Of the last layer, and the groups that it is in.
    std::vector<bool> m_groupsShown;
    std::map<quint32, Tileset> m_tilesets;
    /// By frame and layer.
    std::vector<std::map<int, Cel>> m_cels;
    qint64 m_pixelsDrawn = 0;
};

} // namespace

bool isAseprite(const QByteArray& bytes)
{
    return bytes.size() >= 6 && qFromLittleEndian<quint16>(bytes.constData() + 4) == kAsepriteMagic;
}

FrameSequence readAseprite(const QByteArray& bytes)
try {
    return AsepriteReader().read(bytes);
} catch (const std::out_of_range&) {
    throw gltf::Fault(fill(Text::tr("its %1 data does not decode"), "Aseprite"));
}

} // namespace tsumiki
