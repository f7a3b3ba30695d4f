#include "Field.h"
#include "JsonText.h"
#include "Map.h"

#include <charconv>

namespace tsumiki {
namespace {

schema::Check mapSchema()
{
    using namespace schema;
    const Check row = satisfying(&Json::is_array, Text::tr("a row of heights in [ ]"));
    return object({{"colors", list(colour())},
                   {"ground", colour()},
                   {"heights", list(row), kRequired},
                   {"things", list(checkOf(describedFields<Thing>()))}});
}

Result<core::Heightmap> heightsFrom(const Json& rows)
{
    const auto depth = static_cast<int>(rows.size());
    const int width = rows.empty() ? 0 : static_cast<int>(rows[0].size());
    if (const Result<> size = checkMapSize(width, depth); !size)
        return failure(size.error());

    core::Heightmap heights(width, depth);
    for (int row = 0; row < depth; ++row) {
        if (std::ssize(rows[row]) != width)
            return failure(raggedRow(row + 1, std::ssize(rows[row]), width));
        for (int column = 0; column < width; ++column) {
            const Json& cell = rows[row][column];
            const double height = cell.is_number() ? cell.get<double>() : -1;
            if (height < 0 || height > core::kMaxHeight || height != static_cast<int>(height))
                return failure(badHeight(row + 1, column + 1, QString::fromUtf8(toBytes(cell))));
            heights.set({column, row}, static_cast<int>(height));
        }
    }
    return heights;
}

QByteArray heightsText(const core::Heightmap& heights)
{
    QByteArray text = "[";
    for (int row = 0; row < heights.depth(); ++row)
        text += (row == 0 ? "\n    [" : ",\n    [") + rowText(heights, row, ',') + ']';
    return text + "\n  ]";
}

/// Reads a grid that is nothing but rows of plain heights, all of one length. As JSON values, the largest would take
/// a second and 70 MB.
class PlainGrid {
public:
    explicit PlainGrid(QByteArrayView text) : m_at(text.begin()), m_end(text.end()) {}

    /// Nothing for any other text, which is then JSON's to read or refuse.
    std::optional<core::Heightmap> read()
    {
        if (!take(':') || !take('['))
            return std::nullopt;
        qint64 width = 0;
        qint64 depth = 0;
        do {
            if (!readRow())
                return std::nullopt;
            width = ++depth == 1 ? std::ssize(m_heights) : width;
            if (std::ssize(m_heights) != width * depth || !checkMapSize(width, depth))
                return std::nullopt;
        } while (take(','));
        return take(']') ? std::optional(core::Heightmap(width, depth, m_heights)) : std::nullopt;
    }

    QByteArrayView rest() const { return {m_at, m_end}; }

private:
    bool take(char wanted)
    {
        skipSpace();
        const bool isThere = m_at != m_end && *m_at == wanted;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    void skipSpace()
    {
        while (m_at != m_end && (*m_at == ' ' || *m_at == '\n' || *m_at == '\r' || *m_at == '\t'))
            ++m_at;
    }

    bool readRow()
    {
        if (!take('['))
            return false;
        do {
            skipSpace();
            std::uint8_t height = 0;
            const auto [after, error] = std::from_chars(m_at, m_end, height);
            if (error != std::errc() || (*m_at == '0' && after - m_at > 1))
                return false;
            m_heights.push_back(height);
            m_at = after;
        } while (take(','));
        return take(']');
    }

    const char* m_at;
    const char* m_end;
    std::vector<std::uint8_t> m_heights;
};

/// The file's JSON, and its heights where they could be read apart from it.
Result<std::pair<Json, std::optional<core::Heightmap>>> parseMapFile(const QByteArray& bytes)
{
    const QByteArray key = "\"heights\"";
    // Finding this under the key shows that the grid was the file's own, and not part of something inside it.
    const Json standIn = Json::array({Json::array({"the grid"})});
    const qsizetype start = bytes.indexOf(key) + key.size();
    PlainGrid grid(start < key.size() ? QByteArrayView() : QByteArrayView(bytes).sliced(start));
    if (std::optional<core::Heightmap> heights = grid.read()) {
        Result<Json> rest = parseJson(bytes.first(start) + ':' + toBytes(standIn) + grid.rest().toByteArray());
        if (rest && rest->contains("heights") && rest->at("heights") == standIn)
            return std::pair(std::move(*rest), std::move(heights));
    }
    return parseJson(bytes).map(
        [](Json whole) { return std::pair(std::move(whole), std::optional<core::Heightmap>()); });
}

Map mapFrom(Json document, core::Heightmap heights)
{
    Map::Parts parts{std::make_shared<core::Heightmap>(std::move(heights))};
    if (const Json colours = document.value("colors", Json::array()); !colours.empty()) {
        parts.colours.levels.resize(colours.size());
        std::transform(colours.begin(), colours.end(), parts.colours.levels.begin(), colourFrom);
    }
    if (document.contains("ground"))
        parts.colours.ground = colourFrom(std::exchange(document["ground"], nullptr));
    if (document.contains("things"))
        parts.things = Things(std::exchange(document["things"], nullptr));
    document["colors"] = nullptr;
    document["heights"] = nullptr;
    parts.document = std::make_shared<const Json>(std::move(document));
    return Map(std::move(parts));
}

} // namespace

Result<Map> readMap(const QByteArray& bytes)
{
    return parseMapFile(bytes).and_then([](auto parsed) {
        Json& document = parsed.first;
        return mapSchema()(document, {})
            .and_then([&] {
                return parsed.second ? Result<core::Heightmap>(std::move(*parsed.second))
                                     : heightsFrom(document["heights"]);
            })
            .map([&](core::Heightmap heights) { return mapFrom(std::move(document), std::move(heights)); });
    });
}

Json outlineOf(const Map& map)
{
    const Source& source = map.parts().document;
    Json document = source ? *source : Json{{"colors", nullptr}, {"heights", nullptr}, {"things", nullptr}};
    if (map.colours().ground != MapColours().ground)
        document["ground"] = nullptr;
    if (!map.things().empty())
        document["things"] = nullptr;
    return document;
}

QByteArray writeMap(const Map& map)
{
    Json document = outlineOf(map);
    for (const Rgb colour : map.colours().levels)
        document["colors"].push_back(colourText(colour));
    if (document.contains("ground"))
        document["ground"] = colourText(map.colours().ground);
    if (document.contains("things"))
        document["things"] = map.things().json();

    QByteArrayList members;
    for (const auto& member : document.items()) {
        members << "  " + toBytes(member.key()) + ": "
                + (member.key() == "heights" ? heightsText(map.heights()) : formatJson(member.value(), 1));
    }
    return "{\n" + members.join(",\n") + "\n}\n";
}

} // namespace tsumiki
