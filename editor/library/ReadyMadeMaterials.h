#pragma once

#include "project/model/Material.h"

namespace tsumiki {

/// What our houses and landscapes are made of. Only some of them are in a new project.
enum class ReadyMaterial {
    Grass,
    Earth,
    Path,
    Stone,
    Brick,
    Wood,
    Sand,
    Water,
    WoodenSlope,
    Rock,
    Flagstones,
    Plaster,
    Logs,
    Window,
    RedRoof,
    BlueRoof,
    GreenRoof,
    SlateRoof,
    Thatch
};

Material materialOf(ReadyMaterial which);

} // namespace tsumiki
