#pragma once

#include "core/input/Input.h"
#include "project/model/Project.h"
#include "project/schema/Schema.h"

namespace tsumiki {

/// The hash of a match after each of some counts of ticks.
using Hashes = std::map<int, QString>;

/// A change to one layer of a map that was made in the studio while a match ran.
struct MapEdit {
    struct Change {
        core::Cell cell;
        int was = 0;
        int now = 0;
        bool operator==(const Change&) const = default;
    };

    int tick = 0;
    QString map;
    std::vector<Change> changes;
    core::Layer layer = {};

    bool operator==(const MapEdit&) const = default;
};

/// Everything but the project that decides a match. See docs/formats.md.
struct Replay {
    /// Any of `seed`, `seats`, `options`, `saved`, `names`, `opponent`, `progress`, `vars` and `ticks`.
    Json header = Json::object();
    core::InputEvents input = {};
    /// In order of tick.
    std::vector<MapEdit> edits = {};
    Hashes hashes = {};

    /// In ticks: as the header says, or else up to the last line.
    int length() const;
    /// Only the input and the edits of those ticks. Both ends count.
    Replay between(int first, int last) const;
    /// The input and the edits as a file has them.
    Json lines() const;
    /// Ends the input at `tick`, letting go of every key. Later map edits, which the project has by now, move to there.
    void cutAt(int tick);
    /// Stamps them with `tick`.
    void addMapEdits(int tick, const std::vector<MapEdit>& added);
    /// `project` with its layers as they were when the match began, whether or not it has had the edits.
    Project beforeMapEdits(Project project) const;
};

/// Names the first tick at which `actual` is not as `expected`.
Result<> compareHashes(const Hashes& expected, const Hashes& actual);

/// As a line has it.
Json rayAsJson(const core::Ray& ray);

/// Of a run's file, it gives the last match.
Result<Replay> loadReplay(const QString& path);
Result<Replay> readReplay(const QString& text);
QByteArray writeReplay(const Replay& replay);

namespace schema {
/// The name of a key or a mouse button.
Check keyName();
} // namespace schema

} // namespace tsumiki
