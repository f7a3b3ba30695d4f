#include "editor/widgets/WhileShown.h"

#include <QEvent>

namespace tsumiki {
namespace {

class DeferredRefresh : public QObject {
public:
    DeferredRefresh(QWidget* widget, std::function<void()> refresh)
        : QObject(widget), m_widget(widget), m_refresh(std::move(refresh))
    {
        widget->installEventFilter(this);
    }

    void request()
    {
        m_isDue = !m_widget->isVisible();
        if (!m_isDue)
            m_refresh();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Show && std::exchange(m_isDue, false))
            m_refresh();
        return false;
    }

private:
    QWidget* m_widget;
    std::function<void()> m_refresh;
    bool m_isDue = false;
};

} // namespace

std::function<void()> whileShown(QWidget* widget, std::function<void()> refresh)
{
    return [deferred = new DeferredRefresh(widget, std::move(refresh))] { deferred->request(); };
}

} // namespace tsumiki
