#include "Fuzzing.h"

#include "Aseprite.h"
#include "Atlas.h"
#include "Bundle.h"
#include "Games.h"
#include "HeightText.h"
#include "Inspection.h"
#include "Limits.h"
#include "ModelFit.h"
#include "Mutation.h"
#include "Sources.h"
#include "StillCamera.h"
#include "Zip.h"

namespace tsumiki {

namespace {

const Project& sampleProject(Chooser& choose)
{
    static const std::array projects{Game::fromTemplate("village").project, Game::fromTemplate("dice").project};
    return projects[choose.next(projects.size())];
}

QByteArray damagedJsonFile(const QByteArray& text, Chooser& choose)
{
    return choose.next(4) == 3 ? damagedText(text, choose) : toBytes(damagedJson(Json::parse(text), choose));
}

/// `again` writes a value and reads it back.
template<typename Value, typename Again> QString judge(const char* what, const Result<Value>& read, Again again)
{
    if (!read)
        return read.error().isEmpty() ? fill("%1 was refused with no reason", what) : QString();
    const Result<Value> second = again(*read);
    return second && *second == *read ? QString()
                                      : fill("%1 changed on saving. %2", what, second ? QString() : second.error());
}

QString fuzzHeights(Chooser& choose)
{
    static const QByteArrayList texts{
        "0,1,2\r\n3,4,5\r\n",
        "title\n\n\tA\tB\n1\t\"2\"\t3.0\n2\t4\t5\n",
        "1;2\n３;4\n",
        "const map = [ // hills\n[0,1], /* two */ [2,0],\n];",
        R"({"heights": [[1, 2], [3, 4]]})",
        R"(<map width="2" height="2"><layer width="2" height="2"><data encoding="csv">1,2,3,4</data></layer></map>)",
        R"({"type": "map", "width": 2, "height": 1, "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]})"};
    const QByteArray text = damagedText(texts[choose.next(texts.size())], choose);
    const auto heights = readElevations(text).and_then([](const Elevations& values) { return values.toHeights(); });
    return judge("A map's text", heights,
                 [](const core::Heightmap& map) { return readHeightText(writeHeightText(map, ',')); });
}

QString fuzzProject(Chooser& choose)
{
    FileSet files = filesOf(sampleProject(choose));
    QStringList paths;
    for (const auto& [path, bytes] : files) {
        if (path.endsWith(".json"))
            paths << path;
    }
    QByteArray& file = files[paths[choose.next(paths.size())]];
    file = damagedJsonFile(file, choose);
    return judge("A project", projectFrom(files), [](const Project& project) { return projectFrom(filesOf(project)); });
}

QString fuzzSprite(Chooser& choose)
{
    static const QByteArray file = Game::fromTemplate("village").project.sprites().at("slime");
    static const QByteArray atlas = writeAtlas(*readSprite(file), "slime.png", {256, 256});
    static const QByteArray sparrow
        = R"(<TextureAtlas imagePath="a.png"><SubTexture name="walk0" x="0" y="0" width="8" height="8"
        frameX="-1" frameY="-1" frameWidth="10" frameHeight="10"/><SubTexture name="walk1" x="8" y="0" width="8" height="4" rotated="true"/></TextureAtlas>)";
    const std::size_t form = choose.next(3);
    Result<Sprite> sprite = form == 0
        ? readSprite(damagedJsonFile(file, choose))
        : readAtlas(decodeText(form == 1 ? damagedJsonFile(atlas, choose) : damagedText(sparrow, choose)));
    // An atlas's image is given its name when it is imported.
    if (sprite && form > 0)
        sprite->image = "sheet.png";
    return judge("A sprite", sprite.map(writeSprite),
                 [](const QByteArray& bytes) { return readSprite(bytes).map(writeSprite); });
}

QString fuzzBundle(Chooser& choose)
{
    static const QByteArray whole = *writeBundle(Game().map("0,1").rules("// Nothing").project);
    FileSet files = *readZip(whole, [](const auto&) { return Result<>(); });
    files["manifest.json"] = damagedJsonFile(files["manifest.json"], choose);
    const QByteArray bundle = choose.next(2) == 0 ? *writeZip(files) : damagedBytes(whole, choose);
    return judge("A bundle", readBundle(bundle),
                 [](const Project& project) { return writeBundle(project).and_then(readBundle); });
}

