#include "Replay.h"

#include "JsonText.h"
#include "Keys.h"
#include "Limits.h"
#include "TextFiles.h"
#include "Units.h"

#include <QStringTokenizer>

#include <algorithm>
#include <cmath>
#include <set>

namespace tsumiki {
namespace {

using namespace schema;

constexpr int kReplayFormat = 1;
constexpr int kHashVersion = 1;
/// As in `tracer.ts`.
constexpr int kTicksAHash = 30;

Check headerSchema()
{
    const Check player = oneOf({"person", "cpu"});
    return object({
        {"format", formatVersion(kReplayFormat)},
        {"seed", integer(0, std::numeric_limits<quint32>::max())},
        {"seats",
         [seats = object({{"player1", player}, {"player2", player}}), count = integer(1, 2)](
             const Json& value, const QString& path) { return (value.is_number() ? count : seats)(value, path); }},
        {"options", dictionary(number(-core::kMaxCoordinate, core::kMaxCoordinate))},
        {"saved", anything()},
        {"names", object({{"player1", orNull(text())}, {"player2", orNull(text())}})},
        {"opponent", integer(0, std::numeric_limits<int>::max())},
        {"ticks", integer(0, core::kMaxCoordinate)},
    });
}

Check lineSchema()
{
    const Check value = number(-core::kMaxCoordinate, core::kMaxCoordinate);
    const Check point = closedObject({{"x", value, kRequired}, {"y", value, kRequired}, {"z", value, kRequired}});
    const auto isCell = [](const Json& parts) {
        const auto isUpTo = [&](int at, int most) { return parts[at].is_number_unsigned() && parts[at] <= most; };
        return parts.is_array() && parts.size() == 4 && isUpTo(0, core::kMaxMapSide) && isUpTo(1, core::kMaxMapSide)
            && isUpTo(2, core::kMaxHeight) && isUpTo(3, core::kMaxHeight);
    };
    const Check cell = satisfying(isCell, Text::tr("a column, a row, and the heights before and after"));
    return closedObject({
        {"tick", integer(0, core::kMaxCoordinate), kRequired},
        {"role", oneOf({"player1", "player2"})},
        {"down", list(keyName())},
        {"up", list(keyName())},
        {"pointer", closedObject({{"x", value}, {"y", value}, {"wheel", value}, {"down", flag()}})},
        {"ray", closedObject({{"origin", point, kRequired}, {"direction", point, kRequired}})},
        {"look", closedObject({{"yaw", value}, {"pitch", value}})},
        {"map", closedObject({{"name", text(), kRequired}, {"cells", list(cell), kRequired}})},
        {"hash", text()},
    });
}

/// Lets `[1, 2]` stand for `{"x": 1, "y": 2}`.
void nameItems(Json& parent, const char* key, std::initializer_list<const char*> names)
{
    if (!parent.is_object() || !parent.contains(key) || !parent[key].is_array() || parent[key].size() != names.size())
        return;
    Json named;
    for (const char* name : names)
        named[name] = Json(parent[key][named.size()]);
    parent[key] = named;
}

void roundNumbers(Json& value)
{
    if (value.is_number_float())
        value = std::llround(value.get<double>());
    else if (value.is_structured())
        std::for_each(value.begin(), value.end(), roundNumbers);
}

/// A direction of about length 1 would not survive rounding, so it is made one block long first.
void lengthen(Json& direction)
{
    const double length = std::hypot(direction.value("x", 0.0), direction.value("y", 0.0), direction.value("z", 0.0));
    for (Json& part : direction) {
        if (length > 0 && length < core::kBlock / 10.0)
            part = part.get<double>() * core::kBlock / length;
    }
}

Result<Json> normalised(Json line, const Check& check)
{
    nameItems(line, "pointer", {"x", "y"});
    nameItems(line, "look", {"yaw", "pitch"});
    if (line.contains("ray")) {
        nameItems(line["ray"], "origin", {"x", "y", "z"});
        nameItems(line["ray"], "direction", {"x", "y", "z"});
    }
    return check(line, {}).map([&] {
        if (line.contains("ray"))
            lengthen(line["ray"]["direction"]);
        roundNumbers(line);
        return line;
    });
}

void sortByTick(Json& lines)
{
    auto& all = lines.get_ref<Json::array_t&>();
    std::stable_sort(all.begin(), all.end(), [](const Json& a, const Json& b) { return a["tick"] < b["tick"]; });
}

bool isHeader(const Json& line)
{
    const auto keys = {"format", "seed", "seats", "options", "saved", "names", "opponent", "ticks"};
    return !line.contains("tick")
        && std::any_of(keys.begin(), keys.end(), [&](const char* key) { return line.contains(key); });
}

} // namespace

Check schema::keyName()
{
    return satisfying([](const Json& value) { return value.is_string() && core::keyNamed(value.get<std::string>()); },
                      Text::tr("a key's code, such as \"KeyW\", \"ArrowUp\", \"Space\" or \"Mouse0\""));
}

int Replay::length() const
{
    return header.value(
        "ticks",
        std::max(lines.empty() ? 0 : lines.back()["tick"].get<int>() + 1, hashes.empty() ? 0 : hashes.rbegin()->first));
}

Json Replay::linesBetween(int first, int last) const
{
    const auto& all = lines.get_ref<const Json::array_t&>();
    const auto from = [&](int tick) {
        return std::partition_point(all.begin(), all.end(), [&](const Json& line) { return line["tick"] < tick; });
    };
    return Json::array_t(from(first), from(last + 1));
}

void Replay::cutAt(int tick)
{
    addMapEdits(tick, Json::array());
    std::erase_if(lines.get_ref<Json::array_t&>(),
                  [&](const Json& line) { return line["tick"] >= tick && !line.contains("map"); });
    std::set<std::pair<std::string, std::string>> held;
    for (const Json& line : lines) {
        const std::string role = line.value("role", "player1");
        for (const Json& key : line.value("down", Json::array()))
            held.emplace(role, key);
        for (const Json& key : line.value("up", Json::array()))
            held.erase({role, key});
        if (line.value("/pointer/down"_json_pointer, false))
            held.emplace(role, "Mouse0");
    }
    for (const auto& [role, key] : held)
        lines.push_back({{"tick", tick}, {"role", role}, {"up", Json::array({key})}});
    header.erase("ticks");
}

void Replay::addMapEdits(int tick, const Json& edits)
{
    // Each edit was made to the map as those before it left it, so they have to stay in that order.
    for (Json& line : lines) {
        if (line.contains("map") && line["tick"] > tick)
            line["tick"] = tick;
    }
    sortByTick(lines);
    for (const Json& edit : edits)
        lines.push_back({{"tick", tick}, {"map", edit}});
    sortByTick(lines);
}

void Replay::dropMapEdits()
{
    std::erase_if(lines.get_ref<Json::array_t&>(), [](const Json& line) { return line.contains("map"); });
}

Project Replay::beforeMapEdits(Project project) const
{
    for (auto line = lines.rbegin(); line != lines.rend();
         ++line) { // NOLINT(modernize-loop-convert): no views in clang 14
        const auto map
            = line->contains("map") ? project.maps.find((*line)["map"]["name"].get<QString>()) : project.maps.end();
        if (map == project.maps.end())
            continue;
        for (const Json& cell : (*line)["map"]["cells"]) {
            if (const core::Cell place{cell[0], cell[1]}; map->second.heights.bounds().contains(place))
                map->second.heights.set(place, cell[2].get<int>());
        }
    }
    return project;
}

Result<> compareHashes(const Hashes& expected, const Hashes& actual)
{
    for (const auto& [tick, hash] : actual) {
        // Between the regular ones there is a hash only where a match ends, so an early end is a difference too.
        const auto next = expected.lower_bound(tick);
        const bool endsEarly = tick % kTicksAHash != 0 && next != expected.end() && next->first > tick;
        if (endsEarly || (expected.contains(tick) && expected.at(tick) != hash))
            return failure(Text::tr("The replay no longer matches this game: it is first known to differ at tick %1."),
                           tick);
    }
    return {};
}

Json rayAsJson(const core::Ray& ray)
{
    const auto point = [](const core::Vec3& at) { return Json{{"x", at.x}, {"y", at.y}, {"z", at.z}}; };
    return {{"origin", point(ray.origin)}, {"direction", point(ray.direction)}};
}

Result<Replay> loadReplay(const QString& path)
{
    return readFile(path, limits::kReplayBytes).and_then([&](const QByteArray& bytes) {
        return decodeUnicode(bytes).and_then(readReplay).map_error(inFile(path));
    });
}

Result<Replay> readReplay(const QString& text)
{
    const Check checkLine = lineSchema();
    Replay replay;
    int number = 0;
    for (const QStringView source : qTokenize(text, u'\n')) {
        ++number;
        if (source.trimmed().isEmpty())
            continue;
        const Result<Json> line = parseJson(source.toUtf8(), number);
        if (!line)
            return failure(line.error());

        const bool isFirst = replay.header.empty() && replay.lines.empty();
        const Result<> added = isFirst && isHeader(*line)
            ? headerSchema()(*line, {}).map([&] { replay.header = *line; })
            : normalised(*line, checkLine).map([&](const Json& input) {
                  if (!input.contains("hash"))
                      replay.lines.push_back(input);
                  else if (replay.header.value("hashVersion", Json(kHashVersion)) == kHashVersion)
                      replay.hashes[input["tick"]] = input["hash"].get<QString>();
              });
        if (!added)
            return failure(Text::tr("line %1: %2"), number, added.error());
    }
    sortByTick(replay.lines);
    return replay;
}

QByteArray writeReplay(const Replay& replay)
{
    Json header{{"format", kReplayFormat}, {"hashVersion", kHashVersion}};
    header.update(replay.header);
    header["hashVersion"] = kHashVersion;
    QByteArray text = toBytes(header) + '\n';
    for (const Json& line : replay.lines)
        text += toBytes(line) + '\n';
    for (const auto& [tick, hash] : replay.hashes)
        text += toBytes({{"tick", tick}, {"hash", hash}}) + '\n';
    return text;
}

} // namespace tsumiki
