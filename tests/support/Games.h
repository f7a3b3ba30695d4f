#pragma once

#include "desktop/session/Session.h"
#include "project/storage/Replay.h"
#include "tests/files/Samples.h"

#include <QImage>
#include <QRandomGenerator>

namespace tsumiki {

/// A small game, put together in memory.
class Game {
public:
    /// `settings` is JSON that is merged into a `project.json` with no countdown.
    explicit Game(const char* settings = "{}");
    static Game fromTemplate(const QString& name);

    /// Merges JSON into `project.json`, where null removes a key.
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

/// A match in a real host, with all that it printed.
class Match {
public:
    explicit Match(const Project& project, const Replay& replay = {}, Session::Mode mode = Session::Mode::Simulate,
                   HostLimits limits = {});

    /// Runs the rules `ticks` more times, and returns the snapshot. After a fault, it returns that as text.
    Json run(int ticks);
    /// Lets `ticks` of real time's ticks pass, and makes a frame.
    Match& frame(int ticks = 0, const View& view = {{160, 120}});
    QString fault() const { return session.fault() ? session.fault()->text() : QString(); }

    Session session;
    QStringList log;

private:
    Replay m_unsent;
};

/// The last snapshot after `ticks`, or the fault as text. `inputs` is an inputs file's text.
Json simulate(const Game& game, int ticks, const QString& inputs = {});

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
