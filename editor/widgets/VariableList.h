#pragma once

#include "common/Json.h"

#include <QTreeWidget>

#include <map>

namespace tsumiki {

struct Project;

/// A number or a text for each name.
using VariableValues = std::map<QString, Json>;

/// Every variable that the game's events and counters name, as a new game has it.
VariableValues firstValuesOf(const Project& project);
/// A text is in quotes, which tells it from a number.
QString shownValue(const Json& value);

/// Variables, each with its value, which can be typed over.
class VariableList : public QTreeWidget {
    Q_OBJECT

public:
    enum class Of { Match, StartingPoint, Thing };

    explicit VariableList(Of owner);

    void showVariables(const VariableValues& variables);
    /// That at which every row shows.
    int wholeHeight() const;

Q_SIGNALS:
    void historyWanted(const QString& name);
    void assigned(const QString& name, const tsumiki::Json& value);
};

} // namespace tsumiki
