#pragma once

#include "tests/support/editor/Studio.h"

namespace tsumiki {

/// A studio with the Events tab open, at the events of the first map.
class EventWriter : public Studio {
public:
    explicit EventWriter(const Project& project);
    /// In a `Yard`.
    explicit EventWriter(const char* mapEvents);

    QTreeWidget& tree() const { return *window.findChild<QTreeWidget*>("eventTree"); }
    /// Those that show, with a dot for each level, and without the rows that add.
    QStringList sentences() const;
    /// The first map's.
    Json events();
    /// The first that begins so.
    QTreeWidgetItem* row(const QString& start) const;
    void clickRow(const QString& start);
    /// Presses the key, and types into the menu that it opens.
    void add(Qt::Key key, const QString& words);
    /// Chooses an item, by its name, from the menu of the button beside a value.
    void chooseSort(const QString& value, const QString& item);
    /// Into whatever has the keyboard, in any script.
    static void write(const QString& text);
};

} // namespace tsumiki
