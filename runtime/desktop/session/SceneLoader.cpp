#include "desktop/session/SceneLoader.h"

#include "project/compile/Loading.h"
#include "project/model/AssetType.h"

#include <QtConcurrentRun>

namespace tsumiki {
namespace {

/// An editor runs no script and no event, and so is spared going through them at each edit.
Project onlyAppearancesOf(const Project& project)
{
    Project bare;
    bare.settings.budget = project.settings.budget;
    bare.settings.meta.looks = project.settings.meta.looks;
    for (const auto& [name, kind] : project.settings.kinds) {
        Kind drawn;
        drawn.appearance = kind.appearance;
        bare.settings.kinds.append(name, std::move(drawn));
    }
    bare.files = project.files;
    bare.files.erase(kRulesFile);
    bare.files.erase(kVisualFile);
    return bare;
}

Json settingsForScene(const Project& project)
{
    return partFor(Audience::Scene, describedFields<Settings>(), toJson(project.settings));
}

} // namespace

SceneLoader::SceneLoader(bool isEditing) : m_isEditing(isEditing)
{
    connect(&m_prefetching, &QFutureWatcherBase::finished, this, &SceneLoader::onPrefetched);
}

SceneLoader::Change SceneLoader::take(const Project& project)
{
    MapNeeds needs = m_isEditing ? MapNeeds(onlyAppearancesOf(project)) : MapNeeds(project);
    const bool isNew = !m_needs || needsNewScene(project, needs);
    m_project = project;
    m_needs = std::move(needs);
    m_prefetched.sounds.clear();
    m_hasBeenEdited = true;
    prefetch();
    return isNew ? Change::NewScene : loadsByMap() ? Change::AssetsOfMap : Change::Nothing;
}

bool SceneLoader::needsNewScene(const Project& project, const MapNeeds& needs) const
{
    Needs held = m_needs.value().everywhere();
    if (project.settings.budget != m_project.settings.budget || needs.everywhere().assets != held.assets
        || needs.everywhere().sprites != held.sprites)
        return true;
    // The load has the forms of all solid kinds, which go by how they are drawn.
    Needs solid;
    for (const auto& [name, kind] : project.settings.kinds) {
        if (kind.isSolid())
            solid.kinds.insert(name);
    }
    held.add(needs.appearancesIn(solid));
    held.add(m_given);
    // Maps that have been read anew would take long to compare, and the scene holds none.
    const auto withoutMaps = [](const Project& whole) { return Project{whole.settings, {}, whole.files}; };
    return std::ranges::any_of(
        pathsChangedBetween(withoutMaps(m_project), withoutMaps(project)), [&](const QString& path) {
            if (path == kSettingsFile)
                return settingsForScene(project) != settingsForScene(m_project);
            if (path.startsWith(kAssetFolder))
                return held.assets.contains(nameAt(path)) && typeByEnding(path) != AssetType::Sound;
            return path.startsWith(kSpriteFolder) ? held.sprites.contains(nameAt(path))
                                                  : path == kVisualFile && !m_isEditing;
        });
}

Message SceneLoader::load() const
{
    return sceneLoad(m_project, m_needs.value(), m_isEditing);
}

Message SceneLoader::answer(const wire::NeedsAssets& question)
{
    const MapNeeds& needs = m_needs.value();
    Needs wanted = needs.of(question.map);
    for (const QString& kind : m_placedKinds) {
        if (m_project.settings.kinds.contains(kind))
            wanted.kinds.insert(kind);
    }
    m_given = needs.appearancesIn(wanted);
    m_given.kinds = m_placedKinds;
    return mapAssets(m_project, needs, wanted, question.held);
}

bool SceneLoader::notePlaced(const std::set<QString>& kinds, bool replacesAll)
{
    if (replacesAll)
        m_placedKinds.clear();
    m_placedKinds.insert(kinds.begin(), kinds.end());
    return loadsByMap() && !std::ranges::includes(m_given.kinds, m_placedKinds);
}

std::optional<std::set<int>> SceneLoader::materialsOf(const QString& map) const
{
    // An editor shares one scenery with its palettes, which show every material.
    return loadsByMap() && !m_isEditing ? std::optional(m_needs.value().of(map).materials) : std::nullopt;
}

void SceneLoader::noteArrival(const QString& map)
{
    if (std::exchange(m_presentMap, map) == map)
        return;
    m_hasMoved = true;
    prefetch();
}

void SceneLoader::prefetch()
{
    if (m_isPrefetching || m_isEditing || !loadsByMap() || m_presentMap.isEmpty())
        return;
    m_isPrefetching = true;
    m_hasMoved = m_hasBeenEdited = false;
    m_prefetching.setFuture(
        QtConcurrent::run(prefetchAround, m_presentMap, m_project, m_needs.value(), m_prefetched.sounds));
}

void SceneLoader::onPrefetched()
{
    m_isPrefetching = false;
    if (!m_hasBeenEdited) {
        m_prefetched = m_prefetching.future().takeResult();
        Q_EMIT soundsDecoded(m_prefetched.sounds);
    }
    if (m_hasMoved || m_hasBeenEdited)
        prefetch();
}

} // namespace tsumiki
