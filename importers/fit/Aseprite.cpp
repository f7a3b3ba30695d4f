#include "importers/fit/Aseprite.h"

#include "common/SizeLimits.h"
#include "importers/fit/AsepriteFile.h"
#include "importers/fit/Model.h"
#include "importers/sheets/Slicing.h"

#include <QtEndian>

namespace tsumiki {
namespace {

constexpr quint16 kAsepriteMagic = 0xa5e0;

class AsepritePainter {
public:
    explicit AsepritePainter(const AsepriteFile& file) : m_file(file) {}

    QImage pictureOf(const AsepriteFile::Frame& frame)
    {
        m_frame = &frame;
        m_contents.clear();
        for (const auto& [index, cel] : frame.cels) {
            const AsepriteFile::Layer* layer = &m_file.layers[index];
            m_contents[layer->parent][{layer->place + cel.z, cel.z}] = {layer, index, &cel};
            for (int group = layer->parent; group != AsepriteFile::kCanvas; group = layer->parent) {
                layer = &m_file.layers[group];
                m_contents[layer->parent][{layer->place, 0}] = {layer, group};
            }
        }
        QImage picture = flattened(AsepriteFile::kCanvas, 0);
        if (m_file.colourSpace.isValid())
            picture.applyColorTransform(m_file.colourSpace.transformationToColorSpace(QColorSpace::SRgb));
        return picture;
    }

private:
    /// A group has no cel.
    struct Content {
        const AsepriteFile::Layer* layer = nullptr;
        int index = 0;
        const AsepriteFile::Cel* cel = nullptr;
    };

    void spend(qint64 pixels)
    {
        if ((m_pixelsDrawn += pixels) > 16 * limits::kImagePixels)
            throw gltf::Unfit(tooManyLayerPixels());
    }

