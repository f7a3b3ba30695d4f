#include "project/model/AssetType.h"

#include <QFileInfo>

#include <map>

namespace tsumiki {

AssetType typeByEnding(const QString& name)
{
    static const std::map<AssetType, QStringList> endings{
        {AssetType::Image, {"png", "jpg", "jpeg", "webp", "gif", "bmp", "tga", "tif", "tiff"}},
        {AssetType::Sound, {"wav", "ogg", "mp3", "flac", "aif", "aiff", "opus"}},
        {AssetType::Model, {"glb", "gltf", "fbx", "obj", "dae", "stl", "ply"}},
        {AssetType::Font, {"ttf", "otf", "woff2"}},
    };
    for (const auto& [type, known] : endings) {
        if (known.contains(QFileInfo(name).suffix().trimmed(), Qt::CaseInsensitive))
            return type;
    }
    return AssetType::Unknown;
}

} // namespace tsumiki
