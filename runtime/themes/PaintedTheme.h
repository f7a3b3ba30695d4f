#pragma once

#include "player/screens/Theme.h"
#include "project/model/Project.h"

#include <QImage>

#include <map>

namespace tsumiki {

/// A game's theme as the player takes it, and the pictures that it names.
struct PaintedTheme {
    /// A picture has this many pixels each way for one of the theme's, so it is sharp on a fine screen.
    static constexpr int kDensity = 2;
    /// Each picture's name begins so, as no asset's or sprite's can.
    static constexpr auto kPrefix = "theme:";

    /// Returns its name.
    std::string add(const QString& role, const QImage& picture);

    player::Theme theme = player::Theme();
    std::map<QString, QImage> pictures = {};
};

/// From `meta.theme` and `meta.font`. A picture or a font that is missing or unfit is passed over, and `check` names
/// it.
PaintedTheme paintTheme(const Project& project);

} // namespace tsumiki
