#pragma once

#include "core/match/Blueprint.h"
#include "core/saves/Fact.h"

// The names by which a saved game knows the parts of its game, so that it outlasts the author's edits.

namespace tsumiki::core {

/// Of a trigger or an action.
template<typename Type> Name keyOf(const Type& /*value*/)
{
    const std::string_view key = Type::kKey;
    return {key.begin(), key.end()};
}
Name wordOf(const Trigger& trigger);

/// What one map's subjects are called in a saved game.
class SubjectNames {
public:
    SubjectNames(const Blueprint& game, std::shared_ptr<const Map> map);

    const Map& map() const { return *m_map; }
    int thingCount() const { return static_cast<int>(m_map->things.size()); }
    Name nameOf(Subject subject) const;
    std::optional<Subject> subjectNamed(const Name& name) const;

private:
    std::shared_ptr<const Map> m_map;
    std::map<Name, Subject> m_subjects;
    std::map<Subject, Name> m_names;
};

/// Those of each map that is asked for, made once.
class SubjectNamesByMap {
public:
    explicit SubjectNamesByMap(const Blueprint& game) : m_game(game) {}

    const SubjectNames& of(int map);

private:
    const Blueprint& m_game;
    std::map<int, SubjectNames> m_byMap;
};

/// Finds what the names in one saved game mean now. It follows each renaming that was made after the game was saved.
class SavedNames {
public:
    SavedNames(const Blueprint& game, const SavedGame& saved);

    std::optional<int> map(const Name& name) const { return m_game.mapNamed(renamed(kRenamedMaps, {}, name)); }
    Name variable(const Name& name) const { return renamed(kRenamedVariables, {}, name); }
    Name kind(const Name& name) const { return renamed(kRenamedKinds, {}, name); }
    std::optional<Subject> subject(int map, const Name& name);
    const SubjectNames& subjectsOf(int map) { return m_subjects.of(map); }

private:
    /// `name` is its own map's, a slash, and what it is called there.
    std::optional<Subject> visitor(int index, const Name& name);
    Name renamed(std::u16string_view sort, const Name& map, const Name& name) const;

    const Blueprint& m_game;
    SubjectNamesByMap m_subjects;
    /// By sort, map and former name.
    std::map<std::array<Name, 3>, Name> m_renamings;
};

/// The renamings so far. A name that is used again after one of them then keeps its new meaning.
void addFactsOfRenamings(SavedGame& saved, const Blueprint& game);

} // namespace tsumiki::core
