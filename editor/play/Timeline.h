#pragma once

#include "desktop/rewind/Trace.h"

#include <QSlider>

namespace tsumiki {

/// A slider over a match's ticks, with a mark for each effect, event and error.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    /// `trace` is read while painting. Null shows nothing.
    void showMatch(const Trace* trace, int position, int length);
    int xOf(int tick) const;

Q_SIGNALS:
    void sought(int tick);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int tickAt(int x) const;
    QString noteAt(int x) const;

    const Trace* m_trace = nullptr;
};

} // namespace tsumiki
