#pragma once

#include "core/events/EventValues.h"
#include "playtest/Conditions.h"

#include <set>

namespace tsumiki::playtest {

/// A variable that is read by a condition which decides more than what is said, or that goes into such a variable.
struct Counter {
    core::Name name;
    /// Values beyond these make no difference, unless the bounds are only guessed or it can fall back within them.
    std::int64_t least = 0;
    std::int64_t most = 0;
    bool isGuessed = false;
    bool canFall = false;
    /// Every event sets it before it reads it, so its value counts only while one is under way.
    bool isScratch = false;
    /// Time alone changes it, so only which of its conditions hold is progress.
    bool isClock = false;
    std::vector<Threshold> conditions = {};

    /// What tells this value from others, as far as that matters.
    std::int64_t keyOf(const core::Value* value) const;
    /// Whether that may be the key of another value that leads elsewhere.
    bool isRoughAt(const core::Value* value) const;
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
    /// Whether a condition that is written just so has been noted.
    bool follow(const core::Expression& condition) const { return m_conditions.contains(condition.source()); }
    bool isScratchReadBy(const core::Expression& expression) const;
    /// Whether anything that has been noted reads the thing with that id.
    bool readThing(const core::Name& id) const { return m_things.contains(id); }
    std::size_t count() const { return m_all.size() + m_own.size(); }
    /// Whether anything that has been noted reads what is equipped.
    bool readEquipment() const { return m_readEquipment; }
    bool readEquipped(const core::Name& item) const { return m_equippedItems.contains(item); }

    void noteCondition(const core::Expression& condition);
    /// Every value of what it reads may matter.
    void noteRead(const core::Expression& expression);
    /// The same, for what an action puts into a counter.
    void noteFlow(const core::Influence& influence);
    void noteAnyValue(const core::Name& variable);
    /// Having any of an item matters, and so does how many, up to `wanted`.
    void noteWanted(const core::Name& item, std::int64_t wanted);
    void noteMoney(const core::VariableName& money) { counterFor(money).canFall = true; }
    /// Of an item of which so many may be bought.
    void notePrice(const core::VariableName& money, int price, std::int64_t count);
    /// Once, after all of the above.
    void noteWrite(const core::Influence& influence, bool comesWithTime);
    /// Last of all. Any other is scratch.
    void noteLasting(const std::set<core::Name>& variables);

private:
    Counter& counterFor(const core::Name& name);
    Counter& counterFor(const core::VariableName& name)
    {
        return name.of.empty() ? counterFor(name.name) : m_own[name.name];
    }
    void noteThreshold(const Threshold& threshold);
    /// All that an instruction may read but a variable.
    void noteThings(const core::Expression::Instruction& instruction);

    std::vector<Counter> m_all;
    std::map<core::Name, int> m_places;
    std::map<core::Name, Counter> m_own;
    std::vector<core::Expression> m_compound;
    std::map<core::Name, int> m_compoundPlaces;
    std::set<core::Name> m_conditions;
    std::set<core::Name> m_things;
    std::set<core::Name> m_equippedItems;
    bool m_readEquipment = false;
};

} // namespace tsumiki::playtest
