#include "Mutation.h"

#include "Glb.h"
#include "Samples.h"
#include "SoundFile.h"

namespace tsumiki {
namespace {

void collect(Json& value, std::vector<Json*>& all)
{
    for (Json& item : value) {
        all.push_back(&item);
        if (item.is_structured())
            collect(item, all);
    }
}

Glb sparseHills()
{
    Glb glb = Glb::hills(3);
    glb.json["accessors"][0]["sparse"] = Json::parse(
        R"({"count": 2, "indices": {"bufferView": 1, "componentType": 5125, "byteOffset": 0}, "values": {"bufferView": 0, "byteOffset": 0}})");
    glb.json["bufferViews"][0]["byteStride"] = 12;
    glb.json["nodes"] = Json::parse(R"([{"children": [1]}, {"mesh": 0}])");
    return glb;
}

} // namespace

QByteArray damagedAsset(QByteArrayView choices)
{
    static const std::vector<Glb> models{Glb::banner(), sparseHills()};
    static const QByteArrayList files{pngOf(noise({8, 8})), encoded(noise({8, 8}), "JPEG"),
                                      encoded(noise({8, 8}), "WEBP"), wavOf(9, 50, 8000),
                                      toneOf(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1, 8000)};
    static const Json values
        = Json::parse(R"([0, 1, 2, 3, 4, 7, 12, 96, 252, 5121, 5123, 5126, 65536, 2147483647, 4294967297,
        18446744073709551615, 1e300, -1, 0.5, "", "VEC4", "MAT4", "SCALAR", "data:,", "other.bin", null, true, [], [0], {}])");
    const auto next = [&](std::size_t count) {
        const QByteArrayView two = choices.first(std::min<qsizetype>(choices.size(), 2));
        choices = choices.sliced(two.size());
        return two.size() < 2 ? 0 : (static_cast<uchar>(two[0]) * 256U + static_cast<uchar>(two[1])) % count;
    };

    // Flipping bytes seldom gets past a JSON parser, so most of a model's damage is done to its values.
    const std::size_t pick = next(3 * files.size());
    QByteArray bytes = files.value(static_cast<qsizetype>(pick));
    if (bytes.isEmpty()) {
        Glb glb = models[pick % models.size()];
        for (std::size_t edits = next(4); edits > 0; --edits) {
            std::vector<Json*> all;
            collect(glb.json, all);
            Json* target = all[next(all.size())];
            *target = values[next(values.size())];
        }
        bytes = glb.bytes();
    }
    for (std::size_t flips = next(8); flips > 4; --flips) {
        const auto at = static_cast<qsizetype>(next(bytes.size()));
        bytes[at] = static_cast<char>(next(256));
    }
    return next(8) == 7 ? bytes.left(static_cast<qsizetype>(next(bytes.size()))) : bytes;
}

} // namespace tsumiki
