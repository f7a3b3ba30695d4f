#pragma once

#include "editor/edits/Region.h"

namespace tsumiki {

struct ShippedStamp {
    QString name;
    Region region;
};

/// Our houses, rooms and other buildings, named in the studio's language.
std::vector<ShippedStamp> shippedStamps();

} // namespace tsumiki
