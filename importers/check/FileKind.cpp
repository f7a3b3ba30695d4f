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
    // Either ending is usual for either kind of outlines.
    if (bytes.startsWith(QByteArrayView("\0\1\0\0", 4)))
        return {Font, {"ttf", "otf"}};
    if (bytes.startsWith("OTTO"))
        return {Font, {"otf", "ttf"}};
    if (bytes.startsWith("wOF2"))
        return {Font, {"woff2"}};
    return {};
}

} // namespace tsumiki
