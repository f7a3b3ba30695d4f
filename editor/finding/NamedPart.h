#pragma once

#include "project/schema/Field.h"

namespace tsumiki {

/// A part of a project that others refer to by its name. A quest is a `Variable`.
struct NamedPart {
    Named what = Named::Asset;
    QString name = {};
    /// A thing's. Where it is empty, that id on any map is meant.
    QString map = {};

    bool operator==(const NamedPart&) const = default;
};

} // namespace tsumiki
