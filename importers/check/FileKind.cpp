#include "importers/check/FileKind.h"

#include "media/Mp3.h"

namespace tsumiki {

FileKind kindOfContent(QByteArrayView bytes)
{
    using enum AssetType;
    const auto isRiff = [&](QByteArrayView form) {
        return bytes.size() >= 12 && bytes.startsWith("RIFF") && bytes.sliced(8, 4) == form;
    };
    if (bytes.startsWith("\x89PNG"))
        return {Image, {"png"}};
    if (bytes.startsWith("\xff\xd8\xff"))
        return {Image, {"jpg", "jpeg"}};
    if (isRiff("WEBP"))
        return {Image, {"webp"}};
    if (isRiff("WAVE"))
        return {Sound, {"wav"}};
    if (bytes.startsWith("OggS"))
        return {Sound, {"ogg"}};
    if (startsAsMp3(bytes))
        return {Sound, {"mp3"}};
    if (bytes.startsWith("glTF"))
        return {Model, {"glb"}};
    return {};
}

} // namespace tsumiki
