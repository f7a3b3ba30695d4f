#pragma once

#include "common/Json.h"
#include "common/Result.h"
#include "project/model/Map.h"

#include <QPointF>
#include <QRect>

#include <array>
#include <optional>
#include <vector>

namespace tsumiki {

/// How a sheet is cut into equal cells, in pixels.
struct SheetGrid {
    /// A fraction where the sheet does not divide evenly. Each cell is then rounded by itself, so none drifts.
    QSizeF cell;
    int columns = 1;
    int rows = 1;
    int margin = 0;
    int spacing = 0;

    /// As many cells of this size as the sheet holds. The last needs no spacing after it.
    static SheetGrid ofCells(QSize sheet, QSize cell, int margin = 0, int spacing = 0);
    /// The sheet shared out among this many cells.
    static SheetGrid ofCounts(QSize sheet, int columns, int rows, int margin = 0, int spacing = 0);

    QRect rectOf(int column, int row) const;
    QSize wholeCell() const { return {static_cast<int>(cell.width()), static_cast<int>(cell.height())}; }
    bool operator==(const SheetGrid&) const = default;
};

struct SpriteFrame {
    /// Where its pixels lie in the sheet.
    QRect area;
    /// Stored a quarter turn clockwise, as packers do.
    bool isRotated = false;
    /// For a trimmed frame: where its pixels lay in the whole picture, and that picture's size.
    QPoint offset = {};
    QSize source = {};
    QString name = {};
    Json unknownKeys = Json::object();

    QSize uprightSize() const { return isRotated ? area.size().transposed() : area.size(); }
    QSize wholeSize() const { return source.isValid() ? source : uprightSize(); }
    bool operator==(const SpriteFrame&) const = default;
};

/// As seen on the screen, each an eighth of a turn on from the last. `sprites.ts` has the same order.
enum Direction { kDown, kDownRight, kRight, kUpRight, kUp, kUpLeft, kLeft, kDownLeft };
inline constexpr std::array kDirectionNames{"down", "down-right", "right", "up-right",
                                            "up",   "up-left",    "left",  "down-left"};

struct ClipStep {
    static constexpr int kDefaultMilliseconds = 150;
    static constexpr int kLongestMilliseconds = 600'000;

    int frame = 0;
    int milliseconds = kDefaultMilliseconds;
    bool operator==(const ClipStep&) const = default;
};

/// What a clip shows in one direction: steps of its own, or another direction's, flipped.
struct Track {
    std::vector<ClipStep> steps;
    std::optional<Direction> mirrorOf = {};
    bool operator==(const Track&) const = default;
};

struct Clip {
    enum class Mode { Loop, PingPong, Once };

    QString name;
    Mode mode = Mode::Loop;
    std::map<Direction, Track> tracks = {{kDown, {}}};
    Json unknownKeys = Json::object();

    /// 1, 4 or 8.
    int directionCount() const;
    /// Drops the other directions. A new one starts as a copy of the nearest that there is.
    void setDirectionCount(int count);
    /// Those of the mirrored direction, for a mirror.
    std::vector<ClipStep> stepsOf(Direction direction) const;
    bool operator==(const Clip&) const = default;
};

/// One `sprites/NAME.json`.
struct Sprite {
    /// A name in `assets/`.
    QString image;
    std::optional<Rgb> colourKey;
    /// What the frames were cut by, if they are a grid's cells.
    std::optional<SheetGrid> grid;
    /// The point that lies on the entity's position, from 0 to 1 across and down a frame.
    std::optional<QPointF> pivot;
    /// What the clips were made by, while they are untouched, and for which of the sheet's characters.
    QString preset;
    int character = 0;
    std::vector<SpriteFrame> frames;
    std::vector<Clip> clips;
    Json unknownKeys = Json::object();

    /// Each step goes to the new frame that lies where its own did, or is dropped.
    void replaceFrames(std::vector<SpriteFrame> newFrames);
    bool operator==(const Sprite&) const = default;
};

Result<Sprite> readSprite(const QByteArray& bytes);
QByteArray writeSprite(const Sprite& sprite);

/// Refuses frames that reach outside the sheet.
Result<> checkFramesFit(const Sprite& sprite, QSize sheet);
QString tooManyFrames(qint64 count);

} // namespace tsumiki
