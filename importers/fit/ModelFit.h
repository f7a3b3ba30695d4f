#pragma once

#include "importers/fit/Fit.h"
#include "importers/fit/Model.h"

namespace tsumiki {

/// `bytes` are those of the file at `path`, beside which its textures are looked for.
Result<Fitted> fitModel(const QString& path, const QByteArray& bytes, const Cost& room);

/// Prunes `whole`, and shrinks it as far as it must. It may throw.
Fitted fittedModel(gltf::Model whole, const Cost& room);

} // namespace tsumiki
