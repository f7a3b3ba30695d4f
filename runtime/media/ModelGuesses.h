#pragma once

#include <QStringList>

// What a model is, as far as the names in it tell. Of a damaged file they tell nothing.

namespace tsumiki {

/// The parts to hide so that a character's hands hold one weapon, and at most one shield.
QStringList spareArmsOf(const QByteArray& glb);
/// Whether it is a whole house, shop or castle, and not a piece of one. Its file's name counts before its own.
bool isBuilding(const QString& fileName, const QByteArray& glb);

} // namespace tsumiki
