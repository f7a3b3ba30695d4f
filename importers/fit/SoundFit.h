#pragma once

#include "importers/fit/Fit.h"

namespace tsumiki {

Result<Fitted> fitSound(const QByteArray& bytes, const Cost& room);

} // namespace tsumiki
