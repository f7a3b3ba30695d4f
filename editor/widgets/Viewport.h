#pragma once

#include <QWidget>

namespace tsumiki {

class GameView;

/// The runtime's own window, inside a widget. Editing and playing take turns with it.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);

    GameView& view() const { return *m_view; }
    /// Sends the keyboard to the view.
    void focusView();
    /// Width over height, or 0 to fill the room that there is.
    void setShape(double shape);

protected:
    void resizeEvent(QResizeEvent*) override { setShape(m_shape); }

private:
    GameView* m_view;
    QWidget* m_container;
    double m_shape = 0;
};

} // namespace tsumiki
