#pragma once

#include "importers/check/Inspection.h"

namespace tsumiki {

void inspectFont(const QByteArray& bytes, Inspection& inspection);

} // namespace tsumiki
