#include "platform/ScanCodes.h"

#include <map>

namespace tsumiki {

unsigned kernelKeyAt(unsigned scanCode)
{
    // Up to F12, Linux numbers keys as a PC's keyboard does, and so does Windows. Qt gives an extended key as 0xe0…
    constexpr unsigned lastSharedKey = 0x58;
    static const std::map<unsigned, unsigned> others{
        {0x45, 119},   // Pause
        {0x70, 93},    // KanaMode
        {0x73, 89},    // IntlRo
        {0x79, 92},    // Convert
        {0x7b, 94},    // NonConvert
        {0x7d, 124},   // IntlYen
        {0xe01c, 96},  // NumpadEnter
        {0xe01d, 97},  // ControlRight
        {0xe035, 98},  // NumpadDivide
        {0xe036, 54},  // ShiftRight, under some input methods
        {0xe037, 99},  // PrintScreen
        {0xe038, 100}, // AltRight
        {0xe045, 69},  // NumLock
        {0xe047, 102}, // Home
        {0xe048, 103}, // ArrowUp
        {0xe049, 104}, // PageUp
        {0xe04b, 105}, // ArrowLeft
        {0xe04d, 106}, // ArrowRight
        {0xe04f, 107}, // End
        {0xe050, 108}, // ArrowDown
        {0xe051, 109}, // PageDown
        {0xe052, 110}, // Insert
        {0xe053, 111}, // Delete
        {0xe05b, 125}, // MetaLeft
        {0xe05c, 126}, // MetaRight
        {0xe05d, 127}, // ContextMenu
    };
    if (const auto other = others.find(scanCode); other != others.end())
        return other->second;
    return scanCode <= lastSharedKey ? scanCode : 0;
}

} // namespace tsumiki
