#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace tsumiki {

class PlayControls;

/// Shows how far a long seek or live edit has got in running the match again, and lets the author stop it there.
class WindingBar : public QWidget {
    Q_OBJECT

public:
    explicit WindingBar(PlayControls& controls);

private:
    std::optional<int> windingAt() const;
    void showProgress();

    PlayControls& m_controls;
    QProgressBar* m_progress;
    QTimer m_delay;
};

} // namespace tsumiki
