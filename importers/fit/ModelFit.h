#pragma once

#include "Fit.h"

namespace tsumiki {

/// `bytes` are those of the file at `path`, beside which its textures are looked for.
Result<Fitted> fitModel(const QString& path, const QByteArray& bytes, const Cost& room);

} // namespace tsumiki
