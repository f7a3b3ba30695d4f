#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace tsumiki {

class PlayControls;

/// Shows how far a long seek or live edit has got in running the match again, and lets the author stop it there.
class SeekProgressBar : public QWidget {
    Q_OBJECT

public:
    explicit SeekProgressBar(PlayControls& controls);

private:
    std::optional<int> seekingAt() const;
    void showProgress();

    PlayControls& m_controls;
    QProgressBar* m_progress;
    QTimer m_delay;
};

} // namespace tsumiki
