#include "editor/edits/PlayerStats.h"

#include "project/expressions/Syntax.h"

namespace tsumiki {
namespace {

Stat& statOf(Kind& kind, PlayerStat stat)
{
    switch (stat) {
    case PlayerStat::Health:
        return kind.health && !kind.health->isZero() ? *kind.health : kind.health.emplace(kUsualHealth);
    case PlayerStat::Hits:
        return kind.attack.damage;
    case PlayerStat::Defence:
        return kind.defence;
    case PlayerStat::Speed:
        return kind.speed;
    case PlayerStat::Jump:
        break;
    }
    return kind.jump;
}

QString textOfStat(const Stat& stat)
{
    return stat.toJson().is_string() ? stat.toJson().get<QString>() : QString::number(stat.atStart());
}

} // namespace

QStringList playedKindsOf(const Project& project)
{
    QStringList kinds;
    for (const auto& [name, map] : project.maps) {
        for (const Thing& thing : map.things()) {
            if (thing.role != Thing::Role::None && project.settings.kinds.contains(thing.kind))
                kinds << thing.kind;
        }
    }
    kinds.removeDuplicates();
    return kinds;
}

void givePlayersHealth(Project& project)
{
    for (const QString& name : playedKindsOf(project))
        statOf(project.settings.kinds[name], PlayerStat::Health);
}

bool isAddedToPlayers(const Project& project, PlayerStat stat, const QString& expression)
{
    const QStringList kinds = playedKindsOf(project);
    return !kinds.isEmpty() && std::ranges::all_of(kinds, [&](const QString& name) {
        Kind kind = project.settings.kinds.value(name);
        return textOfStat(statOf(kind, stat)).contains(expression);
    });
}

void addToPlayers(Project& project, PlayerStat stat, const QString& expression)
{
    for (const QString& name : playedKindsOf(project)) {
        Stat& number = statOf(project.settings.kinds[name], stat);
        if (textOfStat(number).contains(expression))
            continue;
        const QString sum = number.isZero() ? expression : fill("(%1) + %2", textOfStat(number), expression);
        number = Stat::fromJson(parseExpression(sum).map(writeExpression).value_or(sum));
    }
}

} // namespace tsumiki
