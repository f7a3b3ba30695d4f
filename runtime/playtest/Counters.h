#pragma once

#include "core/events/EventValues.h"
#include "playtest/Conditions.h"

namespace tsumiki::playtest {

/// A variable that some condition reads, or that goes into one which does.
struct Counter {
    core::Name name;
    /// Values beyond these make no difference.
    std::int64_t least = 0;
    std::int64_t most = 0;
    /// Time alone changes it, so only which of its conditions hold is progress.
    bool isClock = false;
    std::vector<Threshold> conditions = {};

    /// What tells this value from others, as far as that matters.
    std::int64_t keyOf(const core::Value* value) const;
};

/// The variables whose values are progress.
class Counters {
public:
    const std::vector<Counter>& all() const { return m_all; }
    /// Those of things, by their names alone.
    const std::map<core::Name, Counter>& own() const { return m_own; }
    /// The conditions that are more than thresholds which must all hold, and read nothing but variables.
    const std::vector<core::Expression>& compound() const { return m_compound; }
    std::optional<int> placeOf(const core::Name& name) const;
    std::optional<int> placeOfCompound(const core::Expression& condition) const;
    bool areWrittenBy(const core::Influence& influence) const;
    bool haveClock() const;
    /// Whether anything that has been noted reads what is equipped.
    bool readEquipment() const { return m_readEquipment; }

    void noteCondition(const core::Expression& condition);
    /// Every value of what it reads may matter. Returns whether any of that is new.
    bool noteRead(const core::Expression& expression);
    /// The same, for what an action puts into a counter.
    bool noteFlow(const core::Influence& influence);
    void noteAnyValue(const core::Name& variable);
    /// Having any of an item matters, and so does how many, up to `wanted`.
    void noteWanted(const core::Name& item, std::int64_t wanted);
    /// Of an item of which so many may be bought.
    void notePrice(const core::VariableName& money, int price, std::int64_t count);
    /// Once, after all of the above.
    void noteWrite(const core::Influence& influence, bool comesWithTime);

private:
    Counter& counterFor(const core::Name& name);
    void noteThreshold(const Threshold& threshold);
    /// All that an instruction may read but a variable.
    void noteThings(const core::Expression::Instruction& instruction);

    std::vector<Counter> m_all;
    std::map<core::Name, int> m_places;
    std::map<core::Name, Counter> m_own;
    std::vector<core::Expression> m_compound;
    std::map<core::Name, int> m_compoundPlaces;
    bool m_readEquipment = false;
};

} // namespace tsumiki::playtest
