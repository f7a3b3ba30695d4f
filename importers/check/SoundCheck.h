#pragma once

#include "importers/check/Inspection.h"

namespace tsumiki {

void inspectSound(const QByteArray& bytes, Inspection& inspection);

} // namespace tsumiki
