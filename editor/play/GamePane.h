#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace tsumiki {

class Notice;
class PlayControls;
class Timeline;

/// Where a game runs in the studio: the viewport, which it borrows, over the timeline.
class GamePane : public QWidget {
    Q_OBJECT

public:
    explicit GamePane(PlayControls& controls);

    void borrow(QWidget& viewport);
    /// In the menu of a right click.
    void offerOnTimeline(const QList<QAction*>& actions);
    /// Under the game that is running, until it stops.
    void remark(const QString& text);
    /// Whether the map's grid shows beside the game.
    QAction* gridAction() const { return m_grid; }

private:
    void showMatch();

    PlayControls& m_controls;
    QVBoxLayout* m_layout;
    QAction* m_grid;
    Timeline* m_timeline;
    QLabel* m_time;
    QComboBox* m_speed;
    Notice* m_remark;
};

} // namespace tsumiki
