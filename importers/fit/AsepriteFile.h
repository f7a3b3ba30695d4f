#pragma once

#include "common/Json.h"
#include "importers/fit/Blending.h"

#include <QColorSpace>

#include <map>

namespace tsumiki {

/// What an Aseprite file says, with its pixels still packed. It points into the file's bytes.
struct AsepriteFile {
    /// Throws `std::exception` for any damage to what shows, before a pixel is drawn.
    explicit AsepriteFile(QByteArrayView bytes);

    static constexpr int kCanvas = -1;

    /// Rows of pixels, or of tiles' numbers.
    struct Grid {
        QSize size;
        int bytesEach = 0;
        bool isDeflated = true;
        QByteArrayView data = {};

        qint64 count() const { return qint64{size.width()} * size.height(); }
        QByteArray unpacked() const;
    };
    struct Layer {
        /// With the groups that it is in.
        bool isShown = true;
        bool isBackground = false;
        BlendMode blend = BlendMode::Normal;
        int opacity = 255;
        /// The group on whose own picture it is drawn, and how many are drawn there before it.
        int parent = kCanvas;
        int place = 0;
        quint32 tileset = 0;
    };
    /// Which bits of a tile's number say what.
    struct TileMasks {
        quint32 index = 0;
        quint32 flipAcross = 0;
        quint32 flipDown = 0;
        quint32 flipDiagonally = 0;
    };
    struct Cel {
        QPoint corner;
        int opacity = 255;
        int z = 0;
        Grid grid = {};
        std::optional<TileMasks> tileMasks = {};
    };
    struct Frame {
        int milliseconds = 0;
        QList<QRgb> palette = {};
        /// By layer, of those that are shown.
        std::map<int, Cel> cels = {};
    };
    struct Tileset {
        QSize tile;
        /// One under another.
        Grid pixels;
    };

    QSize size;
    /// The shape of one pixel.
    QSize pixel{1, 1};
    int bytesAPixel = 4;
    int clearIndex = 0;
    /// Invalid for sRGB.
    QColorSpace colourSpace;
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<quint32, Tileset> tilesets;
    /// As in Aseprite's JSON.
    Json tags = Json::array();
    /// In pixels. Of the first slice that has one.
    std::optional<QPointF> pivot;
    /// What it has that a sprite cannot.
    QStringList notes;
};

/// Why a file with more than can be drawn in a few seconds is refused.
QString tooManyLayerPixels();

} // namespace tsumiki
