#pragma once

#include "desktop/session/Session.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace tsumiki {

/// What games print, and why they stopped. A click on a line leads to its place in the script.
class ConsolePanel : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ConsolePanel(QWidget* parent = nullptr);

    void print(Session::Level level, const QString& text, const Place& place);
    void reset();

Q_SIGNALS:
    void placeChosen(const tsumiki::Place& place);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showWaiting();

    /// Lines go in a few times a second, so that a game that prints every tick does not slow the window.
    QList<std::tuple<Session::Level, QString, Place>> m_waiting;
    QTimer m_timer;
};

} // namespace tsumiki
