#pragma once

#include "project/model/Settings.h"

namespace tsumiki {

/// Those that the items have, each once, in the order in which they come. The usual slots follow.
QStringList slotNamesOf(const Settings& settings);
QStringList bonusNamesOf(const Settings& settings);

/// `iron_sword` for "Iron sword". Nothing where an expression would have to quote it.
std::optional<QString> variableForName(const QString& name);
/// The icon of ours that a word of the name suggests.
std::optional<QString> iconForName(const QString& name);

} // namespace tsumiki
