#pragma once

#include "Session.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace tsumiki {

/// What games print, and why they stopped.
class ConsolePanel : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ConsolePanel(QWidget* parent = nullptr);

    void print(Session::Level level, const QString& text);
    void reset();

private:
    void showWaiting();

    /// Lines go in a few times a second, so that a game that prints every tick does not slow the window.
    QList<std::pair<Session::Level, QString>> m_waiting;
    QTimer m_timer;
};

} // namespace tsumiki
