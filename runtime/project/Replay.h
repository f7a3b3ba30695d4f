#pragma once

#include "Project.h"
#include "Raycast.h"
#include "Schema.h"

namespace tsumiki {

/// The hash of a match after each of some counts of ticks.
using Hashes = std::map<int, QString>;

/// Everything but the project that decides a match. See docs/formats.md.
struct Replay {
    /// Any of `seed`, `seats`, `options`, `saved`, `names`, `opponent` and `ticks`.
    Json header = Json::object();
    /// In order of tick, with every number an integer.
    Json lines = Json::array();
    Hashes hashes = {};

    /// In ticks: as the header says, or else up to the last line.
    int length() const;
    /// Both ends count.
    Json linesBetween(int first, int last) const;
    /// Ends the input at `tick`, letting go of every key. Later map edits, which the project has by now, move to there.
    void cutAt(int tick);
    /// `edits` is a list of what a line has as `map`.
    void addMapEdits(int tick, const Json& edits);
    void dropMapEdits();
    /// `project` with its heights as they were when the match began, whether or not it has had the edits.
    Project beforeMapEdits(Project project) const;
};

/// Names the first tick at which `actual` is not as `expected`.
Result<> compareHashes(const Hashes& expected, const Hashes& actual);

/// As a line has it.
Json rayAsJson(const core::Ray& ray);

Result<Replay> loadReplay(const QString& path);
Result<Replay> readReplay(const QString& text);
QByteArray writeReplay(const Replay& replay);

namespace schema {
/// The name of a key or a mouse button.
Check keyName();
} // namespace schema

} // namespace tsumiki
