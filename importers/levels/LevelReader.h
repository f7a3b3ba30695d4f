#pragma once

#include "importers/levels/Levels.h"

#include <QPainterPath>

namespace tsumiki {

/// What the readers of both formats share. They stop by throwing a `Refusal`, or whatever JSON throws.
class LevelReader {
public:
    struct Refusal {
        QString reason;
    };
    /// A property's value that is an object with this member names the object that has that key.
    static constexpr auto kLinkMember = "entityIid";

    template<typename Value> static Value valueOf(Result<Value> result)
    {
        if (!result)
            throw Refusal{result.error()};
        return std::move(*result);
    }
    /// A number of pixels or cells, kept far from overflowing.
    static double numberOf(const Json& number) { return std::clamp(number.get<double>(), -1e6, 1e6); }
    static int wholeOf(const Json& number) { return qRound(numberOf(number)); }
    /// These are 0 where it has no such member.
    static double numberAt(const Json& object, const char* key) { return numberOf(object.value(key, Json(0))); }
    static int wholeAt(const Json& object, const char* key) { return qRound(numberAt(object, key)); }
    static QString pathFrom(const QString& owner, const Json& name);
    static QString notALevel();

    /// As JSON, whichever it is.
    Json document(const QString& path);
    /// For one that the latest level can do without, which it then lacks. Each is read once.
    const Json* optionalDocument(const QString& path);

    /// Its place among the images. Each is read once. One that cannot be is missing from the latest level.
    std::optional<int> image(const QString& path, const QString& transparentColour = {});
    /// The same for one that is `bytes` inside that file.
    std::optional<int> embeddedImage(const QString& path, const QByteArray& bytes, const QString& transparentColour);
    int addImage(LevelImage image);
    /// A copy of that image, with its colours and its opacity multiplied by `tint`.
    int tinted(int image, const QColor& tint);
    /// Counts it against the limit, before it is made.
    void spendPixels(QSizeF size);

    /// With no layer yet. `key` tells it from the other levels of that file.
    Level& addLevel(const QString& name, QSize cells, QSize tile, const QString& path, const QString& key);
    void addTile(LevelLayer& layer, const PlacedTile& tile);
    /// Puts `part` at `corner`, and again across the whole of the latest level in each of those directions.
    void addRepeated(LevelLayer& layer, PlacedTile tile, Qt::Orientations directions);

    /// The cells of the latest level's size whose middles are in `shape`, which is in pixels, and at least one.
    std::vector<core::Cell> cellsOf(const QPainterPath& shape);
    /// To the latest level, each moved by `shift`. Those outside it are left out.
    void addWalls(const QString& choice, const std::vector<core::Cell>& cells, core::Cell shift = {});

    /// A list or an object becomes several variables, as `name_1` or `name_member`.
    void addVariable(LevelObject& object, const QString& name, const Json& value);

    void note(const QString& text);
    /// For those that are not an object's.
    void noteProperties();
    void noteParallax(const QString& layerName);
    /// Names the members of `object` that are not among the `known` words.
    void noteUnknown(const Json& object, const QSet<QByteArray>& known);

    Levels finish();

    Levels read;

private:
    Result<QByteArray> bytesOf(const QString& path, qint64 most);
    std::optional<int> decoded(const QString& path, const Result<QByteArray>& bytes, const QString& transparentColour);
    void noteMissing(const QString& path);
    void spendCells(qint64 count);

    /// By their paths and transparent colours.
    std::map<std::pair<QString, QString>, std::optional<int>> m_images;
    std::map<std::pair<int, QRgb>, int> m_tinted;
    std::map<QString, std::optional<Json>> m_documents;
    QByteArray m_sums;
    QSet<QString> m_notes;
    QStringList m_unknown;
    double m_pixels = 0;
    qint64 m_tiles = 0;
    qint64 m_cells = 0;
    qint64 m_wallCells = 0;
};

/// For a list of names that is written as one text.
QSet<QByteArray> wordSet(const QByteArray& words);

void readTiledLevel(const Json& map, const QString& path, LevelReader& reader, std::optional<QPoint> place = {});
void readTiledWorld(const Json& world, const QString& path, LevelReader& reader);
void readLdtkLevels(const Json& project, const QString& path, LevelReader& reader);

} // namespace tsumiki
