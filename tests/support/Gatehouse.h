#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// A field of `side` by `side` cells, which is odd and at least 11, with a wall across its middle. The hero is south of
/// that and the goal is north. The only way through is the thing `gate`, which has `gateEvents`.
///
/// `things` are JSON objects with commas between them. Those that have no place are given one in the south, far from
/// one another. `settings` go over a `Yard`'s kinds and `crate`. In all three, `'` stands for `\"`.
Game gatehouse(int side, const QString& gateEvents, const QString& things, const QString& settings = "{}");

/// The events of a gate that a touch opens while `condition` holds.
QString opensIf(const QString& condition);

} // namespace tsumiki
