#pragma once

#include <QString>

namespace tsumiki {

/// One line of a project's events, as the rules name it.
struct LineKey {
    /// As in `maps/cave/gate`. Empty for no line.
    QString owner = {};
    /// A JSON pointer from the owner's events.
    QString path = {};

    bool operator==(const LineKey&) const = default;
};

} // namespace tsumiki
