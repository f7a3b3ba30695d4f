#pragma once

#include "desktop/session/Player.h"

#include <QMenu>

namespace tsumiki {

/// Whose seat, which shape of screen and which device a game is played as in the studio.
class ViewpointMenu : public QMenu {
    Q_OBJECT

public:
    explicit ViewpointMenu(QWidget* parent = nullptr);

    const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// Width over height, or 0 to fill the viewport.
    double shape() const { return m_shape; }

Q_SIGNALS:
    void changed();

private:
    Viewpoint m_viewpoint;
    double m_shape = 0;
};

} // namespace tsumiki
