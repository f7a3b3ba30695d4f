#pragma once

#include "common/Result.h"

namespace tsumiki {

/// Qt would abort at the first frame without OpenGL 3.3. This says what to do instead. Call it once `prepareGraphics`
/// has been, and the application exists.
Result<> checkGraphics();
/// The same, and shows the failure in a window too, for a program that may have no console.
Result<> checkGraphicsAloud();

} // namespace tsumiki
