#pragma once

#include <QString>

namespace tsumiki {

enum class AssetType { Unknown, Image, Sound, Model, Font };

/// Which kind of asset a file with this name is, or would become by fitting.
AssetType typeByEnding(const QString& name);

} // namespace tsumiki
