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

private:
    GameView* m_view;
    QWidget* m_container;
};

} // namespace tsumiki
