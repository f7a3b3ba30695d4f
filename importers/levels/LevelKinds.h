#pragma once

#include "importers/levels/Levels.h"
#include "project/model/Project.h"

namespace tsumiki {

/// The kinds that levels' objects are of. Objects of one class that look different are different kinds.
class LevelKinds {
public:
    /// Adds those that `project` lacks. One that the author made is used as it is. One that an import made gets its
    /// new picture, unless a map from elsewhere has it too. Nothing where the pictures do not fit a sheet.
    static std::optional<LevelKinds> add(Project& project, const Levels& levels, const QStringList& walls);

    /// The object that the player starts as, or null.
    static const LevelObject* playerOf(const Level& level);
    /// Whether those walls are all that is left of it.
    static bool isOnlyWall(const LevelObject& object, const QStringList& walls);

    QString of(const LevelObject& object, const Level& level) const;
    const QString& ofPlayer() const { return m_player; }

private:
    struct Sort {
        QString name;
        std::optional<int> figure;
        /// Of its longer side, in rule units.
        int size = 0;

        bool operator<(const Sort& other) const
        {
            return std::tie(name, figure, size) < std::tie(other.name, other.figure, other.size);
        }
    };
    static Sort sortOf(const LevelObject& object, const Level& level);

    std::map<Sort, QString> m_names;
    QString m_player;
};

} // namespace tsumiki