    QImage flattened(int group, int depth)
    {
        const qint64 pixels = qint64{m_file.size.width()} * m_file.size.height();
        if (depth * pixels > 2 * limits::kImagePixels)
            throw gltf::Unfit(tooManyLayerPixels());
        spend(pixels);
        QImage picture(m_file.size, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        for (const auto& [order, content] : m_contents[group]) {
            const auto& [layer, index, cel] = content;
            if (cel)
                drawCel(picture, *cel, *layer);
            else
                blendOnto(picture, {}, flattened(index, depth + 1), layer->blend, layer->opacity);
        }
        return picture;
    }

    void drawCel(QImage& picture, const AsepriteFile::Cel& cel, const AsepriteFile::Layer& layer)
    {
        const QSize tile = cel.tileMasks ? m_file.tilesets.at(layer.tileset).tile : QSize(1, 1);
        const auto reach = [](qint64 pixels) { return static_cast<int>(std::min(pixels, limits::kImagePixels)); };
        const QSize size(reach(qint64{cel.grid.size.width()} * tile.width()),
                         reach(qint64{cel.grid.size.height()} * tile.height()));
        const QRect area = QRect(cel.corner, size) & picture.rect();
        if (size.isEmpty() || area.isEmpty())
            return;
        spend(std::max(cel.grid.count(), qint64{area.width()} * area.height()));
        const QByteArray grid = cel.grid.unpacked();
        const QByteArray& pixels = cel.tileMasks ? pixelsOfTileset(layer.tileset) : grid;
        QImage shown(area.size(), QImage::Format_ARGB32);
        auto* next = reinterpret_cast<QRgb*>(shown.bits());
        const QRect inCel = area.translated(-cel.corner);
        for (int y = inCel.top(); y <= inCel.bottom(); ++y) {
            for (int x = inCel.left(); x <= inCel.right(); ++x) {
                const qint64 at = cel.tileMasks ? placeInTileset(cel.grid, grid, *cel.tileMasks, tile, {x, y})
                                                : qint64{y} * size.width() + x;
                const bool isThere = at >= 0 && at * m_file.bytesAPixel < pixels.size();
                *next++ = isThere ? colourAt(pixels.constData() + at * m_file.bytesAPixel, layer) : 0;
            }
        }
        blendOnto(picture, area.topLeft(), shown, layer.blend, qRound(cel.opacity * layer.opacity / 255.0));
    }

    /// Which of the tileset's pixels lies at `point` of a tilemap, or -1.
    static qint64 placeInTileset(const AsepriteFile::Grid& map, const QByteArray& numbers,
                                 const AsepriteFile::TileMasks& masks, QSize tile, QPoint point)
    {
        const qint64 cell = qint64{point.y() / tile.height()} * map.size.width() + point.x() / tile.width();
        quint32 number = 0;
        for (int byte = 0; byte < map.bytesEach; ++byte)
            number |= quint32{static_cast<uchar>(numbers[cell * map.bytesEach + byte])} << (8 * byte);
        int x = point.x() % tile.width();
        int y = point.y() % tile.height();
        x = (number & masks.flipAcross) != 0 ? tile.width() - 1 - x : x;
        y = (number & masks.flipDown) != 0 ? tile.height() - 1 - y : y;
        if ((number & masks.flipDiagonally) != 0)
            std::swap(x, y);
        const qint64 index = number & masks.index;
        const bool isInside = x < tile.width() && y < tile.height() && index < limits::kImagePixels;
        return isInside ? (index * tile.height() + y) * tile.width() + x : -1;
    }

    const QByteArray& pixelsOfTileset(quint32 id)
    {
        if (!m_tilesetPixels.contains(id))
            m_tilesetPixels[id] = m_file.tilesets.at(id).pixels.unpacked();
        return m_tilesetPixels[id];
    }

    QRgb colourAt(const char* bytes, const AsepriteFile::Layer& layer) const
    {
        if (m_file.bytesAPixel == 4)
            return qRgba(bytes[0], bytes[1], bytes[2], bytes[3]);
        if (m_file.bytesAPixel == 2)
            return qRgba(bytes[0], bytes[0], bytes[0], bytes[1]);
        const int index = static_cast<uchar>(*bytes);
        return index == m_file.clearIndex && !layer.isBackground ? 0 : m_frame->palette[index];
    }

    const AsepriteFile& m_file;
    const AsepriteFile::Frame* m_frame = nullptr;
    /// What this frame has in each group, from the back: by its place with its z-index, and then by its z-index.
    std::map<int, std::map<std::pair<int, int>, Content>> m_contents;
    std::map<quint32, QByteArray> m_tilesetPixels;
    qint64 m_pixelsDrawn = 0;
};

} // namespace

bool isAseprite(const QByteArray& bytes)
{
    return bytes.size() >= 6 && qFromLittleEndian<quint16>(bytes.constData() + 4) == kAsepriteMagic;
}

FrameSequence readAseprite(const QByteArray& bytes)
{
    const AsepriteFile file(bytes);
    const QSize size(file.size.width() * file.pixel.width(), file.size.height() * file.pixel.height());
    checkSequenceSize(size, std::ssize(file.frames));
    FrameSequence sequence{.tags = file.tags, .changes = file.notes};
    if (file.pivot)
        sequence.pivot = QPointF(file.pivot->x() * file.pixel.width(), file.pivot->y() * file.pixel.height());
    if (size != file.size)
        sequence.changes << fill(Text::tr("Each pixel became %1 × %2, which keeps its shape."), file.pixel.width(),
                                 file.pixel.height());
    if (file.colourSpace.isValid())
        sequence.changes << Text::tr("Converted from its colour profile to sRGB.");
    AsepritePainter painter(file);
    sequence.frames.reserve(file.frames.size());
    for (const AsepriteFile::Frame& frame : file.frames)
        sequence.frames.push_back({painter.pictureOf(frame).scaled(size), frame.milliseconds});
    return sequence;
}

Result<QImage> decodeFirstFrame(const QByteArray& bytes)
{
    if (!isAseprite(bytes))
        return decodeSheet(bytes);
    return gltf::attempt([&] {
        const AsepriteFile file(bytes);
        checkSequenceSize(file.size, std::min<qint64>(std::ssize(file.frames), 1));
        return AsepritePainter(file).pictureOf(file.frames.front());
    });
}

} // namespace tsumiki
