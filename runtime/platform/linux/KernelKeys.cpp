#include "platform/ScanCodes.h"

namespace tsumiki {

unsigned kernelKeyAt(unsigned scanCode)
{
    // X11 and Wayland both number keys from this much above the kernel.
    constexpr unsigned offset = 8;
    return scanCode > offset ? scanCode - offset : 0;
}

} // namespace tsumiki
