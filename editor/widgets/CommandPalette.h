#pragma once

#include <QAction>
#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace tsumiki {

/// Finds an action by a few letters of its name or of the place that has it. The best match comes first.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QAction* action = nullptr;
        /// The menu or the tab that has it.
        QString place;
        /// It may only be waiting for its tab to be opened.
        bool isInHiddenTab = false;
        /// Its name before translation, which finds it too.
        QString english = {};

        bool isOffered() const { return isInHiddenTab || action->isEnabled(); }
    };

    CommandPalette(const QString& title, std::vector<Entry> entries, QWidget* parent);

    /// Shows the palette, and returns what was chosen, or null.
    QAction* ask();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMatches();
    void choose();

    std::vector<Entry> m_entries;
    QLineEdit* m_words;
    QTreeWidget* m_matches;
};

} // namespace tsumiki
