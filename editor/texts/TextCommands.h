#pragma once

#include "editor/texts/TextModel.h"

#include <QAction>

namespace tsumiki {

class TextTable;

/// What can be done to the current line of the Texts tab, by its buttons, its context menu and its keys.
class TextCommands : public QObject {
    Q_OBJECT

public:
    TextCommands(TextModel& texts, TextTable& table);

    QList<QAction*> toolActions() const { return {m_add, m_pasteScript, m_remove}; }
    QAction* showSourceAction() const { return m_showSource; }

Q_SIGNALS:
    void sourceWanted(const tsumiki::GameText& text);
    /// A new line would not be seen through the filter.
    void allTextsWanted();

private:
    void updateActions();
    /// Makes the last of them the current line, and returns whether it has been done.
    bool addAfterCurrent(const Json& messages, const QString& undoText);
    void addMessage();
    void pasteScript();
    void paste();

    TextModel& m_texts;
    TextTable& m_table;
    QAction* m_showSource;
    QAction* m_add;
    QAction* m_pasteScript;
    QAction* m_remove;
    QAction* m_copy;
    QAction* m_paste;
};

} // namespace tsumiki
