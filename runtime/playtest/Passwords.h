#pragma once

#include "core/match/World.h"

namespace tsumiki::playtest {

/// What is worth typing where a game asks for a text: whatever it compares that with.
class Passwords {
public:
    Passwords() = default;
    /// `conditions` are those that matter.
    Passwords(const std::vector<const core::Event*>& events, const std::vector<const core::Expression*>& conditions);

    /// For the request that is shown. An empty one comes last, and stands for any name.
    std::vector<core::Name> toTry(const core::World& world) const;

private:
    struct Comparison {
        /// What was typed is read by this name there.
        core::Name variable;
        core::Expression whole;
        /// Where the variable stands alone on one side.
        std::optional<core::Expression> otherSide;
    };

    static std::vector<Comparison> comparisonsOf(const core::Name& variable, const core::Expression& expression);

    /// By the name of the variable that is typed into.
    std::map<core::Name, std::vector<Comparison>> m_comparisons;
};

} // namespace tsumiki::playtest
