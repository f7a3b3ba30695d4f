#include "platform/MouseHold.h"

#include <QWindow>

#include <windows.h>

namespace tsumiki {

std::unique_ptr<MouseHold> makeSystemMouseHold(MouseHold::Listener)
{
    return nullptr;
}

void fencePointer(const QWindow* window)
{
    const auto handle = window && window->handle() ? reinterpret_cast<HWND>(window->winId()) : nullptr;
    RECT area{};
    POINT corner{};
    const bool isKnown = handle && GetClientRect(handle, &area) && ClientToScreen(handle, &corner);
    OffsetRect(&area, corner.x, corner.y);
    ClipCursor(isKnown ? &area : nullptr);
}

} // namespace tsumiki
