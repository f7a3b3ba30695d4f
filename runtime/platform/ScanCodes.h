#pragma once

#include <string_view>

namespace tsumiki {

/// The number that Linux has for the key that the window system gives this one, or 0.
unsigned kernelKeyAt(unsigned scanCode);

/// What `KeyboardEvent.code` calls the key that the window system gives this number. It is empty where no game could
/// read that key.
std::string_view keyCodeAt(unsigned scanCode);

} // namespace tsumiki
