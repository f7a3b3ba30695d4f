#include "tests/support/editor/MonkeyHands.h"

#include <QDesktopServices>

namespace tsumiki {
namespace {

bool leavesTheProject(const QAction* action)
{
    static const QRegularExpression names("^(quit|close|new|open|language-.*|manual|first-.*)$");
    return action->objectName().contains(names);
}

/// The one whose viewport it is, if any.
QAbstractScrollArea* scrollerOf(const QWidget& widget)
{
    auto* scroller = qobject_cast<QAbstractScrollArea*>(widget.parentWidget());
    return scroller && scroller->viewport() == &widget ? scroller : nullptr;
}

bool takesInput(const QWidget& widget)
{
    const bool isControl = widget.focusPolicy() != Qt::NoFocus || widget.inherits("QAbstractButton")
        || widget.inherits("QTabBar") || scrollerOf(widget);
    return isControl && widget.isVisible() && widget.isEnabled() && !widget.size().isEmpty()
        && !widget.inherits("QDockWidgetTitleButton");
}

} // namespace

QList<QAction*> actionsIn(const QWidget& area)
{
    QList<QAction*> actions = area.actions() + area.findChildren<QAction*>();
    for (const QWidget* widget : area.findChildren<QWidget*>())
        actions << widget->actions();
    for (qsizetype at = 0; at < actions.size(); ++at) {
        if (const QMenu* menu = QMenu::menuInAction(actions[at]))
            actions << menu->actions();
    }
    return actions;
}

MonkeyHands::MonkeyHands(Studio& studio, quint32 seed) : m_studio(studio), m_random(seed)
{
    QDesktopServices::setUrlHandler("file", this, "ignoreUrl");
    // Queued, because a timer does not fire again while its own answer has opened a further dialog.
    connect(&m_answerTimer, &QTimer::timeout, this, &MonkeyHands::answer, Qt::QueuedConnection);
    m_answerTimer.start(10);
}

MonkeyHands::~MonkeyHands()
{
    QDesktopServices::unsetUrlHandler("file");
}

void MonkeyHands::triggerActionIn(const QWidget& area)
{
    QList<QAction*> actions = actionsIn(area);
    actions.removeIf([](const QAction* action) {
        return !action->isEnabled() || action->objectName().isEmpty() || leavesTheProject(action);
    });
    if (!actions.isEmpty())
        pick(actions)->trigger();
}

void MonkeyHands::useWidgetIn(QWidget& area)
{
    QList<QWidget*> widgets = area.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) { return !takesInput(*widget) || widget->window() != area.window(); });
    if (widgets.isEmpty())
        return;
    if (roll(2) == 0)
        return operate(*pick(widgets));
    // The larger of two, since a canvas can do more than a button.
    const auto [first, second] = std::array{pick(widgets), pick(widgets)};
    fumble(first->width() * first->height() > second->width() * second->height() ? *first : *second);
}

void MonkeyHands::fumble(QWidget& widget)
{
    fumbleWith(widget);
}

void MonkeyHands::fumble(QWindow& view)
{
    fumbleWith(view);
}

void MonkeyHands::agree(QDialog& dialog, const QString& path)
{
    if (dialog.inherits("QFileDialog")) {
        if (path.isEmpty())
            return dialog.reject();
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyEvent(QTest::Press, name, Qt::Key_Return);
    } else if (auto* question = qobject_cast<QInputDialog*>(&dialog)) {
        question->setTextValue(fill("name%1", roll(1000)));
        question->accept();
    } else if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
        pick(box->buttons())->click();
    } else if (dialog.inherits("tsumiki::CommandPalette")) {
        for (int left = roll(dialog.findChild<QTreeWidget*>()->topLevelItemCount() + 1); left > 0; --left)
            QTest::keyEvent(QTest::Press, &dialog, Qt::Key_Down);
        QTest::keyEvent(QTest::Press, &dialog, Qt::Key_Return);
    } else if (!dialog.inherits("QProgressDialog")) {
        if (const QList<QSpinBox*> numbers = dialog.findChildren<QSpinBox*>(); !numbers.isEmpty())
            QTest::keyClick(pick(numbers), pick(std::array{Qt::Key_Up, Qt::Key_Down}));
        QTest::keyEvent(QTest::Press, &dialog, Qt::Key_Return);
    }
}

void MonkeyHands::settle()
{
    QTest::qWait(2);
    if (QWidget* popup = QApplication::activePopupWidget())
        chooseFrom(*popup);
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    m_answer = {};
}

void MonkeyHands::operate(QWidget& widget)
{
    constexpr std::array texts{"", "0", "1", "3", "-2", "0.5", "40", "999", "keys", "a b", "{x}"};
    if (const auto* list = qobject_cast<QAbstractItemView*>(scrollerOf(widget))) {
        // Most of a list is often empty.
        QPoint point;
        for (int tries = 20; tries > 0 && (point.isNull() || !list->indexAt(point).isValid()); --tries)
            point = {roll(widget.width()), roll(widget.height())};
        const QPointer alive(&widget);
        QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
        QContextMenuEvent asking(QContextMenuEvent::Mouse, point, widget.mapToGlobal(point));
        if (alive && roll(4) == 0)
            QApplication::sendEvent(&widget, &asking);
    } else if (widget.inherits("QAbstractButton") || widget.inherits("QComboBox")) {
        // A tick box takes no click beyond its text.
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {std::min(widget.width() / 2, 8), widget.height() / 2});
    } else if (widget.inherits("QAbstractSpinBox") || widget.inherits("QLineEdit")) {
        const QPointer alive(&widget);
        QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
        const QByteArray typed = '\b' + QByteArray(pick(texts)) + '\r';
        for (const char letter : typed) {
            if (alive)
                QTest::keyClick(&widget, letter);
        }
    } else {
        fumble(widget);
    }
}

template<typename Target> void MonkeyHands::fumbleWith(Target& target)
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

void MonkeyHands::chooseFrom(QWidget& popup)
{
    if (auto* menu = qobject_cast<QMenu*>(&popup)) {
        QAction* action = menu->isEmpty() ? nullptr : pick(menu->actions());
        if (!action || !action->isEnabled() || leavesTheProject(action))
            return static_cast<void>(menu->close());
        menu->setActiveAction(action);
        return QTest::keyEvent(QTest::Press, menu, Qt::Key_Return);
    }
    auto* list = popup.findChild<QAbstractItemView*>();
    if (!list || list->model()->rowCount() == 0)
        return static_cast<void>(popup.close());
    list->setCurrentIndex(list->model()->index(roll(list->model()->rowCount()), 0));
    QTest::keyClick(list, Qt::Key_Return);
}

void MonkeyHands::answer()
{
    QDrag::cancel();
    if (QWidget* popup = QApplication::activePopupWidget())
        return chooseFrom(*popup);
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    if (m_answer) {
        // Some dialogs will not take yes for an answer.
        const bool givesUp = roll(50) == 0 && !dialog->inherits("QProgressDialog");
        return givesUp ? dialog->reject() : m_answer(*dialog);
    }
    // Random keys could make these name any file, or any command.
    const bool leadsAnywhere = dialog->inherits("QFileDialog") || dialog->inherits("tsumiki::NewFolderDialog")
        || (dialog->inherits("tsumiki::CommandPalette") && dialog->parentWidget() == &m_studio.window);
    const int chance = roll(8);
    if (chance == 0 || leadsAnywhere)
        dialog->reject();
    else if (chance < 3)
        agree(*dialog);
    else
        useWidgetIn(*dialog);
}

} // namespace tsumiki
