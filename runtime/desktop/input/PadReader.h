#pragma once

#include "player/Gamepads.h"

#include <QTimer>

namespace tsumiki {

/// Reads the gamepads through SDL for as long as it exists, and finds those that are plugged in meanwhile. While
/// another application is in front, none of them is touched.
class PadReader : public QObject {
    Q_OBJECT

public:
    PadReader();
    ~PadReader() override;

Q_SIGNALS:
    /// As `Presenter::notePads` wants it.
    void read(const std::vector<tsumiki::player::PadState>& pads);

private:
    void poll();

    QTimer m_timer;
    /// The ids of those that it has open.
    std::vector<int> m_open;
};

} // namespace tsumiki
