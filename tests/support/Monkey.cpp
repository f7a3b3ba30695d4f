#include "Monkey.h"

#include "Viewport.h"

#include <QDesktopServices>

namespace tsumiki {

Monkey::Monkey(Studio& studio, quint32 seed) : m_studio(studio), m_random(seed)
{
    QDesktopServices::setUrlHandler("file", this, "ignoreUrl");
    // Queued, because a timer does not fire again while its own answer has opened a further dialog.
    connect(&m_answerTimer, &QTimer::timeout, this, &Monkey::answer, Qt::QueuedConnection);
    m_answerTimer.start(10);
}

Monkey::~Monkey()
{
    QDesktopServices::unsetUrlHandler("file");
}

void Monkey::act()
{
    const int roll = m_random.bounded(100);
    QList<GameView*> views;
    for (Viewport* viewport : m_studio.window.findChildren<Viewport*>()) {
        if (viewport->isVisible())
            views << &viewport->view();
    }
    if (roll < 25)
        triggerAction();
    else if (roll < 28)
        m_studio.window.playControls().stop();
    else if (roll < 33)
        m_studio.window.findChild<QTabWidget*>()->setCurrentIndex(std::max(m_random.bounded(-3, 7), 0));
    else if (roll < 34)
        m_studio.window.document().undoStack().undo();
    else if (roll < 44)
        editMap();
    else if (roll < 57 && !views.isEmpty())
        use(*pick(views));
    else
        useWidgetIn(m_studio.window);
    QTest::qWait(2);
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

void Monkey::triggerAction()
{
    static const QRegularExpression leaves("^(|quit|close|new|open|language-.*|manual|first-.*)$");
    QList<QAction*> actions = m_studio.window.findChildren<QAction*>();
    for (const QWidget* widget : m_studio.window.findChildren<QWidget*>())
        actions << widget->actions();
    actions.removeIf(
        [](const QAction* action) { return !action->isEnabled() || action->objectName().contains(leaves); });
    pick(actions)->trigger();
}

// Left to chance, few actions would change anything.
void Monkey::editMap()
{
    auto* grid = m_studio.shown<HeightGrid>();
    if (!grid)
        return useWidgetIn(m_studio.window);
    use(*grid->viewport());
    QTest::keyClicks(grid, QString::number(m_random.bounded(12)));
    QTest::keyClick(grid, Qt::Key_Return);
}

void Monkey::useWidgetIn(QWidget& window)
{
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        const auto* scroller = qobject_cast<const QAbstractScrollArea*>(widget->parentWidget());
        const bool takesInput = widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton")
            || widget->inherits("QTabBar") || (scroller && scroller->viewport() == widget);
        return !takesInput || !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty()
            || widget->window() != &window || widget->inherits("QDockWidgetTitleButton");
    });
    if (widgets.isEmpty())
        return;
    // The larger of two, since a canvas can do more than a button.
    const auto [first, second] = std::array{pick(widgets), pick(widgets)};
    use(first->width() * first->height() > second->width() * second->height() ? *first : *second);
}

template<typename Target> void Monkey::use(Target& target)
{
    constexpr std::array keys{Qt::Key_0,      Qt::Key_1,      Qt::Key_2,     Qt::Key_7,         Qt::Key_A,
                              Qt::Key_W,      Qt::Key_Period, Qt::Key_Minus, Qt::Key_Plus,      Qt::Key_Space,
                              Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,   Qt::Key_Backspace, Qt::Key_Delete,
                              Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,  Qt::Key_Right,     Qt::Key_End};
    constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                   Qt::ControlModifier};
    constexpr std::array buttons{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton};
    const auto anywhere = [&] {
        return QPoint(m_random.bounded(std::max(target.width(), 1)), m_random.bounded(std::max(target.height(), 1)));
    };
    // Any event may make a form build itself anew.
    const QPointer<Target> alive(&target);
    if (m_random.bounded(5) < 2) {
        for (int left = m_random.bounded(1, 4); left > 0 && alive; --left)
            QTest::keyEvent(QTest::Click, &target, pick(keys));
        return;
    }
    const Qt::MouseButton button = pick(buttons);
    const Qt::KeyboardModifier modifier = pick(modifiers);
    QPoint point = anywhere();
    QTest::mousePress(&target, button, modifier, point);
    for (int left = m_random.bounded(-2, 4); left > 0 && alive; --left) {
        QTest::mouseMove(&target, point = anywhere());
        // Undo in the middle of a drag.
        if (m_random.bounded(20) == 0)
            m_studio.window.document().undoStack().undo();
    }
    if (alive)
        QTest::mouseRelease(&target, button, modifier, point);
}

void Monkey::answer()
{
    QDrag::cancel();
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (QWidget* popup = QApplication::activePopupWidget()) {
        QTest::keyEvent(QTest::Press, popup,
                        pick(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}));
    } else if (dialog) {
        const int roll = m_random.bounded(8);
        if (roll == 0 || dialog->inherits("QFileDialog") || dialog->inherits("tsumiki::CommandPalette"))
            dialog->reject();
        else if (roll < 3)
            QTest::keyEvent(QTest::Press, dialog, Qt::Key_Return);
        else
            useWidgetIn(*dialog);
    }
}

} // namespace tsumiki
