#include "tests/files/Mutation.h"

#include "media/SoundFile.h"
#include "tests/files/Glb.h"
#include "tests/files/Samples.h"

#include <QRandomGenerator>
#include <QRegularExpression>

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

std::size_t Chooser::next(std::size_t count)
{
    const QByteArrayView two = m_left.first(std::min<qsizetype>(m_left.size(), 2));
    m_left = m_left.sliced(two.size());
    return two.size() < 2 || count == 0 ? 0 : (static_cast<uchar>(two[0]) * 256U + static_cast<uchar>(two[1])) % count;
}

QByteArray seededChoices(quint32 seed)
{
    std::array<quint32, 16> words{};
    QRandomGenerator(seed).generate(words.begin(), words.end());
    return {reinterpret_cast<const char*>(words.data()), sizeof words};
}

Json damagedJson(Json value, Chooser& choose)
{
    static const Json values
        = Json::parse(R"([0, 1, 2, 3, 4, 7, 12, 96, 252, 5121, 5123, 5126, 65536, 2147483647, -2147483648, 4294967297,
        18446744073709551615, 1e300, -1, 0.5, "", "VEC4", "MAT4", "SCALAR", "data:,", "other.bin", "../up", "left", null, true, [], [0], {}])");
    for (std::size_t edits = choose.next(4); edits > 0; --edits) {
        std::vector<Json*> all{&value};
        collect(value, all);
        Json& target = *all[choose.next(all.size())];
        if (target.is_structured() && !target.empty() && (&target == &value || choose.next(2) == 0))
            target.erase(std::next(target.begin(), static_cast<std::ptrdiff_t>(choose.next(target.size()))));
        else if (&target != &value)
            target = values[choose.next(values.size())];
    }
    return value;
}

QByteArray damagedBytes(QByteArray bytes, Chooser& choose)
{
    for (std::size_t flips = choose.next(8); flips > 4 && !bytes.isEmpty(); --flips) {
        const auto at = static_cast<qsizetype>(choose.next(bytes.size()));
        bytes[at] = static_cast<char>(choose.next(256));
    }
    return choose.next(8) == 7 ? bytes.left(static_cast<qsizetype>(choose.next(bytes.size()))) : bytes;
}

QByteArray damagedText(QByteArray text, Chooser& choose)
{
    static const QByteArrayList signs
        = QByteArray("|,|;|\t|\n|\r|\"|[|]|{|}|<|>|/*|//|-|.|0|256|1e999|2147483648|９|\xff| ").split('|');
    for (std::size_t edits = choose.next(5); edits > 0; --edits) {
        const auto at = static_cast<qsizetype>(choose.next(text.size()));
        const auto length = static_cast<qsizetype>(choose.next(3));
        text = text.left(at) + signs[choose.next(signs.size())] + text.mid(at + length);
    }
    return text;
}

QByteArray damagedJsonText(const QByteArray& text, Chooser& choose)
{
    return choose.next(4) == 3 ? damagedText(text, choose) : toBytes(damagedJson(Json::parse(text), choose));
}

QByteArray damagedXml(const QByteArray& text, Chooser& choose)
{
    static const QRegularExpression value("(?<==\")[^\"]*");
    static const QStringList values{"",      "0",    "1",     "2",          "-1",          "7",
                                    "0.5",   "1024", "65536", "2147483647", "-2147483648", "4294967295",
                                    "1e300", "nan",  "inf",   "left",       "base64",      "zstd"};
    if (choose.next(4) == 3)
        return damagedText(text, choose);
    QString xml = text;
    for (std::size_t edits = choose.next(4); edits > 0; --edits) {
        const QRegularExpressionMatch found = value.match(xml, static_cast<qsizetype>(choose.next(xml.size())));
        if (found.hasMatch())
            xml.replace(found.capturedStart(), found.capturedLength(), choose.among(values));
    }
    return xml.toUtf8();
}

QByteArray damagedAsset(Chooser& choose)
{
    static const std::vector<Glb> models{Glb::banner(), sparseHills()};
    static const QByteArrayList files{pngOf(noise({8, 8})), encoded(noise({8, 8}), "JPEG"),
                                      encoded(noise({8, 8}), "WEBP"), wavOf(9, 50, 8000),
                                      toneOf(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1, 8000)};
    const std::size_t pick = choose.next(3 * files.size());
    QByteArray bytes = files.value(static_cast<qsizetype>(pick));
    if (bytes.isEmpty()) {
        Glb glb = models[pick % models.size()];
        glb.json = damagedJson(glb.json, choose);
        bytes = glb.bytes();
    }
    return damagedBytes(bytes, choose);
}

} // namespace tsumiki
