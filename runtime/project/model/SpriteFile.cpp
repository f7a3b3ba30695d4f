#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "project/model/Sprite.h"
#include "project/schema/Schema.h"

namespace tsumiki {

namespace {

const QStringList kClipModes{"loop", "ping-pong", "once"};

QStringList directionNames()
{
    return {kDirectionNames.begin(), kDirectionNames.end()};
}

Direction directionNamed(const QString& name)
{
    return static_cast<Direction>(directionNames().indexOf(name));
}

schema::Check spriteSchema(qint64 frameCount)
{
    using namespace schema;
    const Check place = integer(0, limits::kImageSide);
    const Check length = integer(1, limits::kImageSide);
    const Check side = number(1, limits::kImageSide);
    const Check track = object({{"frames", list(integer(0, frameCount - 1))},
                                {"durations", list(integer(1, ClipStep::kLongestMilliseconds))},
                                {"mirror", oneOf(directionNames())}});
    std::vector<Member> tracks;
    tracks.reserve(kDirectionNames.size());
    for (const char* name : kDirectionNames)
        tracks.push_back({name, track});
    return object({
        {"image", text(), kRequired},
        {"colorKey", orNull(colour())},
        {"grid",
         object({{"frameWidth", side, kRequired},
                 {"frameHeight", side, kRequired},
                 {"columns", length, kRequired},
                 {"rows", length, kRequired},
                 {"margin", place},
                 {"spacing", place}})},
        {"pivot", object({{"x", number(-8, 8), kRequired}, {"y", number(-8, 8), kRequired}})},
        {"preset", text()},
        {"character", integer(0, 7)},
        {"frames",
         list(object({{"x", place, kRequired},
                      {"y", place, kRequired},
                      {"w", length, kRequired},
                      {"h", length, kRequired},
                      {"rotated", flag()},
                      {"left", place},
                      {"top", place},
                      {"sourceW", length},
                      {"sourceH", length},
                      {"name", text()}})),
         kRequired},
        {"clips", dictionary(object({{"mode", oneOf(kClipModes)}, {"directions", closedObject(tracks), kRequired}}))},
    });
}

/// Takes a member out, so that only unknown ones are left in the end.
template<typename Value> Value takeMember(Json& object, const char* key, const Value& fallback)
{
    Value value = object.value(key, fallback);
    object.erase(key);
    return value;
}

SpriteFrame frameFrom(Json json)
{
    const auto number = [&](const char* key, int fallback = 0) { return takeMember(json, key, fallback); };
    SpriteFrame frame{QRect(number("x"), number("y"), number("w"), number("h")),
                      takeMember(json, "rotated", false),
                      {number("left"), number("top")},
                      {number("sourceW", -1), number("sourceH", -1)},
                      takeMember(json, "name", QString())};
    frame.unknownKeys = std::move(json);
    return frame;
}

Json frameJson(const SpriteFrame& frame)
{
    Json json{{"x", frame.area.x()}, {"y", frame.area.y()}, {"w", frame.area.width()}, {"h", frame.area.height()}};
    if (frame.isRotated)
        json["rotated"] = true;
    if (frame.source.isValid()) {
        json.update({{"left", frame.offset.x()},
                     {"top", frame.offset.y()},
                     {"sourceW", frame.source.width()},
                     {"sourceH", frame.source.height()}});
    }
    if (!frame.name.isEmpty())
        json["name"] = frame.name;
    json.update(frame.unknownKeys);
    return json;
}

Clip clipFrom(const QString& name, Json json)
{
    Clip clip{name, static_cast<Clip::Mode>(kClipModes.indexOf(takeMember(json, "mode", kClipModes[0]))), {}};
    const Json directions = takeMember(json, "directions", Json());
    for (const auto& member : directions.items()) {
        Track& track = clip.tracks[directionNamed(QString::fromStdString(member.key()))];
        const Json durations = member.value().value("durations", Json::array());
        for (const int frame : member.value().value("frames", Json::array())) {
            const std::size_t at = track.steps.size();
            track.steps.push_back(
                {frame, at < durations.size() ? durations[at].get<int>() : ClipStep::kDefaultMilliseconds});
        }
        if (member.value().contains("mirror"))
            track.mirrorOf = directionNamed(member.value()["mirror"].get<QString>());
    }
    clip.unknownKeys = std::move(json);
    return clip;
}

Json clipJson(const Clip& clip)
{
    Json json{{"mode", kClipModes[static_cast<int>(clip.mode)]}, {"directions", Json::object()}};
    for (const auto& [direction, track] : clip.tracks) {
        Json& entry = json["directions"][kDirectionNames[direction]] = Json::object();
        for (const ClipStep& step : track.steps) {
            entry["frames"].push_back(step.frame);
            entry["durations"].push_back(step.milliseconds);
        }
        if (track.mirrorOf)
            entry["mirror"] = kDirectionNames[*track.mirrorOf];
    }
    json.update(clip.unknownKeys);
    return json;
}

Sprite spriteFrom(Json json)
{
    Sprite sprite;
    sprite.image = takeMember(json, "image", QString());
    if (const Json key = takeMember(json, "colorKey", Json()); !key.is_null())
        sprite.colourKey = colourFrom(key);
    if (const Json grid = takeMember(json, "grid", Json()); !grid.is_null()) {
        sprite.grid = SheetGrid{QSizeF(grid["frameWidth"], grid["frameHeight"]), grid["columns"], grid["rows"],
                                grid.value("margin", 0), grid.value("spacing", 0)};
    }
    if (const Json pivot = takeMember(json, "pivot", Json()); !pivot.is_null())
        sprite.pivot = QPointF(pivot["x"], pivot["y"]);
    sprite.preset = takeMember(json, "preset", QString());
    sprite.character = takeMember(json, "character", 0);
    for (Json& frame : takeMember(json, "frames", Json()))
        sprite.frames.push_back(frameFrom(std::move(frame)));
    const Json clips = takeMember(json, "clips", Json::object());
    for (const auto& clip : clips.items())
        sprite.clips.push_back(clipFrom(QString::fromStdString(clip.key()), clip.value()));
    sprite.unknownKeys = std::move(json);
    return sprite;
}

} // namespace

Result<Sprite> readSprite(const QByteArray& bytes)
{
    return parseJson(bytes).and_then([](Json json) -> Result<Sprite> {
        const qint64 frameCount = json.contains("frames") ? std::ssize(json["frames"]) : 0;
        if (frameCount > limits::kSpriteFrames)
            return failure(tooManyFrames(frameCount));
        return spriteSchema(frameCount)(json, {}).map([&] { return spriteFrom(std::move(json)); });
    });
}

QByteArray writeSprite(const Sprite& sprite)
{
    Json json{{"image", sprite.image}};
    if (sprite.colourKey)
        json["colorKey"] = colourText(*sprite.colourKey);
    if (const auto& grid = sprite.grid) {
        const auto side
            = [](double length) { return length == std::floor(length) ? Json(qRound(length)) : Json(length); };
        json["grid"] = {{"frameWidth", side(grid->cell.width())},
                        {"frameHeight", side(grid->cell.height())},
                        {"columns", grid->columns},
                        {"rows", grid->rows},
                        {"margin", grid->margin},
                        {"spacing", grid->spacing}};
    }
    if (sprite.pivot)
        json["pivot"] = {{"x", sprite.pivot->x()}, {"y", sprite.pivot->y()}};
    if (!sprite.preset.isEmpty())
        json["preset"] = sprite.preset;
    if (sprite.character != 0)
        json["character"] = sprite.character;
    json.update({{"frames", Json::array()}, {"clips", Json::object()}});
    for (const SpriteFrame& frame : sprite.frames)
        json["frames"].push_back(frameJson(frame));
    for (const Clip& clip : sprite.clips)
        json["clips"][clip.name.toStdString()] = clipJson(clip);
    json.update(sprite.unknownKeys);
    return formatJson(json) + '\n';
}

QString tooManyFrames(qint64 count)
{
    return fill(Text::tr("it would have %1 frames, and the limit is %2. Use larger cells, or split the sheet."), count,
                limits::kSpriteFrames);
}

} // namespace tsumiki
