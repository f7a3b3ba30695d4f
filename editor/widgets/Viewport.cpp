#include "editor/widgets/Viewport.h"

#include "desktop/render/GameView.h"

#include <QGuiApplication>

namespace tsumiki {

Viewport::Viewport(QWidget* parent)
    : QWidget(parent), m_view(new GameView), m_container(createWindowContainer(m_view, this))
{
    m_container->setFocusPolicy(Qt::StrongFocus);
    // Files that are dropped here are the window's to import.
    m_container->setAcceptDrops(false);
    m_container->setAccessibleName(tr("3D view"));
    setMinimumSize(200, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Viewport::setShape(double shape)
{
    m_shape = shape;
    const QSize shown = shape > 0 ? QSizeF(shape, 1).scaled(size(), Qt::KeepAspectRatio).toSize() : size();
    m_container->setGeometry({QPoint(width() - shown.width(), height() - shown.height()) / 2, shown});
}

void Viewport::focusView()
{
    // A container whose window has the focus already would pass it on to the next widget.
    if (QGuiApplication::focusWindow() == m_view)
        return;
    m_container->setFocus();
    m_view->requestActivate();
}

} // namespace tsumiki
