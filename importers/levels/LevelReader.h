#pragma once

#include "importers/levels/Levels.h"

namespace tsumiki {

/// What the readers of both formats share. They stop by throwing a `Refusal`, or whatever JSON throws.
class LevelReader {
public:
    struct Refusal {
        QString reason;
    };

    template<typename Value> static Value valueOf(Result<Value> result)
    {
        if (!result)
            throw Refusal{result.error()};
        return std::move(*result);
    }
    /// A number of pixels or cells, kept far from overflowing.
    static int wholeOf(const Json& number) { return qRound(std::clamp(number.get<double>(), -1e6, 1e6)); }
    static QString pathFrom(const QString& owner, const Json& name);

    /// As JSON, whichever it is.
    static Json document(const QString& path);
    /// Its place among the images. Each is read once.
    int image(const QString& path, const QString& transparentColour = {});
    /// With no layer yet.
    Level& addLevel(const QString& name, QSize cells, QSize tile);
    void addStamp(LevelLayer& layer, const Stamp& stamp);
    void note(const QString& text);

    Levels read;

private:
    std::map<QString, int> m_images;
    qint64 m_pixels = 0;
    qint64 m_stamps = 0;
    qint64 m_cells = 0;
};

void readTiledLevel(const Json& map, const QString& path, LevelReader& reader);
void readLdtkLevels(const Json& project, const QString& path, LevelReader& reader);

} // namespace tsumiki
