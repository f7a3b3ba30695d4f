#include "platform/Display.h"

namespace tsumiki {

bool hasDisplayServer()
{
    return true;
}

} // namespace tsumiki
