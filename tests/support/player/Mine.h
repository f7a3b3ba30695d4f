#pragma once

#include "description/Describe.h"
#include "editor/exporting/KeptExports.h"
#include "tests/support/Yard.h"
#include "tests/support/player/RunFiles.h"

namespace tsumiki {

/// For friends' runs. The hero starts at row 6, column 6 with three lives. D walks into spikes at column 9. A walks
/// through a door at column 3, into the middle of a cave, and on to its goal at column 2.
inline Project mineGame()
{
    return Yard(R"([{"kind": "post", "x": 3000, "events": [{"on": "touch", "do": [{"hurt": 1}]}]},
                    {"kind": "post", "x": -3000, "events": [{"on": "touch", "do": [{"go": "cave", "at": "in"}]}]}])",
                R"({"title": "Mine", "id": "game:mine", "meta": {"lives": 3}, "kinds": {"mark": {}}})")
        .another("cave", R"([{"kind": "mark", "id": "in"},
                             {"kind": "post", "x": -4000, "events": [{"on": "touch", "do": [{"win": true}]}]}])")
        .project;
}

/// A match of `ticks` in which `key` is held for the first `heldTicks`.
inline Replay holding(const char* key, int heldTicks, int ticks)
{
    const QString lines = R"({"seed": 1, "ticks": %1}
        {"tick": 0, "down": ["%2"]}
        {"tick": %3, "up": ["%2"]})";
    return must(readReplay(fill(lines, ticks, key, std::min(heldTicks, ticks - 1))));
}

/// What a friend sends who has played those matches of an export of `game`.
inline QByteArray runOfExport(Project game, const std::vector<Replay>& matches, const QString& note = {})
{
    game.exportId = exportIdOf(game);
    return runFileOf(describeGame(game, false, "en"), matches, note);
}

} // namespace tsumiki
