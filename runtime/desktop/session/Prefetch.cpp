#include "desktop/session/Prefetch.h"

#include "common/SizeLimits.h"
#include "project/model/AssetType.h"
#include "project/model/Joins.h"
#include "project/storage/FileSource.h"

namespace tsumiki {
namespace {

constexpr std::size_t kMostPrefetchedMaps = 12;

bool isEffectSound(const Project& project, const QString& asset)
{
    return typeByEnding(asset) == AssetType::Sound && !project.isMusic(asset);
}

/// Returns about how much memory that takes.
qint64 prefetchAsset(const QString& name, const Project& project, const DecodedSounds& before, DecodedSounds& sounds)
{
    const auto read = [&] { return project.file(kAssetFolder + name).value_or(QByteArray()); };
    if (!isEffectSound(project, name))
        return read().size();
    if (sounds.contains(name))
        return 0;
    if (before.contains(name))
        sounds[name] = before.at(name);
    else if (Result<Sound> sound = decodeSound(read(), limits::kAudioBytes))
        sounds[name] = std::make_shared<const Sound>(std::move(*sound));
    // The speaker tells of one that cannot be decoded, if it is ever played.
    return sounds.contains(name) ? sounds.at(name)->countedBytes : 0;
}

} // namespace

Prefetched prefetchAround(const QString& map, const Project& project, const MapNeeds& needs,
                          const DecodedSounds& before)
{
    Prefetched ready;
    for (const QString& name : needs.everywhere().assets) {
        if (isEffectSound(project, name))
            prefetchAsset(name, project, before, ready.sounds);
    }

    QStringList order{map};
    // Those that come into sight when an edge is crossed.
    QStringList nextInSight;
    for (const NearbyMap& nearby : mapsNear(project, map)) {
        for (const NearbyMap& next : nearby.side ? mapsNear(project, nearby.name) : std::vector<NearbyMap>())
            nextInSight << next.name;
    }
    nextInSight.removeDuplicates();
    const std::size_t mostMaps = kMostPrefetchedMaps + static_cast<std::size_t>(nextInSight.size());
    qint64 bytes = 0;
    for (qsizetype at = 0; at < order.size() && ready.maps.size() < mostMaps && bytes < FileSource::kKeptBytes; ++at) {
        if (!project.maps.contains(order[at]))
            continue;
        const Map& held = ready.maps.emplace_back(project.maps.at(order[at]).unshared());
        if (!held.check())
            continue;
        const Needs ofMap = needs.of(order[at]);
        ready.sceneries.push_back(sceneryOf(project, held, ofMap.materials));
        for (const QString& name : ofMap.assets)
            bytes += prefetchAsset(name, project, before, ready.sounds);
        if (at == 0) {
            for (const std::set<QString>& doors : {ofMap.maps, needs.everywhere().maps})
                order << QStringList(doors.begin(), doors.end());
            order << nextInSight;
            order.removeDuplicates();
            // The room is for the neighbours, however much the present map takes.
            bytes = 0;
        }
    }
    return ready;
}

} // namespace tsumiki
