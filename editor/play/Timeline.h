#pragma once

#include "desktop/rewind/TimeMachine.h"

#include <QSlider>

namespace tsumiki {

/// A slider over a match's ticks, with a mark for each effect, event and error.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    /// `match` is read while painting. Null shows nothing.
    void showMatch(const TimeMachine* match);
    int xOf(int tick) const;
    /// Its tooltip there.
    QString noteAt(int x) const;
    /// Fine enough to tell one tick from the next.
    static QString secondsOf(int ticks);

Q_SIGNALS:
    void sought(int tick);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    /// It goes to the tick that was clicked, and offers its `actions`.
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    int tickAt(int x) const;
    QString titlesOf(const QString& owners) const;

    const TimeMachine* m_match = nullptr;
};

} // namespace tsumiki
