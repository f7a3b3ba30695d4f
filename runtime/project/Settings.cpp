#include "Settings.h"

#include "Entities.h"
#include "Input.h"
#include "JsonText.h"
#include "Replay.h"
#include "Schema.h"

#include <algorithm>

namespace tsumiki {
namespace {

using namespace schema;

Check appearanceSchema()
{
    const Check size = satisfying(
        [](const Json& value) {
            const auto isLength = [](const Json& side) { return side.is_number() && side >= 0; };
            return isLength(value)
                || (value.is_array() && value.size() == 3 && std::all_of(value.begin(), value.end(), isLength));
        },
        Text::tr("a length in rule units, or three of them in [ ]"));
    return orNull(object({
        {"shape", oneOf({"box", "cube", "sphere", "capsule", "cylinder", "cone", "plane"})},
        {"model", text()},
        {"sprite", text()},
        {"texture", text()},
        {"look", text()},
        {"color", text()},
        {"size", size},
        {"opacity", number(0, 1)},
        {"layer", integer(-1000, 1000)},
    }));
}

Check metaSchema()
{
    const Check side = integer(1, core::kMaxSpeed);
    const Check value = number(-core::kMaxCoordinate, core::kMaxCoordinate);
    const Check look = object(
        {{"id", text(), kRequired}, {"label", text()}, {"description", text()}, {"appearance", appearanceSchema()}});
    return object({
        {"seats", integer(1, core::kMaxSeats)},
        {"camera", oneOf({"fixed", "follow", "first-person", "top"})},
        {"countdown", integer(0, 60)},
        {"rounds", integer(1, 99)},
        {"interpolate", flag()},
        {"devices", oneOf({"pc", "mobile", "both"})},
        {"touchControls", flag()},
        {"help", text()},
        {"lives", integer(1, 999)},
        {"sky", object({{"top", colour()}, {"horizon", colour()}, {"fog", number(0, 10'000)}})},
        {"light",
         object({{"color", colour()},
                 {"brightness", number(0, 400)},
                 {"direction", number(-360, 360)},
                 {"height", number(1, 90)},
                 {"shadows", flag()}})},
        {"field", object({{"width", side}, {"depth", side}, {"height", integer(0, core::kMaxSpeed)}})},
        {"pauseKeys", list(keyName())},
        {"sounds", dictionary(text())},
        {"opponents", list(text())},
        {"options",
         dictionary(object({{"label", text()}, {"min", value}, {"max", value}, {"step", value}, {"default", value}}))},
        {"looks",
         dictionary(object({{"label", text()},
                            {"owner", oneOf({"each", "player1", "player2"})},
                            {"default", text()},
                            {"options", list(look)}}))},
    });
}

Check kindSchema()
{
    const Check length = integer(0, core::kMaxSpeed / 100);
    return object({
        {"body", oneOf({"ghost", "walker", "bouncer", "rigid"})},
        {"collider", text()},
        {"mass",
         satisfying([](const Json& value) { return value.is_number() && value >= 0.001 && value <= 1e6; },
                    Text::tr("a number from 0.001 to 1000000"))},
        {"friction", number(0, 1)},
        {"bounce", number(0, 1)},
        {"radius", length},
        {"height", length},
        {"speed", length},
        {"jump", length},
        {"gravity", length},
        {"max", integer(0, core::kMaxEntities)},
        {"moves", oneOf({"patrol", "chase", "wander"})},
        {"range", length},
        {"touch",
         object({{"result", oneOf({"collect", "hurt", "win", "map"})},
                 {"score", integer(-1'000'000, 1'000'000)},
                 {"map", text()},
                 {"sound", text()}})},
        {"appearance", appearanceSchema()},
    });
}

} // namespace

Result<> checkSettings(const Json& settings)
{
    const Check check = object({
        {"format", formatVersion(kProjectFormat), kRequired},
        {"title", text()},
        {"startMap", orNull(text())},
        {"meta", metaSchema()},
        {"kinds", dictionary(kindSchema())},
    });
    return check(settings, {});
}

Result<Json> readSettings(const QByteArray& bytes)
{
    return parseJson(bytes).and_then(
        [](const Json& settings) { return checkSettings(settings).map([&] { return settings; }); });
}

} // namespace tsumiki
