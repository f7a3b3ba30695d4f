#pragma once

#include "Fit.h"

namespace tsumiki {

Result<Fitted> fitSound(const QByteArray& bytes, const Cost& room);

} // namespace tsumiki
