#pragma once

#include "project/model/Project.h"
#include "project/storage/Replay.h"
#include "tests/files/Samples.h"

#include <QImage>
#include <QRandomGenerator>

namespace tsumiki {

/// For what a test needs before it can begin: a failure ends the program.
template<typename Value> Value must(Result<Value> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error()));
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

/// A small game, put together in memory.
class Game {
public:
    /// `settings` is JSON that is merged into a `project.json` with no countdown.
    explicit Game(const char* settings = "{}");
    static Game fromTemplate(const QString& name);

    /// Merges JSON into `project.json`, where null removes a key. It may be written as in an earlier format.
    Game& patch(const Json& settings);
    Game& rules(const QByteArray& source) { return file(kRulesFile, source); }
    Game& visual(const QByteArray& source) { return file(kVisualFile, source); }
    Game& file(const QString& path, const QByteArray& bytes);
    Game& map(const QString& heights, const char* things = "[]", const QString& name = kFirstMapName);
    /// These are for the first map.
    Game& layer(core::Layer layer, const QString& cells);
    Game& paint(const QString& cells) { return layer({core::Layer::Paint}, cells); }
    Game& floor(const QString& bottoms, const QString& tops, const QString& paint = {});
    Game& tiles(const core::Grid& cells, const QString& sprite, bool isAbove = false);
    /// A sprite of every square cell of `sheet`.
    Game& tileset(const QString& name, const QImage& sheet, int side);

    Project project;
};

/// The recorded input that plays a template to its end.
Replay playThrough(const QString& templateName);

/// Squares of these colours, in rows of `columns`.
QImage sheetOfColours(const QStringList& colours, int side, int columns = 0);

core::Heightmap heightsFrom(const QString& text);
core::Heightmap randomHeights(QRandomGenerator& random, int longestSide, int tallest);

/// A path in the corpus of real files that may lie beside the repository, or nothing where it does not.
QString corpusPath(const QString& name);

/// The rows of a corpus folder's `expected.tsv`, by their headings.
using CorpusRow = QHash<QString, QString>;
QList<CorpusRow> corpusTable(const QString& folder);

} // namespace tsumiki