QString fuzzReplay(Chooser& choose)
{
    QByteArrayList lines{
        R"({"format": 1, "seed": 7, "seats": {"player1": "person"}, "options": {"speed": 2}, "saved": {"best": 3}, "ticks": 9})",
        R"({"tick": 0, "role": "player1", "down": ["KeyW"], "look": {"yaw": 5, "pitch": 6}, "pointer": {"x": 1, "y": 2}})",
        R"({"tick": 3, "up": ["KeyW"], "ray": {"origin": {"x": 0, "y": 9, "z": 0}, "direction": {"x": 0, "y": -1000, "z": 0}}})"};
    QByteArray& line = lines[choose.next(lines.size())];
    line = damagedJsonFile(line, choose);
    return judge("A replay", readReplay(decodeText(lines.join('\n'))).map(writeReplay),
                 [](const QByteArray& bytes) { return readReplay(decodeText(bytes)).map(writeReplay); });
}

QString fuzzFraming(Chooser& choose)
{
    MessageReader reader;
    reader.append(damagedBytes(encode({Address::Window, "{}", {"abc", ""}}).repeated(2), choose));
    int count = 0;
    while (reader.next())
        ++count;
    return count > 2 ? "Two messages became more" : "";
}

QString fuzzAsset(Chooser& choose)
{
    inspectAsset("any", damagedAsset(choose));
    return {};
}

QString fuzzSource(Chooser& choose)
{
    static const std::array files{voxOfTwoBars(), asepriteOfADot(255)};
    const std::size_t which = choose.next(files.size());
    const QByteArray bytes = damagedBytes(files[which], choose);
    const Cost room{limits::kAssetBytes, limits::kAssetPixels};
    const Result<Fitted> fitted
        = which == 0 ? fitModel("any.vox", bytes, room) : fitFilm([&] { return readAseprite(bytes); }, room);
    if (!fitted)
        return fitted.error().isEmpty() ? "A source was refused with no reason" : "";
    const Problems problems = inspectAsset(legalName("any", fitted->bytes), fitted->bytes).problems;
    return problems.empty() ? QString() : "A source became a bad asset: " + problems[0].message;
}

/// Every kind of message that draws, from a scene with a map, a sprite, shadows, fog and a morph target.
struct Recording {
    Recording()
    {
        Project project = Game::fromTemplate("village")
                              .visual(R"(
            export function init({ THREE, scene }) {
                const geometry = new THREE.BoxGeometry();
                geometry.morphAttributes.position = [geometry.attributes.position.clone()];
                const lamp = Object.assign(new THREE.SpotLight(), { castShadow: true });
                scene.add(Object.assign(new THREE.Mesh(geometry, new THREE.MeshStandardMaterial()), { castShadow: true, frustumCulled: false }), lamp);
                scene.fog = new THREE.Fog('white', 1, 90);
                console.log('ready');
            }
            export function update() {})")
                              .project;
        deliver = session.host().onMessage;
        session.host().onMessage
            = [this](const Json& header, const QByteArrayList& blobs) { messages.emplace_back(header, blobs); };
        session.load(project);
        session.startMatch(project, project.startMap(), Json::object());
        session.run({3, {}, View{{64, 64}}, Followed{"e1", 1}});
        session.inspect("e1");
        session.checkSyntax("(");
        session.requestReport();
        if (!session.wait())
            qFatal("The sample game did not run.");
    }

    Session session{Session::Mode::Play};
    decltype(HostConnection::onMessage) deliver;
    std::vector<std::pair<Json, QByteArrayList>> messages;
};

} // namespace

QString fuzzReader(QByteArrayView choices)
{
    constexpr std::array readers{fuzzHeights, fuzzProject, fuzzSprite, fuzzBundle,
                                 fuzzReplay,  fuzzFraming, fuzzAsset,  fuzzSource};
    Chooser choose(choices);
    return readers[choose.next(readers.size())](choose);
}

bool fuzzHostMessages(QByteArrayView choices, bool draws)
{
    // Both outlive the application, and so are never destroyed.
    static auto* recording = new Recording;
    Chooser choose(choices);
    auto messages = recording->messages;
    auto& [header, blobs] = messages[choose.next(messages.size())];
    header = damagedJson(header, choose);
    for (QByteArray& blob : blobs)
        blob = damagedBytes(blob, choose);
    try {
        for (const auto& message : messages)
            recording->deliver(message.first, message.second);
    } catch (const std::exception&) {
        // This is how a message is refused: the connection ends the host, and says so.
        return false;
    }
    if (draws) {
        static auto* camera = new StillCamera;
        camera->photograph(recording->session, {64, 64});
    }
    return true;
}

} // namespace tsumiki
