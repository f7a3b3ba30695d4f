#include "importers/sheets/SheetMetadata.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "project/schema/Schema.h"

#include <QCollator>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tsumiki {

namespace {

constexpr int kAtlasMilliseconds = 100;

/// Adds a tag's steps. A name such as `walk-left` is one direction of the clip `walk`.
void addTagged(Sprite& sprite, const QString& tag, Clip::Mode mode, const std::vector<ClipStep>& steps)
{
    static const QRegularExpression directed(R"(\A(.+?)[-_ /]((?:down|up)[-_ ]?(?:left|right)|down|up|left|right)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression joint("(?<=down|up)[-_ ]?(?=left|right)");
    // One too many is enough to refuse the atlas.
    if (sprite.clips.size() > limits::kSpriteClips)
        return;
    const QRegularExpressionMatch match = directed.match(tag);
    const QString way = match.captured(2).toLower().replace(joint, "-");
    const auto direction = static_cast<Direction>(
        (std::find(kDirectionNames.begin(), kDirectionNames.end(), way) - kDirectionNames.begin()) % 8);
    const QString wanted = match.hasMatch() ? match.captured(1) : tag;

    QString name = wanted;
    const auto named = [&] {
        return std::find_if(sprite.clips.begin(), sprite.clips.end(),
                            [&](const Clip& clip) { return clip.name == name; });
    };
    for (int number = 2; named() != sprite.clips.end() && named()->tracks.contains(direction); ++number)
        name = fill("%1 %2", wanted, number);
    if (named() == sprite.clips.end())
        sprite.clips.push_back({name, mode, {}});
    named()->tracks[direction].steps = steps;
}

void addClipsByName(Sprite& sprite, const std::vector<int>& durations)
{
    static const QRegularExpression numbered(R"(\A(.*?)[-_ (/]*(\d*)\)?(\.[A-Za-z]+)?\z)");
    QStringList stems;
    QHash<QString, std::multimap<int, ClipStep>> steps;
    for (int frame = 0; frame < std::ssize(sprite.frames); ++frame) {
        const QRegularExpressionMatch match = numbered.match(sprite.frames[frame].name);
        const QString stem = match.captured(1).isEmpty() ? "idle" : match.captured(1);
        if (!steps.contains(stem))
            stems << stem;
        steps[stem].emplace(match.captured(2).toInt(), ClipStep{frame, durations[frame]});
    }
    for (const QString& stem : stems) {
        std::vector<ClipStep> inOrder;
        for (const auto& entry : steps[stem])
            inOrder.push_back(entry.second);
        addTagged(sprite, stem, Clip::Mode::Loop, inOrder);
    }
}

schema::Check atlasSchema(bool isHash)
{
    using namespace schema;
    const Check place = integer(0, limits::kImageSide);
    const Check length = integer(1, limits::kImageSide);
    const Check anyNumber = satisfying([](const Json& value) { return value.is_number(); }, Text::tr("a number"));
    const Check point = object({{"x", anyNumber, kRequired}, {"y", anyNumber, kRequired}});
    const Check frame = object({
        {"filename", text()},
        {"frame",
         object({{"x", place, kRequired}, {"y", place, kRequired}, {"w", length, kRequired}, {"h", length, kRequired}}),
         kRequired},
        {"rotated", flag()},
        {"pivot", point},
        {"spriteSourceSize", object({{"x", place, kRequired}, {"y", place, kRequired}})},
        {"sourceSize", object({{"w", length, kRequired}, {"h", length, kRequired}})},
        {"duration", integer(0, ClipStep::kLongestMilliseconds)},
    });
    const Check index = integer(0, limits::kSpriteFrames);
    const Check tag = object({{"name", text(), kRequired},
                              {"from", index, kRequired},
                              {"to", index, kRequired},
                              {"direction", oneOf({"forward", "reverse", "pingpong", "pingpong_reverse"})}});
    const Check key = object({{"bounds", point, kRequired}, {"pivot", point}});
    const Check slice = object({{"keys", list(key), kRequired}});
    return object({{"frames", isHash ? dictionary(frame) : list(frame), kRequired},
                   {"meta", object({{"image", text()}, {"frameTags", list(tag)}, {"slices", list(slice)}})}});
}

/// `size` is that of the upright pixels, as both formats give it.
SpriteFrame atlasFrame(const QString& name, QPoint corner, QSize size, bool isRotated, QPoint offset, QSize source)
{
    const bool isTrimmed = source.isValid() && (source != size || !offset.isNull());
    return {{corner, isRotated ? size.transposed() : size},
            isRotated,
            isTrimmed ? offset : QPoint(),
            isTrimmed ? source : QSize(),
            name};
}

/// The frames by the numbers that tags go by. An export of some frames keeps the tags of all, and its frames' names
/// then say which they were.
std::map<int, int> framesByNumber(const Sprite& sprite, const Json& tags)
{
    static const QRegularExpression numbered(R"((\d+)(\.\w+)?\z)");
    const int count = static_cast<int>(sprite.frames.size());
    std::map<int, int> byPlace;
    std::map<int, int> byName;
    for (int frame = 0; frame < count; ++frame)
        byPlace[frame] = byName[numbered.match(sprite.frames[frame].name).captured(1).toInt()] = frame;
    const bool isAPart = std::any_of(tags.begin(), tags.end(), [&](const Json& tag) { return tag["to"] >= count; });
    const bool isFromAseprite = count > 0 && sprite.frames[0].name.contains(".ase");
    return isAPart && isFromAseprite && byName.size() == byPlace.size() ? byName : byPlace;
}

/// Aseprite counts each way of a ping-pong as one.
std::vector<ClipStep> repeated(std::vector<ClipStep> pass, int times, bool turnsRound)
{
    constexpr std::size_t mostSteps = 4096;
    std::vector<ClipStep> steps = pass;
    for (; times > 1 && steps.size() + pass.size() <= mostSteps; --times) {
        if (turnsRound)
            std::reverse(pass.begin(), pass.end());
        steps.insert(steps.end(), pass.begin() + (turnsRound ? 1 : 0), pass.end());
    }
    return steps;
}

void addTags(Sprite& sprite, const Json& tags, const std::vector<int>& durations, QStringList* notes)
{
    const std::map<int, int> frames = framesByNumber(sprite, tags);
    for (const Json& tag : tags) {
        const QString name = tag["name"].get<QString>();
        std::vector<ClipStep> steps;
        for (auto at = frames.lower_bound(tag["from"]); at != frames.end() && at->first <= tag["to"]; ++at)
            steps.push_back({at->second, durations[at->second]});
        if (steps.empty() || std::ssize(steps) <= tag["to"].get<int>() - tag["from"].get<int>()) {
            if (notes)
                *notes << fill(Text::tr("The tag \"%1\" was left out, since the atlas lacks frames of it."),
                               excerpt(name));
            continue;
        }
        const QString direction = tag.value("direction", QString());
        if (direction.endsWith("reverse"))
            std::reverse(steps.begin(), steps.end());
        const Json repeat = tag.value("repeat", Json());
        const int times = repeat.is_string() ? repeat.get<QString>().toInt()
            : repeat.is_number_integer()     ? repeat.get<int>()
                                             : 0;
        const bool turnsRound = direction.startsWith("pingpong");
        addTagged(sprite, name,
                  times > 0        ? Clip::Mode::Once
                      : turnsRound ? Clip::Mode::PingPong
                                   : Clip::Mode::Loop,
                  repeated(steps, times, turnsRound));
        if (sprite.clips.size() > limits::kSpriteClips)
            break;
    }
}

/// A sprite has one pivot: its first frame's, or else that of the first of Aseprite's slices to have one.
std::optional<QPointF> pivotOf(const Json& frame, const Json& slices, QSize size)
{
    const auto inFrame = [](double x, double y) { return QPointF(std::clamp(x, 0.0, 1.0), std::clamp(y, 0.0, 1.0)); };
    // TexturePacker writes the middle where its user has chosen none.
    if (const Json pivot = frame.value("pivot", Json()); !pivot.is_null() && (pivot["x"] != 0.5 || pivot["y"] != 0.5))
        return inFrame(pivot["x"], pivot["y"]);
    for (const Json& slice : slices) {
        for (const Json& key : slice["keys"]) {
            const auto along = [&](const char* axis) {
                return key["bounds"][axis].get<double>() + key["pivot"][axis].get<double>();
            };
            if (key.contains("pivot"))
                return inFrame(along("x") / size.width(), along("y") / size.height());
        }
    }
    return std::nullopt;
}

Sprite spriteOfAtlas(const Json& atlas, QStringList* notes)
{
    const Json meta = atlas.value("meta", Json::object());
    Sprite sprite;
    sprite.image = meta.value("image", QString());
    std::vector<int> durations;
    for (const auto& member : atlas["frames"].items()) {
        const Json& entry = member.value();
        const auto pair = [&](const char* key, const char* first, const char* second, int absent) {
            return entry.contains(key) ? QPoint(entry[key][first], entry[key][second]) : QPoint(absent, absent);
        };
        const auto size
            = [&](const char* key) { return QSize(pair(key, "w", "h", -1).x(), pair(key, "w", "h", -1).y()); };
        sprite.frames.push_back(atlasFrame(entry.value("filename", QString::fromStdString(member.key())),
                                           pair("frame", "x", "y", 0), size("frame"), entry.value("rotated", false),
                                           pair("spriteSourceSize", "x", "y", 0), size("sourceSize")));
        durations.push_back(std::max(entry.value("duration", kAtlasMilliseconds), 1));
    }
    if (!sprite.frames.empty())
        sprite.pivot
            = pivotOf(atlas["frames"].front(), meta.value("slices", Json::array()), sprite.frames[0].wholeSize());
    addTags(sprite, meta.value("frameTags", Json::array()), durations, notes);
    if (sprite.clips.empty())
        addClipsByName(sprite, durations);
    return sprite;
}

Result<Sprite> readJsonAtlas(const QString& text, QStringList* notes)
{
    return parseJson(text.toUtf8()).and_then([notes](Json atlas) {
        // TexturePacker's format for Phaser wraps each sheet in a list.
        if (const Json::json_pointer first("/textures/0/frames"); atlas.contains("textures") && atlas.contains(first))
            atlas = {{"frames", atlas[first]}, {"meta", {{"image", atlas["textures"][0].value("image", Json(""))}}}};
        const bool hasFrames = atlas.contains("frames");
        return atlasSchema(hasFrames && atlas["frames"].is_object())(atlas, {}).map(
            [&] { return spriteOfAtlas(atlas, notes); });
    });
}

Result<Sprite> readSparrowAtlas(const QString& text)
{
    Sprite sprite;
    QXmlStreamReader xml(text);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (attributes.hasAttribute("imagePath"))
            sprite.image = attributes.value("imagePath").toString();
        if (xml.name().compare(u"SubTexture", Qt::CaseInsensitive) != 0)
            continue;
        bool isSound = true;
        const auto number = [&](const char* key, std::optional<int> absent = {}) {
            bool isNumber = false;
            const double value = attributes.value(key).toDouble(&isNumber);
            isSound &= isNumber ? std::abs(value) <= limits::kImageSide : absent && !attributes.hasAttribute(key);
            return isNumber && isSound ? qRound(value) : absent.value_or(0);
        };
        // Here the size is that of the pixels as they are stored.
        const bool isRotated = attributes.value("rotated") == u"true";
        const QRect area(number("x"), number("y"), number("width"), number("height"));
        const QPoint offset(std::max(-number("frameX", 0), 0), std::max(-number("frameY", 0), 0));
        const QSize source(number("frameWidth", -1), number("frameHeight", -1));
        if (!isSound || area.isEmpty() || area.x() < 0 || area.y() < 0)
            return failure(Text::tr("line %1: a SubTexture needs x, y, width and height, in pixels."),
                           xml.lineNumber());
        sprite.frames.push_back(atlasFrame(attributes.value("name").toString(), area.topLeft(),
                                           isRotated ? area.size().transposed() : area.size(), isRotated, offset,
                                           source.isEmpty() ? QSize() : source));
    }
    if (xml.hasError())
        return failure(Text::tr("line %1 is not valid XML (%2). Export it again."), xml.lineNumber(),
                       xml.errorString());
    addClipsByName(sprite, std::vector(sprite.frames.size(), kAtlasMilliseconds));
    return sprite;
}

Json atlasEntry(const SpriteFrame& frame, const QString& name, int milliseconds)
{
    const QSize size = frame.uprightSize();
    const auto rect = [&](QPoint corner) {
        return Json{{"x", corner.x()}, {"y", corner.y()}, {"w", size.width()}, {"h", size.height()}};
    };
    return {{"filename", name},
            {"frame", rect(frame.area.topLeft())},
            {"rotated", frame.isRotated},
            {"trimmed", frame.source.isValid()},
            {"spriteSourceSize", rect(frame.offset)},
            {"sourceSize", {{"w", frame.wholeSize().width()}, {"h", frame.wholeSize().height()}}},
            {"duration", milliseconds}};
}

} // namespace

