#include "desktop/input/InputCapture.h"

#include "desktop/input/WarpingHold.h"
#include "platform/ScanCodes.h"

#include <QGuiApplication>
#include <QHash>
#include <QKeySequence>

namespace tsumiki {
namespace {

/// For events with no position, as on-screen keyboards and tests send them.
QString codeByMeaning(int key)
{
    static const QHash<int, QString> codes{
        {Qt::Key_Up, "ArrowUp"},       {Qt::Key_Down, "ArrowDown"},      {Qt::Key_Left, "ArrowLeft"},
        {Qt::Key_Right, "ArrowRight"}, {Qt::Key_Escape, "Escape"},       {Qt::Key_Return, "Enter"},
        {Qt::Key_Shift, "ShiftLeft"},  {Qt::Key_Control, "ControlLeft"}, {Qt::Key_Alt, "AltLeft"}};
    if (key >= Qt::Key_A && key <= Qt::Key_Z)
        return "Key" + QString(QChar(key));
    if (key >= Qt::Key_0 && key <= Qt::Key_9)
        return "Digit" + QString(QChar(key));
    return codes.value(key, QKeySequence(key).toString());
}

} // namespace

std::optional<core::Key> keyOf(const QKeyEvent& event)
{
    if (event.nativeScanCode() == 0)
        return core::keyNamed(codeByMeaning(event.key()).toStdString());
    return core::keyNamed(keyCodeAt(event.nativeScanCode()));
}

InputCapture::InputCapture(QWindow& window, KeyHandler onKey)
    : m_window(window),
      m_onKey(std::move(onKey)),
      m_hold(makeMouseHold(window, [this](QPointF distance) { Q_EMIT mouseTurned(distance); }))
{
    window.installEventFilter(this);
}

InputCapture::~InputCapture()
{
    setHoldsMouse(false);
}

void InputCapture::setHoldsMouse(bool holds)
{
    if (std::exchange(m_holdsMouse, holds) == holds)
        return;
    if (holds)
        m_window.setCursor(Qt::BlankCursor);
    else
        m_window.unsetCursor();
    m_hold->setHeld(holds);
}

bool InputCapture::eventFilter(QObject*, QEvent* event)
{
    m_hold->note(*event);
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& keyEvent = static_cast<const QKeyEvent&>(*event);
        const std::optional<core::Key> key = keyOf(keyEvent);
        return key && m_onKey(*key, event->type() == QEvent::KeyPress, keyEvent.isAutoRepeat());
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        onMouse(static_cast<const QMouseEvent&>(*event));
        // The overlay would put the arrow back.
        return m_holdsMouse;
    case QEvent::Wheel:
        Q_EMIT wheelTurned(static_cast<const QWheelEvent&>(*event).angleDelta().y()
                           / double{QWheelEvent::DefaultDeltasPerStep});
        break;
    case QEvent::ShortcutOverride: {
        // The map's tools are on single keys, which are the game's while it has the keyboard.
        const auto& keyEvent = static_cast<const QKeyEvent&>(*event);
        const bool isFunctionKey = keyEvent.key() >= Qt::Key_F1 && keyEvent.key() <= Qt::Key_F35;
        event->setAccepted(!isFunctionKey && !(keyEvent.modifiers() & (Qt::ControlModifier | Qt::AltModifier)));
        return event->isAccepted();
    }
    case QEvent::FocusOut:
        Q_EMIT focusLost();
        break;
    default:
        break;
    }
    return false;
}

void InputCapture::onMouse(const QMouseEvent& event)
{
    // At any click, some window managers give the keyboard to the top-level window, even from a view that lies in it.
    if (event.type() == QEvent::MouseButtonPress && m_window.parent() && QGuiApplication::focusWindow() != &m_window)
        m_window.requestActivate();
    if (!m_holdsMouse)
        Q_EMIT mouseMoved(event.position());
    static const QHash<Qt::MouseButton, std::string_view> names{
        {Qt::LeftButton, "Mouse0"}, {Qt::MiddleButton, "Mouse1"}, {Qt::RightButton, "Mouse2"}};
    if (const auto key = core::keyNamed(names.value(event.button())))
        m_onKey(*key, event.type() == QEvent::MouseButtonPress, false);
}

} // namespace tsumiki
