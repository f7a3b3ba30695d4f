#pragma once

#include "core/match/Blueprint.h"
#include "project/compile/MapNeeds.h"
#include "protocol/Headers.h"

namespace tsumiki {

/// The message that gives a scene its visual, unless it `isEditing`, and the assets that stay at hand on every map.
Message sceneLoad(const Project& project, const MapNeeds& needs, bool isEditing);
inline Message sceneLoad(const Project& project, bool isEditing)
{
    return sceneLoad(project, MapNeeds(project), isEditing);
}

/// The `GiveAssets` that the scene of a large game gets on a map: what that map's kinds are drawn with. `ofMap` is
/// from `needs.of`. The files that the scene has `held` are left empty.
Message mapAssets(const Project& project, const MapNeeds& needs, const Needs& ofMap,
                  const std::vector<QString>& held = {});

/// The message that gives the rules `project`, which `blueprint` is of. `match` says which match it is to be.
Message rulesLoad(const Project& project, const core::Blueprint& blueprint, wire::LoadRules match = {});

/// What the rules are given when they get to that map.
QByteArray mapBlob(const core::Blueprint& blueprint, int index);

QByteArray blobOf(std::span<const std::uint8_t> bytes);

/// As the core's `Reader` takes it.
template<typename Value> QByteArray packed(const Value& value)
{
    core::Writer writer;
    writer.write(value);
    return blobOf(writer.take());
}

} // namespace tsumiki
