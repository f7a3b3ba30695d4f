#include "common/JsonText.h"
#include "project/actions/Grammar.h"
#include "project/migrate/Migrations.h"
#include "project/model/Map.h"
#include "project/model/Meta.h"
#include "project/model/PlainGrids.h"

namespace tsumiki {
namespace {

using core::Layer;

schema::Check mapSchema()
{
    using namespace schema;
    const Check grid = list(satisfying(&Json::is_array, Text::tr("a row of numbers in [ ]")));
    const auto listOfUpTo = [](std::size_t most, const Check& item) -> Check {
        return [most, all = list(item)](const Json& value, const QString& path) -> Result<> {
            if (value.is_array() && value.size() > most)
                return failure(Text::tr("\"%1\" has %2 layers, and the limit is %3. Remove some."), path, value.size(),
                               most);
            return all(value, path);
        };
    };
    const Check tileLayer = [cells = object({{"cells", grid, kRequired}}),
                             rest = checkOf(describedFields<TileLayer>())](const Json& value, const QString& path) {
        return cells(value, path).and_then([&] { return rest(value, path); });
    };
    const Check place = integer(-kFarthestWorldPlace, kFarthestWorldPlace);
    const Check side = orNull(object({{"map", text(), kRequired}, {"offset", place}}));
    return object(
        {{"colors", list(colour())},
         {"ground", colour()},
         {"heights", grid, kRequired},
         {"paint", grid},
         {"floors",
          listOfUpTo(core::kMaxFloors,
                     object({{"bottom", grid, kRequired}, {"top", grid, kRequired}, {"paint", grid}}))},
         {"tiles", listOfUpTo(core::kMaxTileLayers, tileLayer)},
         {"sky", checkOf(describedFields<Sky>())},
         {"light", checkOf(describedFields<Sunlight>())},
         {"title", orNull(wording())},
         {"music", orNull(text())},
         {"neighbours", orNull(closedObject({{"north", side}, {"east", side}, {"south", side}, {"west", side}}))},
         {"world", orNull(object({{"x", place}, {"z", place}}))},
         {"events", events()},
         {"lastIds", dictionary(integer(0, std::numeric_limits<quint32>::max()))},
         {"things", list(checkOf(describedFields<Thing>()))}});
}

const Json::json_pointer& pointerToLayer(Layer layer)
{
    static const auto pointers = [] {
        std::vector<Json::json_pointer> all;
        all.reserve(core::kLayerCount);
        for (int index = 0; index < core::kLayerCount; ++index)
            all.emplace_back('/' + pathOf(Layer::at(index)).replace('[', '/').replace("].", "/").toStdString());
        return all;
    }();
    return pointers[layer.index()];
}

/// Those that `document` has, the heights first.
std::vector<Layer> layersIn(const Json& document)
{
    std::vector<Layer> layers;
    for (int index = 0; index < core::kLayerCount; ++index) {
        if (document.contains(pointerToLayer(Layer::at(index))))
            layers.push_back(Layer::at(index));
    }
    return layers;
}

std::optional<std::size_t> plainGridIn(const Json& rows)
{
    const bool isMark = rows.is_array() && rows.size() == 1 && rows[0].is_array() && rows[0].size() == 2
        && rows[0][0] == PlainGrids::kMark && rows[0][1].is_number_unsigned();
    return isMark ? std::optional(rows[0][1].get<std::size_t>()) : std::nullopt;
}

/// The file's JSON, and the grids that could be read apart from it.
Result<std::pair<Json, std::vector<core::Grid>>> parseMapFile(const QByteArray& bytes)
{
    PlainGrids plain(bytes);
    if (Result<Json> rest = parseJsonWithEvents(plain.rest)) {
        // Finding each at a layer's place shows that it was the file's own, and not part of something inside it.
        std::set<std::size_t> found;
        for (const Layer layer : layersIn(*rest)) {
            if (const auto index = plainGridIn(rest->at(pointerToLayer(layer))); index && *index < plain.grids.size())
                found.insert(*index);
        }
        if (found.size() == plain.grids.size())
            return std::pair(std::move(*rest), std::move(plain.grids));
    }
    return parseJsonWithEvents(bytes).map(
        [](Json whole) { return std::pair(std::move(whole), std::vector<core::Grid>()); });
}

/// `width` is that of the map, or 0 while that is not known.
Result<core::Grid> gridFrom(const Json& rows, Layer layer, int width)
{
    const auto depth = static_cast<int>(rows.size());
    width = width > 0 || rows.empty() ? width : static_cast<int>(rows[0].size());
    if (const Result<> size = checkMapSize(width, depth); !size)
        return failure(size.error());

    core::Grid grid(width, depth);
    for (int row = 0; row < depth; ++row) {
        if (std::ssize(rows[row]) != width)
            return failure(raggedRow(row + 1, std::ssize(rows[row]), width));
        for (int column = 0; column < width; ++column) {
            const Json& cell = rows[row][column];
            const double value = cell.is_number() ? cell.get<double>() : -1;
            if (value < 0 || value > greatestValueOf(layer) || value != static_cast<int>(value))
                return failure(badValue(layer, row + 1, column + 1, QString::fromUtf8(toBytes(cell))));
            grid.set({column, row}, static_cast<int>(value));
        }
    }
    return grid;
}

Result<core::Grid> checkedGrid(core::Grid grid, Layer layer, const core::CellRect& map)
{
    if (const Result<> size = layer.sort == Layer::Heights ? Result<>() : checkLayerSize(grid, map); !size)
        return failure(size.error());
    const auto values = grid.values();
    const auto wrong = std::find_if(values.begin(), values.end(),
                                    [most = greatestValueOf(layer)](int value) { return value > most; });
    if (const qint64 at = wrong - values.begin(); wrong != values.end())
        return failure(badValue(layer, at / grid.width() + 1, at % grid.width() + 1, QString::number(*wrong)));
    return grid;
}

/// Leaves null in their places.
Result<core::Layers> takeLayers(Json& document, std::vector<core::Grid> plain)
{
    core::Layers layers;
    for (const Layer layer : layersIn(document)) {
        const Json rows = std::exchange(document[pointerToLayer(layer)], nullptr);
        const std::size_t index = plainGridIn(rows).value_or(plain.size());
        Result<core::Grid> grid
            = (index < plain.size() ? Result<core::Grid>(std::exchange(plain[index], {}))
                                    : gridFrom(rows, layer, layers.bounds().width))
                  .and_then([&](core::Grid read) { return checkedGrid(std::move(read), layer, layers.bounds()); });
        if (!grid)
            return failure(layer.sort == Layer::Heights ? grid.error() : inFile(pathOf(layer))(grid.error()));
        layers.edit(layer) = std::move(*grid);
    }
    return layers;
}

Map mapFrom(Json document, core::Layers layers)
{
    Map::Parts parts{std::move(layers)};
    if (const Json colours = document.value("colors", Json::array()); !colours.empty()) {
        parts.colours.levels.resize(colours.size());
        std::transform(colours.begin(), colours.end(), parts.colours.levels.begin(), colourFrom);
    }
    if (document.contains("ground"))
        parts.colours.ground = colourFrom(std::exchange(document["ground"], nullptr));
    if (document.contains("things"))
        parts.things = Things(std::exchange(document["things"], nullptr));
    if (document.contains("lastIds")) {
        parts.things.setFormerNumbers(document["lastIds"].get<IdNumbers>());
        document.erase("lastIds");
    }
    for (const Json& layer : document.contains("tiles") ? std::exchange(document["tiles"], nullptr) : Json())
        parts.tiles.push_back(fromJson<TileLayer>(layer));
    document["colors"] = nullptr;
    parts.document = std::make_shared<const Json>(std::move(document));
    return Map(std::move(parts));
}

QByteArray gridText(const core::Grid& grid, int depth)
{
    const QByteArray margin = '\n' + QByteArray("  ").repeated(depth);
    QByteArray text = "[";
    for (int row = 0; row < grid.depth(); ++row)
        text += (row == 0 ? "" : ",") + margin + "  [" + rowText(grid, row, ',') + ']';
    return text + margin + ']';
}

/// As `formatJson`, with a row to a line for each of `grids` that lies inside `value`, which is `here`.
QByteArray textWithGrids(const Json& value, const Json::json_pointer& here,
                         const std::map<std::string, const core::Grid*>& grids, int depth)
{
    if (const auto grid = grids.find(here.to_string()); grid != grids.end())
        return gridText(*grid->second, depth);
    if (const auto next = grids.lower_bound(here.to_string() + '/');
        next == grids.end() || !next->first.starts_with(here.to_string() + '/'))
        return formatJson(value, depth);
    const QByteArray margin = '\n' + QByteArray("  ").repeated(depth);
    QByteArrayList parts;
    for (const auto& member : value.items())
        parts << margin + "  " + (value.is_object() ? toBytes(member.key()) + ": " : "")
                + textWithGrids(member.value(), here / member.key(), grids, depth + 1);
    return value.is_object() ? '{' + parts.join(',') + margin + '}' : '[' + parts.join(',') + margin + ']';
}

} // namespace

Result<Map> readMap(const QByteArray& bytes)
{
    return parseMapFile(bytes).and_then([](auto parsed) {
        Json& document = parsed.first;
        migrateMap(document);
        return mapSchema()(document, {})
            .and_then([&] { return takeLayers(document, std::move(parsed.second)); })
            .map([&](core::Layers layers) { return mapFrom(std::move(document), std::move(layers)); });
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
    if (!map.tiles().empty())
        document["tiles"] = nullptr;
    for (const Layer layer : map.layers().present()) {
        if (layer.sort == Layer::Tiles || document.contains(pointerToLayer(layer))
            || map.layers().find(layer)->isBlank())
            continue;
        while (layer.isOfFloor() && std::ssize(document["floors"]) <= layer.number)
            document["floors"].push_back({{"bottom", nullptr}, {"top", nullptr}});
        document[pointerToLayer(layer)] = nullptr;
    }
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
    if (const IdNumbers numbers = map.things().unusedLastNumbers(); !numbers.empty())
        document["lastIds"] = numbers;
    if (document.contains("tiles"))
        document["tiles"] = Json::array();
    for (const TileLayer& layer : map.tiles()) {
        document["tiles"].push_back(toJson(layer));
        document["tiles"].back()["cells"] = nullptr;
    }

    core::Layers layers = map.layers();
    std::map<std::string, const core::Grid*> grids;
    for (const Layer layer : layersIn(document))
        grids[pointerToLayer(layer).to_string()] = layers.find(layer) ? layers.find(layer) : &layers.edit(layer);
    return textWithGrids(document, Json::json_pointer(), grids, 0) + '\n';
}

} // namespace tsumiki
