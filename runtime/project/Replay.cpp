#include "Replay.h"

#include "JsonText.h"
#include "Keys.h"
#include "Units.h"

#include <QStringTokenizer>

#include <algorithm>
#include <cmath>

namespace tsumiki {
namespace {

using namespace schema;

constexpr int kReplayFormat = 1;
constexpr int kHashVersion = 1;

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
    });
}

Check lineSchema()
{
    const Check value = number(-core::kMaxCoordinate, core::kMaxCoordinate);
    const Check point = closedObject({{"x", value, kRequired}, {"y", value, kRequired}, {"z", value, kRequired}});
    return closedObject({
        {"tick", integer(0, core::kMaxCoordinate), kRequired},
        {"role", oneOf({"player1", "player2"})},
        {"down", list(keyName())},
        {"up", list(keyName())},
        {"pointer", closedObject({{"x", value}, {"y", value}, {"wheel", value}, {"down", flag()}})},
        {"ray", closedObject({{"origin", point, kRequired}, {"direction", point, kRequired}})},
        {"look", closedObject({{"yaw", value}, {"pitch", value}})},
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

bool isHeader(const Json& line)
{
    const auto keys = {"format", "seed", "seats", "options", "saved", "names", "opponent"};
    return !line.contains("tick")
        && std::any_of(keys.begin(), keys.end(), [&](const char* key) { return line.contains(key); });
}

} // namespace

Check schema::keyName()
{
    return satisfying([](const Json& value) { return value.is_string() && core::keyNamed(value.get<std::string>()); },
                      Text::tr("a key's code, such as \"KeyW\", \"ArrowUp\", \"Space\" or \"Mouse0\""));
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
            : normalised(*line, checkLine).map([&](const Json& input) { replay.lines.push_back(input); });
        if (!added)
            return failure(Text::tr("line %1: %2"), number, added.error());
    }
    auto& lines = replay.lines.get_ref<Json::array_t&>();
    std::stable_sort(lines.begin(), lines.end(), [](const Json& a, const Json& b) { return a["tick"] < b["tick"]; });
    return replay;
}

QByteArray writeReplay(const Replay& replay)
{
    Json header{{"format", kReplayFormat}, {"hashVersion", kHashVersion}};
    header.update(replay.header);
    QByteArray text = toBytes(header) + '\n';
    for (const Json& line : replay.lines)
        text += toBytes(line) + '\n';
    return text;
}

} // namespace tsumiki
