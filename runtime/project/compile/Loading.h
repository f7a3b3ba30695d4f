#pragma once

#include "core/match/Blueprint.h"
#include "project/model/Project.h"
#include "protocol/Headers.h"

namespace tsumiki {

/// The message that gives a scene `project`'s assets and, unless it `isEditing`, its visual.
Message sceneLoad(const Project& project, bool isEditing);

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
