#include "desktop/render/StillCamera.h"
#include "tests/support/Games.h"
#include "tests/support/fuzzing/Fuzzing.h"

namespace tsumiki {
namespace {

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
