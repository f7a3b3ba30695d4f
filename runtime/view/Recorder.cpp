#include "Recorder.h"

namespace tsumiki {

void Recorder::setKey(core::Key key, bool isDown)
{
    if (isDown ? m_held.insert(key).second : m_held.erase(key) > 0)
        m_keyChanges.push_back({key, isDown});
}

void Recorder::releaseAll()
{
    while (!m_held.empty())
        setKey(*m_held.begin(), false);
}

Json Recorder::take(int tick, const std::optional<core::Ray>& ray)
{
    const Json stamp{{"tick", tick}, {"role", "player1"}};
    Json lines = Json::array();
    // A line each, because a release and a press in one tick differ from a press and a release.
    for (const core::KeyChange& change : std::exchange(m_keyChanges, {})) {
        lines.push_back(stamp);
        lines.back()[change.down ? "down" : "up"] = Json::array({core::keys()[change.key].name});
    }

    const auto point = [](const core::Vec3& at) { return Json{{"x", at.x}, {"y", at.y}, {"z", at.z}}; };
    Json line = stamp;
    if (std::exchange(m_sentPointer, m_pointer) != m_pointer)
        line["pointer"] = {{"x", m_pointer.x}, {"y", m_pointer.y}};
    if (m_wheel != 0)
        line["pointer"]["wheel"] = std::exchange(m_wheel, 0);
    if (const auto look = std::exchange(m_look, std::nullopt))
        line["look"] = {{"yaw", look->yaw}, {"pitch", look->pitch}};
    // The core forgets a ray when the pointer moves or the seat turns, so it goes along with both.
    if (ray && (ray != m_sentRay || line != stamp))
        line["ray"] = {{"origin", point(ray->origin)}, {"direction", point(ray->direction)}};
    else if (!ray && m_sentRay && !line.contains("look"))
        line["look"] = Json::object();
    m_sentRay = ray;
    if (line != stamp)
        lines.push_back(line);

    m_replay.lines.insert(m_replay.lines.end(), lines.begin(), lines.end());
    return lines;
}

} // namespace tsumiki
