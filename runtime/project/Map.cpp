#include "Map.h"

#include "JsonText.h"
#include "Schema.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tsumiki {
namespace {

schema::Check mapSchema()
{
    using namespace schema;
    const Check place = number(-core::kMaxCoordinate, core::kMaxCoordinate);
    const Check row = satisfying(&Json::is_array, Text::tr("a row of heights in [ ]"));
    return object({{"colors", list(colour())},
                   {"ground", colour()},
                   {"heights", list(row), kRequired},
                   {"things",
                    list(object({{"kind", text(), kRequired},
                                 {"x", place},
                                 {"z", place},
                                 {"facing", place},
                                 {"role", orNull(oneOf({"player1", "player2"}))}}))}});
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

} // namespace

Rgb colourFrom(const Json& value)
{
    QString digits = value.get<QString>().mid(1);
    if (digits.size() == 3)
        digits = fill("%1%1%2%2%3%3", digits[0], digits[1], digits[2]);
    return digits.toUInt(nullptr, 16);
}

Json colourText(Rgb colour)
{
    return QString::asprintf("#%06x", colour);
}

Rgb MapColours::of(int level) const
{
    return level <= 0 ? ground : levels[std::min<std::size_t>(level, levels.size()) - 1];
}

const Json& Map::things() const
{
    static const Json none = Json::array();
    return document.contains("things") ? document["things"] : none;
}

Map Map::resized(int width, int depth, Anchor anchor) const
{
    const core::Cell shift{(width - heights.width()) * anchor.across / 2, (depth - heights.depth()) * anchor.down / 2};
    Map map{heights.copy({-shift.column, -shift.row, width, depth}), colours, document};
    if (!document.contains("things"))
        return map;

    const auto follow = [](Json& thing, const char* axis, int oldEdge, int newEdge, int cells) {
        qint64 place = std::llround(thing.value(axis, 0.0)) - oldEdge + qint64{cells} * core::kBlock + newEdge;
        if (place < newEdge || place >= -newEdge)
            place = std::clamp<qint64>(place, newEdge + core::kBlock / 2, -newEdge - core::kBlock / 2);
        thing[axis] = place;
    };
    for (Json& thing : map.document["things"]) {
        follow(thing, "x", heights.minX(), map.heights.minX(), shift.column);
        follow(thing, "z", heights.minZ(), map.heights.minZ(), shift.row);
    }
    return map;
}

Result<Map> readMap(const QByteArray& bytes)
{
    Result<Json> document = parseJson(bytes);
    if (!document)
        return failure(document.error());
    Result<core::Heightmap> heights
        = mapSchema()(*document, {}).and_then([&] { return heightsFrom(document->at("heights")); });
    if (!heights)
        return failure(heights.error());

    Map map{std::move(*heights), {}, std::move(*document)};
    if (const Json colours = map.document.value("colors", Json::array()); !colours.empty()) {
        map.colours.levels.resize(colours.size());
        std::transform(colours.begin(), colours.end(), map.colours.levels.begin(), colourFrom);
    }
    if (map.document.contains("ground")) {
        map.colours.ground = colourFrom(map.document["ground"]);
        map.document["ground"] = nullptr;
    }
    map.document["colors"] = nullptr;
    map.document["heights"] = nullptr;
    return map;
}

QByteArray writeMap(const Map& map)
{
    Json document = map.document;
    for (const Rgb colour : map.colours.levels)
        document["colors"].push_back(colourText(colour));
    if (document.contains("ground") || map.colours.ground != MapColours{}.ground)
        document["ground"] = colourText(map.colours.ground);

    QByteArrayList members;
    for (const auto& member : document.items()) {
        members << "  " + toBytes(member.key()) + ": "
                + (member.key() == "heights" ? heightsText(map.heights) : formatJson(member.value(), 1));
    }
    return "{\n" + members.join(",\n") + "\n}\n";
}

Result<> checkMapSize(qint64 width, qint64 depth)
{
    if (std::min(width, depth) >= 1 && std::max(width, depth) <= core::kMaxMapSide)
        return {};
    return failure(Text::tr("the map would be %1 × %2 cells. Each side must be from 1 to %3."), width, depth,
                   core::kMaxMapSide);
}

QString badHeight(qint64 row, qint64 column, const QString& value)
{
    if (value.isEmpty())
        return fill(Text::tr("row %1, column %2 is empty. Type 0 for the ground."), row, column);
    return fill(Text::tr("row %1, column %2 is \"%3\". A height is a whole number from 0 to %4."), row, column,
                excerpt(value), core::kMaxHeight);
}

QString raggedRow(qint64 row, qint64 length, qint64 expected)
{
    return fill(
        Text::tr("row %1, column %2: this row has %n cell(s), and the map has %3. Make every row the same length.",
                 nullptr, static_cast<int>(length)),
        row, std::min(length, expected) + 1, expected);
}

QByteArray rowText(const core::Heightmap& heights, int row, char separator)
{
    QByteArray text;
    for (int column = 0; column < heights.width(); ++column) {
        std::array<char, 4> digits{};
        text.append(digits.data(),
                    std::to_chars(digits.begin(), digits.end(), heights.at({column, row})).ptr - digits.data());
        text.append(separator);
    }
    text.chop(1);
    return text;
}

} // namespace tsumiki
