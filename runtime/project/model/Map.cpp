#include "project/model/Map.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <mutex>

namespace tsumiki {

namespace {

/// The hash of each string in a JSON text, as it is spelled there, in order. None where one may be spelled oddly.
std::optional<std::vector<std::size_t>> hashesOfStringsIn(const QByteArray& json)
{
    if (json.contains("\\u"))
        return std::nullopt;
    std::vector<std::size_t> hashes;
    for (qsizetype start = 0, end = -1; (start = json.indexOf('"', end + 1)) >= 0;) {
        for (end = start + 1; end < json.size() && json[end] != '"';)
            end += json[end] == '\\' ? 2 : 1;
        if (end >= json.size())
            return std::nullopt;
        hashes.push_back(qHash(QByteArrayView(json).sliced(start, end + 1 - start)));
    }
    std::ranges::sort(hashes);
    return std::vector(hashes.begin(), std::unique(hashes.begin(), hashes.end()));
}

} // namespace

/// What every copy of an unread map shares, unshared ones too.
class UnreadMap {
public:
    explicit UnreadMap(std::function<Result<QByteArray>()> readFile) : m_readFile(std::move(readFile)) {}

    /// It is read again only after all who held it have let it go.
    std::shared_ptr<const Result<Map>> read()
    {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<const Result<Map>> map = m_held.lock();
        if (!map)
            m_held = map = std::make_shared<const Result<Map>>(m_readFile().and_then(readMap));
        return map;
    }

    bool mayHaveString(const QString& text)
    {
        std::call_once(m_onceForStrings,
                       [this] { m_strings = hashesOfStringsIn(m_readFile().value_or(QByteArray())); });
        return !m_strings || std::ranges::binary_search(*m_strings, qHash(QByteArrayView(toBytes(Json(text)))));
    }

    const Map::Edges& edges()
    {
        std::call_once(m_onceForEdges, [this] { m_edges = read()->map(&Map::edges).value_or(Map::Edges()); });
        return m_edges;
    }

private:
    std::function<Result<QByteArray>()> m_readFile;
    std::mutex m_mutex;
    std::weak_ptr<const Result<Map>> m_held;
    std::once_flag m_onceForStrings;
    std::optional<std::vector<std::size_t>> m_strings;
    std::once_flag m_onceForEdges;
    Map::Edges m_edges;
};

struct Map::File {
    explicit File(std::shared_ptr<UnreadMap> source) : unread(std::move(source)) {}

    const Result<Map>& read()
    {
        std::call_once(once, [this] { map = unread->read(); });
        return *map;
    }

