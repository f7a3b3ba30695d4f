#pragma once

#include "player/Status.h"
#include "project/model/Settings.h"

#include <QPixmap>

namespace tsumiki {

inline constexpr QSize kThemeSampleSize(128, 66);

/// A small window of one of our themes, with its name in it.
QPixmap themeSample(GameTheme::Base base, const QString& name, qreal pixelRatio);

/// A frame in which the players have one of each of the game's items.
player::Status sampleBelongings(const Settings& settings);
/// A frame in which somebody asks a question.
player::Status sampleQuestion(const Meta& meta);

} // namespace tsumiki
