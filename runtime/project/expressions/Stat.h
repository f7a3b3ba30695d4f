#pragma once

#include "core/physics/Entities.h"
#include "project/expressions/ExpressionCompiler.h"

namespace tsumiki {

inline constexpr int kMostStat = core::kMostHealth;

/// One of a kind's numbers that may be an expression instead.
class Stat {
public:
    Stat(int number = 0) : m_json(number) {}
    /// `json` has passed the check of its field.
    static Stat fromJson(const Json& json);

    const Json& toJson() const { return m_json; }
    /// Nothing for a plain number. It keeps from `least` to `kMostStat`.
    std::optional<core::Expression> expression(int least = 0) const;
    /// The number, or what the expression gives while every variable is 0. It is for what is drawn in the studio, and
    /// for the playtester's guesses.
    int atStart() const;
    bool isZero() const { return m_json == 0; }
    bool operator==(const Stat& other) const { return m_json == other.m_json; }

private:
    Json m_json;
};

} // namespace tsumiki
