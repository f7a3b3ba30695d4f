#pragma once

#include "project/model/Project.h"

// Having the numbers of the kinds that are played go by a level, or by what is equipped.

namespace tsumiki {

inline constexpr int kUsualHealth = 5;

enum class PlayerStat { Health, Hits, Defence, Speed, Jump };

/// Those of the things that have a role.
QStringList playedKindsOf(const Project& project);
/// A kind with no health gets some.
void givePlayersHealth(Project& project);
/// Whether that number of every played kind has the expression in it.
bool isAddedToPlayers(const Project& project, PlayerStat stat, const QString& expression);
/// Where it is not there already.
void addToPlayers(Project& project, PlayerStat stat, const QString& expression);

} // namespace tsumiki
