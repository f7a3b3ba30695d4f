#pragma once

#include "common/Json.h"
#include "common/Result.h"
#include "project/model/AssetType.h"
#include "project/model/References.h"

#include <vector>

namespace tsumiki {

/// One broken rule of docs/limits.md.
struct Problem {
    QString rule;
    Json actual;
    Json limit;
    /// What is wrong and what to do, without the file's name.
    QString message;
    /// Where to mend it, for a problem that is not an asset's.
    Reference cause = {};
};

using Problems = std::vector<Problem>;

/// How much of one limit is used.
struct Gauge {
    QString rule;
    QString label;
    qint64 used = 0;
    qint64 limit = 0;
    bool isBytes = false;
    /// What to do when it is over.
    QString remedy = {};
    /// What takes the most of it.
    QString largest = {};

    QString text(qint64 amount) const;
};

/// What an asset takes of a project's budgets, or what is left of them.
struct Cost {
    qint64 bytes = 0;
    qint64 pixels = 0;
    qint64 audioBytes = 0;

    Cost operator+(const Cost& more) const
    {
        return {bytes + more.bytes, pixels + more.pixels, audioBytes + more.audioBytes};
    }
    Cost operator-(const Cost& less) const
    {
        return {bytes - less.bytes, pixels - less.pixels, audioBytes - less.audioBytes};
    }
};

/// All that is known of one file from its content.
struct Inspection {
    AssetType type = AssetType::Unknown;
    Cost cost;
    Json stats = Json::object();
    /// A model's own limits.
    std::vector<Gauge> gauges;
    Problems problems;

    bool breaks(const QString& rule) const;
    /// Music is streamed, so it takes nothing of the budget for decoded sound.
    void countAsMusic();
    /// Adds the `corrupt` problem, once.
    void addCorrupt(const QString& what);
};

/// A problem for each gauge that is over its limit.
Problems overruns(const std::vector<Gauge>& gauges);

/// Checks a file against every rule that concerns it alone. Of `name`, only the ending is judged.
Inspection inspectAsset(const QString& name, const QByteArray& bytes);

/// The same for a file on disk, of which only what is needed is read. `bytes` gets it, if that `budget` could hold it.
Inspection inspectFile(const QString& path, QByteArray* bytes = nullptr, Budget budget = Budget::Small);

} // namespace tsumiki
