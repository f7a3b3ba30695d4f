#include "project/storage/ReplayLines.h"

#include "project/expressions/ExpressionCompiler.h"
#include "project/migrate/Migrations.h"
#include "project/storage/ReplayCommands.h"

#include <algorithm>
#include <cmath>

namespace tsumiki {
namespace {

/// The parts of a line, in the order in which they take effect.
enum class LinePart { Nothing, Down, Up, Cancel, Wheel, Pointer, Look, Ray, Stick, Command, Set };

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

std::vector<core::InputChange> changesIn(const Json& line)
{
    std::vector<core::InputChange> changes;
    const auto addKey = [&](const std::string& name, bool isDown) {
        changes.emplace_back(core::KeyChange{core::keyNamed(name).value_or(0), isDown});
    };
    for (const bool isDown : {true, false}) {
        for (const Json& name : line.value(isDown ? "down" : "up", Json::array()))
            addKey(name, isDown);
    }
    for (const Json& name : line.value("cancel", Json::array()))
        changes.emplace_back(core::Cancel{core::keyNamed(name.get<std::string>()).value_or(0)});
    const Json pointer = line.value("pointer", Json::object());
    if (pointer.contains("down"))
        addKey("Mouse0", pointer["down"]);
    if (pointer.value("wheel", 0) != 0)
        changes.emplace_back(core::WheelTurn{pointer["wheel"]});
    if (pointer.contains("x") || pointer.contains("y"))
        changes.emplace_back(core::Pointer{pointer.value("x", 0), pointer.value("y", 0)});

    if (const Json look = line.value("look", Json()); look.size() == 2) {
        changes.emplace_back(core::Look{look["yaw"], look["pitch"]});
    } else if (!look.is_null()) {
        const auto part
            = [&](const char* key) { return look.contains(key) ? std::optional(look[key].get<int>()) : std::nullopt; };
        changes.emplace_back(core::PartialLook{part("yaw"), part("pitch")});
    }
    if (line.contains("ray")) {
        const auto point = [](const Json& at) { return core::Vec3{at["x"], at["y"], at["z"]}; };
        changes.emplace_back(core::Ray{point(line["ray"]["origin"]), point(line["ray"]["direction"])});
    }
    if (line.contains("stick"))
        changes.emplace_back(core::Stick{line["stick"].value("x", 0), line["stick"].value("y", 0)});
    if (line.contains("command"))
        changes.emplace_back(commandFrom(line["command"]));
    const Json assignments = line.value("set", Json::object());
    for (const auto& each : assignments.items())
        changes.emplace_back(
            core::Assignment{QString::fromStdString(each.key()).toStdU16String(), valueFrom(each.value())});
    return changes;
}

std::pair<LinePart, Json> linePartOf(const core::InputChange& change)
{
    if (const auto* key = std::get_if<core::KeyChange>(&change)) {
        return {key->down ? LinePart::Down : LinePart::Up,
                {{key->down ? "down" : "up", Json::array({core::keys()[key->key].name})}}};
    }
    if (const auto* cancel = std::get_if<core::Cancel>(&change))
        return {LinePart::Cancel, {{"cancel", Json::array({core::keys()[cancel->key].name})}}};
    if (const auto* turn = std::get_if<core::WheelTurn>(&change))
        return {LinePart::Wheel, {{"pointer", {{"wheel", turn->notches}}}}};
    if (const auto* pointer = std::get_if<core::Pointer>(&change))
        return {LinePart::Pointer, {{"pointer", {{"x", pointer->x}, {"y", pointer->y}}}}};
    if (const auto* look = std::get_if<core::Look>(&change))
        return {LinePart::Look, {{"look", {{"yaw", look->yaw}, {"pitch", look->pitch}}}}};
    if (const auto* look = std::get_if<core::PartialLook>(&change)) {
        Json parts = Json::object();
        if (look->yaw)
            parts["yaw"] = *look->yaw;
        if (look->pitch)
            parts["pitch"] = *look->pitch;
        return {LinePart::Look, {{"look", parts}}};
    }
    if (const auto* ray = std::get_if<core::Ray>(&change))
        return {LinePart::Ray, {{"ray", rayAsJson(*ray)}}};
    if (const auto* stick = std::get_if<core::Stick>(&change))
        return {LinePart::Stick, {{"stick", {{"x", stick->x}, {"y", stick->y}}}}};
    if (const auto* command = std::get_if<core::ScreenCommand>(&change))
        return {LinePart::Command, {{"command", commandAsJson(*command)}}};
    if (const auto* set = std::get_if<core::Assignment>(&change))
        return {LinePart::Set,
                {{"set", {{QString::fromStdU16String(set->variable).toStdString(), valueAsJson(set->value)}}}}};
    return {LinePart::Nothing, Json::object()};
}

Json lineOfEdit(const MapEdit& edit)
{
    Json cells = Json::array();
    for (const auto& [cell, was, now] : edit.changes)
        cells.push_back({cell.column, cell.row, was, now});
    Json line{{"tick", edit.tick}, {"map", {{"name", edit.map}, {"cells", std::move(cells)}}}};
    if (edit.layer.sort != core::Layer::Heights)
        line["map"]["layer"] = edit.layer.index();
    return line;
}

} // namespace

schema::Check headerSchema()
{
    using namespace schema;
    const Check player = oneOf({"person", "cpu"});
    return object({
        {"format", formatVersion(kNewestFormat)},
        {"seed", integer(0, std::numeric_limits<quint32>::max())},
        {"seats",
         [seats = object({{"player1", player}, {"player2", player}}), count = integer(1, 2)](
             const Json& value, const QString& path) { return (value.is_number() ? count : seats)(value, path); }},
        {"options", dictionary(number(-core::kMaxCoordinate, core::kMaxCoordinate))},
        {"saved", anything()},
        {"progress", list(list(text()))},
        {"vars", variableValuesSchema()},
        {"names", object({{"player1", orNull(text())}, {"player2", orNull(text())}})},
        {"opponent", integer(0, std::numeric_limits<int>::max())},
        {"ticks", integer(0, core::kMaxCoordinate)},
    });
}

schema::Check lineSchema()
{
    using namespace schema;
    const Check value = number(-core::kMaxCoordinate, core::kMaxCoordinate);
    const Check tilt = number(-core::kFullTilt, core::kFullTilt);
    const Check point = closedObject({{"x", value, kRequired}, {"y", value, kRequired}, {"z", value, kRequired}});
    const Check edit = [](const Json& map, const QString& path) {
        const Check layer = integer(0, core::kLayerCount - 1);
        const bool hasLayer = map.contains("layer") && layer(map["layer"], path);
        const int most = greatestValueOf(core::Layer::at(hasLayer ? map["layer"].get<int>() : 0));
        const auto isCell = [most](const Json& parts) {
            const auto isUpTo = [&](int at, int limit) { return parts[at].is_number_unsigned() && parts[at] <= limit; };
            return parts.is_array() && parts.size() == 4 && isUpTo(0, core::kMaxMapSide) && isUpTo(1, core::kMaxMapSide)
                && isUpTo(2, most) && isUpTo(3, most);
        };
        const Check cell = satisfying(isCell, Text::tr("a column, a row, and the heights before and after"));
        return closedObject({{"name", text(), kRequired}, {"layer", layer}, {"cells", list(cell), kRequired}})(map,
                                                                                                               path);
    };
    return closedObject({
        {"tick", integer(0, core::kMaxCoordinate), kRequired},
        {"role", oneOf({"player1", "player2"})},
        {"down", list(keyName())},
        {"up", list(keyName())},
        {"cancel", list(keyName())},
        {"pointer", closedObject({{"x", value}, {"y", value}, {"wheel", value}, {"down", flag()}})},
        {"ray", closedObject({{"origin", point, kRequired}, {"direction", point, kRequired}})},
        {"look", closedObject({{"yaw", value}, {"pitch", value}})},
        {"stick", closedObject({{"x", tilt}, {"y", tilt}})},
        {"command", commandSchema()},
        {"set", dictionary([value](const Json& each, const QString& path) {
             return each.is_string() ? Result<>() : value(each, path);
         })},
        {"map", edit},
        {"hash", text()},
    });
}

Result<Json> normalisedLine(Json line, const schema::Check& check)
{
    nameItems(line, "pointer", {"x", "y"});
    nameItems(line, "stick", {"x", "y"});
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

void addLine(Replay& replay, const Json& line)
{
    std::vector<core::InputChange> changes = changesIn(line);
    if (changes.empty() && (line.contains("role") || !line.contains("map")))
        changes.emplace_back(std::monostate());
    for (const core::InputChange& change : changes)
        replay.input.push_back({line["tick"], line.value("role", "") == "player2" ? 1 : 0, change});

    if (!line.contains("map"))
        return;
    replay.edits.push_back(
        {line["tick"], line["map"]["name"].get<QString>(), {}, core::Layer::at(line["map"].value("layer", 0))});
    for (const Json& cell : line["map"]["cells"])
        replay.edits.back().changes.push_back({{cell[0], cell[1]}, cell[2], cell[3]});
}

void forEachLine(const Replay& replay, const std::function<void(Json)>& visit)
{
    auto edit = replay.edits.begin();
    for (auto event = replay.input.begin(); event != replay.input.end();) {
        const core::InputEvent& first = *event;
        for (; edit != replay.edits.end() && edit->tick <= first.tick; ++edit)
            visit(lineOfEdit(*edit));

        Json line{{"tick", first.tick}, {"role", first.seat == 0 ? "player1" : "player2"}};
        std::optional<LinePart> last;
        for (; event != replay.input.end() && event->tick == first.tick && event->seat == first.seat; ++event) {
            const auto [part, content] = linePartOf(event->change);
            if (last && part <= *last)
                break;
            line.merge_patch(content);
            last = part;
        }
        visit(std::move(line));
    }
    for (; edit != replay.edits.end(); ++edit)
        visit(lineOfEdit(*edit));
}

Json rayAsJson(const core::Ray& ray)
{
    const auto point = [](const core::Vec3& at) { return Json{{"x", at.x}, {"y", at.y}, {"z", at.z}}; };
    return {{"origin", point(ray.origin)}, {"direction", point(ray.direction)}};
}

} // namespace tsumiki
