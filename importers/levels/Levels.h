#pragma once

#include "project/model/Sprite.h"

#include <QDir>
#include <QImage>
#include <QPainter>

namespace tsumiki {

/// An image that a level is drawn from.
struct LevelImage {
    QString name;
    QImage pixels;
    /// Where it is a tileset.
    std::optional<SheetGrid> grid = {};
    /// Tells its file from every other, without saying where it is.
    QString key = {};
};

/// Part of one of the `Levels::images`.
struct ImagePart {
    int image = 0;
    QRect source = {};
};

struct AnimationStep {
    ImagePart part;
    int milliseconds = 0;
};
using TileAnimation = std::vector<AnimationStep>;

/// A picture on a layer. Places are in the level's pixels.
struct PlacedTile {
    static constexpr int kStill = -1;

    ImagePart part = ImagePart();
    /// The picture is stretched to it.
    QRect target = {};
    /// As in a cell of a tile layer.
    int flips = 0;
    float opacity = 1;
    /// One of the `Levels::animations`, which shows in place of its own picture.
    int animation = kStill;
};

struct LevelLayer {
    QString name;
    /// The later over the earlier.
    std::vector<PlacedTile> tiles = {};
    /// How it mixes with the layers under it.
    QPainter::CompositionMode mode = QPainter::CompositionMode_SourceOver;
};

/// One picture, or the frames of an animation. They are all of one size.
struct Figure {
    QList<QImage> frames = {};
    /// For each frame of an animation.
    QList<int> milliseconds = {};
};

struct LevelObject {
    QString kind;
    QString name;
    /// Around it as it is drawn.
    QRectF area = {};
    /// One of the `Levels::figures`, which is turned already. A mere mark has none.
    std::optional<int> figure = {};
    /// What its editor knows it by, through any change. Empty where the file does not say.
    QString key = {};
    /// In degrees, clockwise.
    double turn = 0;
    bool isHidden = false;
    /// A whole number or a text for each name.
    Json variables = {};
    /// The variables that name another object, with its key.
    std::map<QString, QString> links = {};
    /// For a shape with no name or class: the choice of walls that stands for it, and leaves nothing else of it.
    std::optional<QString> wallChoice = {};
    /// How many of the level's layers are drawn before it.
    int layersUnder = 0;
};

/// A level of Tiled's or LDtk's, as what it shows.
struct Level {
    /// The choice of walls that is every tile's collision shapes.
    static inline const QString kTileShapes = "shapes";

    QString name;
    QSize cells;
    /// In pixels.
    QSize tile;
    std::optional<Rgb> background = {};
    std::vector<LevelLayer> layers = {};
    std::vector<LevelObject> objects = {};
    /// The cells of all that may become the walls: each layer, each IntGrid value as `layer:value`, each tag of tiles
    /// as `tileset:tag`, and `kTileShapes`.
    std::map<QString, std::vector<core::Cell>> walls = {};
    /// Tells it from every other level, also one of the same name in another folder, without saying where it is.
    QString key = {};
    /// Where its first pixel is in its world, if it is in one. Levels meet only where they have the same `world`.
    std::optional<QPoint> place = {};
    QString world = {};
    /// The names of the files that it lacks, for which it has holes.
    QStringList missing = {};
};

struct Levels {
    std::vector<LevelImage> images;
    std::vector<TileAnimation> animations;
    std::vector<Figure> figures;
    std::vector<Level> levels;
    /// What was passed over, for the user to read.
    QStringList notes;
    /// The paths of all that it is made from, or would be if they were there; and a checksum of their bytes.
    QStringList files;
    QString sum;

    QStringList wallChoices() const;
};

/// A Tiled map or world, or an LDtk project, with the files that it names. The message of a failure names the file.
Result<Levels> readLevels(const QString& path);

/// Whether its name or its content says that it is one.
bool isLevelFile(const QString& path);

/// Short, and says nothing of the bytes.
QString checksumOf(const QByteArray& bytes);

} // namespace tsumiki
