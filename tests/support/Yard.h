#pragma once

#include "tests/support/Games.h"

namespace tsumiki {

/// Flat maps of 11 by 11 cells, for events. The hero of the first is in its middle, and KeyW walks toward -z.
class Yard : public Game {
public:
    /// `things` is a list that comes after the hero. `settings` go over the kinds hero, post, wall and slime.
    explicit Yard(const char* things = "[]", const char* settings = "{}");

    Yard& mapEvents(const char* events, const QString& name = kFirstMapName);
    /// With no hero of its own.
    Yard& another(const QString& name, const char* things);
};

} // namespace tsumiki
