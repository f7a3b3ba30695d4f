#pragma once

#include "Result.h"
#include "Window.h"

namespace tsumiki {

/// What this computer keeps for a game, or nothing. Games are told apart by their titles.
QByteArray loadShelf(const QString& title, player::Shelf shelf);
Result<> storeShelf(const QString& title, player::Shelf shelf, const QByteArray& json);

} // namespace tsumiki
