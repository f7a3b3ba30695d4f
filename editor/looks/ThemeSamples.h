#pragma once

#include "player/Status.h"
#include "project/model/Meta.h"

#include <QPixmap>

namespace tsumiki {

inline constexpr QSize kThemeSampleSize(128, 66);

/// A small window of one of our themes, with its name in it.
QPixmap themeSample(GameTheme::Base base, const QString& name, qreal pixelRatio);

/// A frame in which somebody asks a question.
player::Status sampleQuestion(const Meta& meta);

} // namespace tsumiki
