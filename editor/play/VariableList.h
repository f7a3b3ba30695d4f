#pragma once

#include "common/Json.h"

#include <QTreeWidget>

namespace tsumiki {

/// A running match's variables, each with its value, which can be typed over.
class VariableList : public QTreeWidget {
    Q_OBJECT

public:
    VariableList();

    /// As an inspection's `variables`. It is hidden while there is none.
    void showVariables(const Json& variables);

Q_SIGNALS:
    void historyWanted(const QString& name);
    void assigned(const QString& name, int value);
};

} // namespace tsumiki
