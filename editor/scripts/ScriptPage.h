#pragma once

#include "desktop/session/Session.h"
#include "editor/document/Document.h"

#include <QDeadlineTimer>
#include <QStackedWidget>

class QLabel;

namespace tsumiki {

class CodeEdit;
class FindBar;

/// One script of the document, or a button that adds it. What is typed is an edit of the document at once.
class ScriptPage : public QStackedWidget {
    Q_OBJECT

public:
    ScriptPage(Document& document, QString path);

    bool hasScript() const { return m_document.project().files.contains(m_path); }
    CodeEdit& code() const { return *m_code; }
    FindBar& findBar() const { return *m_findBar; }

protected:
    void showEvent(QShowEvent*) override { m_checkTimer.start(); }

private:
    QWidget* createEncodingBar();
    void showScript();
    void commit();
    void check();

    Document& m_document;
    QString m_path;
    CodeEdit* m_code;
    FindBar* m_findBar;
    QLabel* m_problem;
    QWidget* m_encodingBar = nullptr;
    bool m_isShowing = false;
    /// Typing with no pause this long is one undo step.
    QDeadlineTimer m_burst;
    int m_gesture = 0;
    /// The window never parses a game's code either: a host does.
    std::unique_ptr<Session> m_checker;
    QTimer m_checkTimer;
};

} // namespace tsumiki