Result<Sprite> readAtlas(const QString& text, QStringList* notes)
{
    const QString trimmed = text.trimmed();
    return (trimmed.startsWith('<') ? readSparrowAtlas(trimmed) : readJsonAtlas(text, notes))
        .and_then([](Sprite sprite) -> Result<Sprite> {
            if (sprite.frames.empty())
                return failure(
                    Text::tr("it lists no frames. Give an Aseprite or TexturePacker JSON file, or a Sparrow XML one."));
            if (sprite.frames.size() > limits::kSpriteFrames)
                return failure(tooManyFrames(std::ssize(sprite.frames)));
            if (sprite.clips.size() > limits::kSpriteClips)
                return failure(Text::tr("its tags or its frames' names make more than %1 clips, which is the limit. "
                                        "Split the atlas, or slice the image without it."),
                               limits::kSpriteClips);
            return sprite;
        });
}

QByteArray writeAtlas(const Sprite& sprite, const QString& imageName, QSize sheet)
{
    const auto nameOf = [&](int frame) {
        return sprite.frames[frame].name.isEmpty() ? QString::number(frame) : sprite.frames[frame].name;
    };
    Json frames = Json::array();
    for (int frame = 0; frame < std::ssize(sprite.frames); ++frame)
        frames.push_back(atlasEntry(sprite.frames[frame], nameOf(frame), kAtlasMilliseconds));

    // A tag is a run of frames with one duration each. Steps that are not such a run are listed again at the end.
    Json tags = Json::array();
    QHash<int, int> durations;
    for (const Clip& clip : sprite.clips) {
        for (const auto& [direction, track] : clip.tracks) {
            const std::vector<ClipStep>& steps = track.steps;
            if (track.mirrorOf || steps.empty())
                continue;
            const QString name = clip.directionCount() == 1 ? clip.name : clip.name + '-' + kDirectionNames[direction];
            const bool isRun = std::all_of(steps.begin(), steps.end(), [&](const ClipStep& step) {
                return step.frame == steps[0].frame + (&step - steps.data())
                    && durations.value(step.frame, step.milliseconds) == step.milliseconds;
            });
            const qint64 from = isRun ? steps[0].frame : std::ssize(frames);
            for (const ClipStep& step : steps) {
                if (isRun)
                    frames[step.frame]["duration"] = durations[step.frame] = step.milliseconds;
                else
                    frames.push_back(atlasEntry(sprite.frames[step.frame], fill("%1 %2", name, &step - steps.data()),
                                                step.milliseconds));
            }
            tags.push_back({{"name", name},
                            {"from", from},
                            {"to", from + std::ssize(steps) - 1},
                            {"direction", clip.mode == Clip::Mode::PingPong ? "pingpong" : "forward"}});
            if (clip.mode == Clip::Mode::Once)
                tags.back()["repeat"] = "1";
        }
    }
    const Json meta{{"app", "Tsumiki"},     {"image", imageName},
                    {"format", "RGBA8888"}, {"size", {{"w", sheet.width()}, {"h", sheet.height()}}},
                    {"scale", "1"},         {"frameTags", tags}};
    return formatJson({{"frames", frames}, {"meta", meta}}) + '\n';
}

} // namespace tsumiki