    std::shared_ptr<UnreadMap> unread;
    std::once_flag once;
    std::shared_ptr<const Result<Map>> map;
};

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

core::Cell Anchor::shiftBetween(const core::CellRect& before, const core::CellRect& after) const
{
    return {(after.width - before.width) * across / 2, (after.depth - before.depth) * down / 2};
}

const char* keyOfSide(core::Side side)
{
    return std::array{"north", "east", "south", "west"}.at(static_cast<std::size_t>(side));
}

Map Map::unread(std::function<Result<QByteArray>()> read)
{
    Map map(core::Heightmap(1, 1));
    map.m_file = std::make_shared<File>(std::make_shared<UnreadMap>(std::move(read)));
    return map;
}

Map Map::unshared() const
{
    if (!m_file)
        return *this;
    Map map(core::Heightmap(1, 1));
    map.m_file = std::make_shared<File>(m_file->unread);
    return map;
}

Result<> Map::check() const
{
    return m_file && !m_file->read() ? failure(m_file->read().error()) : Result<>();
}

bool Map::mayHaveString(const QString& text) const
{
    return !m_file || m_file->unread->mayHaveString(text);
}

const Map::Parts& Map::parts() const
{
    return m_file && m_file->read() ? m_file->read()->m_parts : m_parts;
}

Map::Parts& Map::editParts()
{
    if (m_file) {
        m_parts = Parts(parts());
        m_file.reset();
    }
    return m_parts;
}

Map::Parts& Map::editContents()
{
    m_memo = Memo();
    return editParts();
}

Json Map::member(const char* key) const
{
    return parts().document ? parts().document->value(key, Json()) : Json();
}

void Map::setMember(const char* key, const Json& value)
{
    Json document = outlineOf(*this);
    if (value.is_null())
        document.erase(key);
    else
        document[key] = value;
    editContents().document = std::make_shared<const Json>(std::move(document));
}

Json Map::weather() const
{
    Json weather = Json::object();
    for (const char* key : {"sky", "light"}) {
        if (!member(key).is_null())
            weather[key] = member(key);
    }
    return weather;
}

void Map::setWeather(const Json& weather)
{
    for (const char* key : {"sky", "light"})
        setMember(key, weather.value(key, Json()));
}

Neighbours Map::neighbours() const
{
    const Json listed = member("neighbours");
    Neighbours neighbours;
    for (const core::Side side : core::kSides) {
        if (const auto entry = listed.find(keyOfSide(side)); entry != listed.end() && !entry->is_null())
            neighbours[side] = {entry->at("map").get<QString>(), entry->value("offset", 0)};
    }
    return neighbours;
}

void Map::setNeighbours(const Neighbours& neighbours)
{
    if (neighbours == this->neighbours())
        return;
    Json listed = member("neighbours").is_object() ? member("neighbours") : Json::object();
    for (const core::Side side : core::kSides) {
        if (const auto found = neighbours.find(side); found != neighbours.end()) {
            listed[keyOfSide(side)]["map"] = found->second.map;
            listed[keyOfSide(side)]["offset"] = found->second.offset;
        } else {
            listed.erase(keyOfSide(side));
        }
    }
    setMember("neighbours", listed.empty() ? Json() : listed);
}

Map::Edges Map::edges() const
{
    return m_file ? m_file->unread->edges() : Edges{layers().bounds(), neighbours()};
}

std::optional<core::Cell> Map::worldPlace() const
{
    const Json place = member("world");
    return place.is_null() ? std::nullopt : std::optional(core::Cell{place.value("x", 0), place.value("z", 0)});
}

void Map::setWorldPlace(std::optional<core::Cell> place)
{
    const auto kept = [](int cells) { return std::clamp(cells, -kFarthestWorldPlace, kFarthestWorldPlace); };
    if (place != worldPlace())
        setMember("world", place ? Json{{"x", kept(place->column)}, {"z", kept(place->row)}} : Json());
}

Map Map::resized(int width, int depth, Anchor anchor) const
{
    const core::Heightmap& old = heights();
    const core::Cell shift = anchor.shiftBetween(old.bounds(), {0, 0, width, depth});
    Map map(parts());
    map.m_parts.layers = layers().copy({-shift.column, -shift.row, width, depth});
    if (const std::optional<core::Cell> place = worldPlace())
        map.setWorldPlace(*place - shift);
    Neighbours joined = neighbours();
    for (auto& [side, neighbour] : joined)
        neighbour.offset += core::runsAlongX(side) ? shift.column : shift.row;
    map.setNeighbours(joined);

    const auto followed = [](double from, int oldEdge, int newEdge, int cells) {
        const qint64 place = std::llround(from) - oldEdge + qint64{cells} * core::kBlock + newEdge;
        const bool isOnMap = place >= newEdge && place < -newEdge;
        return static_cast<double>(
            isOnMap ? place : std::clamp<qint64>(place, newEdge + core::kBlock / 2, -newEdge - core::kBlock / 2));
    };
    ThingChanges moves;
    for (Thing thing : things()) {
        const auto follow = [&](auto& place) {
            place.x = followed(place.x, old.minX(), map.heights().minX(), shift.column);
            place.z = followed(place.z, old.minZ(), map.heights().minZ(), shift.row);
        };
        follow(thing);
        std::for_each(thing.route.begin(), thing.route.end(), follow);
        moves[thing.id] = thing;
    }
    map.editThings().apply(moves);
    return map;
}

bool Map::operator==(const Map& other) const
{
    if (m_file && m_file == other.m_file)
        return true;
    return layers() == other.layers() && tiles() == other.tiles() && colours() == other.colours()
        && things() == other.things()
        && (parts().document == other.parts().document || outlineOf(*this) == outlineOf(other));
}

Result<> checkMapSize(qint64 width, qint64 depth)
{
    if (std::min(width, depth) >= 1 && std::max(width, depth) <= core::kMaxMapSide)
        return {};
    return failure(Text::tr("the map would be %1 × %2 cells. Each side must be from 1 to %3."), width, depth,
                   core::kMaxMapSide);
}

Result<> checkLayerSize(const core::Grid& grid, const core::CellRect& map)
{
    if (grid.width() != map.width)
        return failure(raggedRow(1, grid.width(), map.width));
    if (grid.depth() != map.depth)
        return failure(
            Text::tr("row %1, column 1: this layer has %n row(s), and the map has %2. Make every layer the same size.",
                     nullptr, grid.depth()),
            std::min(grid.depth(), map.depth) + 1, map.depth);
    return {};
}

QString badHeight(qint64 row, qint64 column, const QString& value)
{
    if (value.isEmpty())
        return fill(Text::tr("row %1, column %2 is empty. Type 0 for the ground."), row, column);
    return fill(Text::tr("row %1, column %2 is \"%3\". A height is a whole number from 0 to %4."), row, column,
                excerpt(value), core::kMaxHeight);
}

QString badValue(core::Layer layer, qint64 row, qint64 column, const QString& value)
{
    if (layer.holdsHeights())
        return badHeight(row, column, value);
    return fill(
        layer.holdsMaterials()
            ? Text::tr("row %1, column %2 is \"%3\", and there is no such material. Use 0 for the level colours.")
            : Text::tr("row %1, column %2 is \"%3\", and there is no such tile. Use 0 for none."),
        row, column, excerpt(value));
}

QString pathOf(core::Layer layer)
{
    const std::array<const char*, 6> paths{"heights",          "paint",          "floors[%1].bottom", "floors[%1].top",
                                           "floors[%1].paint", "tiles[%1].cells"};
    return QString(paths.at(layer.sort)).replace("%1", QString::number(layer.number));
}

int greatestValueOf(core::Layer layer)
{
    return layer.holdsHeights() ? core::kMaxHeight : layer.holdsMaterials() ? core::kMaxMaterials : 0xffff;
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
        std::array<char, 5> digits{};
        text.append(digits.data(),
                    std::to_chars(digits.begin(), digits.end(), heights.at({column, row})).ptr - digits.data());
        text.append(separator);
    }
    text.chop(1);
    return text;
}

} // namespace tsumiki
