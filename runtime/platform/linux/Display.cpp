#include "platform/Display.h"

#include <QtGlobal>

namespace tsumiki {

bool hasDisplayServer()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

} // namespace tsumiki
