#pragma once

#include "project/model/Sprite.h"

#include <QDir>
#include <QImage>

namespace tsumiki {

/// An image that a level is drawn from.
struct LevelImage {
    QString name;
    QImage pixels;
    /// Where it is a tileset.
    std::optional<SheetGrid> grid = {};
};

/// Part of an image, put on a layer. Places are in the level's pixels.
struct Stamp {
    int image = 0;
    QRect source;
    QRect target;
    /// As in a cell of a tile layer.
    int flips = 0;
    float opacity = 1;
};

struct LevelLayer {
    QString name;
    /// The later over the earlier.
    std::vector<Stamp> stamps = {};
};

struct LevelObject {
    QString kind;
    QString name;
    QRectF area;
    /// Null for a mere mark.
    QImage picture = {};
    /// What its editor knows it by, through any change. Empty where the file does not say.
    QString key = {};
};

/// A level of Tiled's or LDtk's, as what it shows.
struct Level {
    QString name;
    QSize cells;
    /// In pixels.
    QSize tile;
    std::optional<Rgb> background = {};
    std::vector<LevelLayer> layers = {};
    std::vector<LevelObject> objects = {};
    /// The cells of each layer, and of each IntGrid value as `layer:value`, any of which may become the walls.
    std::map<QString, std::vector<core::Cell>> walls = {};
    /// Tells it from every other level, also one of the same name in another folder, without saying where it is.
    QString key = {};
};

struct Levels {
    std::vector<LevelImage> images;
    std::vector<Level> levels;
    /// What was passed over, for the user to read.
    QStringList notes;

    QStringList wallChoices() const;
};

/// A Tiled map or an LDtk project, with the files that it names. The message of a failure names the file.
Result<Levels> readLevels(const QString& path);

/// Whether its name or its content says that it is one.
bool isLevelFile(const QString& path);

} // namespace tsumiki
