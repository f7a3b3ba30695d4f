#pragma once

#include "desktop/session/Fault.h"
#include "editor/scripts/Completions.h"
#include "editor/scripts/QScintilla.h"

#include <QStandardItemModel>

class QCompleter;

namespace tsumiki {

/// QScintilla, set up for JavaScript in the studio's theme. Undo is left to whoever owns the text.
class CodeEdit : public QsciScintilla {
    Q_OBJECT

public:
    explicit CodeEdit(std::function<Completions(const QString& line)> complete);

    /// Changes only the part that differs, and puts the cursor after it.
    void changeTextTo(const QString& wanted);
    /// Lines count from 1.
    void goToLine(int line);
    /// One with no message clears the mark.
    void markFault(const Fault& fault);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void applyTheme();
    void offerCompletions();
    void insertCompletion(const QModelIndex& index);

    std::function<Completions(const QString& line)> m_complete;
    QStandardItemModel m_offered;
    QCompleter* m_completer;
    QString m_typed;
    int m_faultIndicator;
};

} // namespace tsumiki
