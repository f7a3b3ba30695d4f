#include "Viewport.h"

#include "GameView.h"

#include <QVBoxLayout>

namespace tsumiki {

Viewport::Viewport(QWidget* parent)
    : QWidget(parent), m_view(new GameView), m_container(createWindowContainer(m_view, this))
{
    m_container->setFocusPolicy(Qt::StrongFocus);
    // Files that are dropped here are the window's to import.
    m_container->setAcceptDrops(false);
    m_container->setAccessibleName(tr("Viewport"));
    setMinimumSize(200, 160);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_container);
}

void Viewport::focusView()
{
    m_container->setFocus();
    m_view->requestActivate();
}

} // namespace tsumiki
