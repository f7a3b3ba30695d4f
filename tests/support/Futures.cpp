#include "tests/support/Futures.h"

#include "core/match/WorldBytes.h"
#include "core/saves/Saving.h"

namespace tsumiki {
namespace {

QString outcomeIn(const NativeMatch& match)
{
    const core::Entities& entities = match.world.entities;
    core::Fact parts = core::factOf(u"", match.world.mapIndex, match.world.variables.all());
    entities.forEach(
        [&](int slot) { core::appendTo(parts, core::factOf(u"\n" + entities.kindOf(slot).name, entities.row(slot))); });
    QStringList words;
    for (const core::Name& part : parts)
        words << QString::fromStdU16String(part);
    return words.join(' ');
}

} // namespace

QString differenceOfFutures(const Game& game, NativeMatch match, const std::function<void(NativeMatch&)>& play)
{
    // Whoever comes back holds no key.
    match.wait(1);
    NativeMatch resumed(game, core::savedGameOf(match.world));
    NativeMatch rewound = match;
    const std::optional<core::World> read = core::worldFrom(match.world.game, core::bytesOf(match.world));
    if (!read)
        return "Its bytes cannot be read.";
    rewound.world = *read;
    for (NativeMatch* each : {&match, &resumed, &rewound})
        play(*each);
    if (core::bytesOf(rewound.world) != core::bytesOf(match.world))
        return "It goes otherwise from its bytes.";
    return outcomeIn(resumed) == outcomeIn(match) ? QString() : outcomeIn(match) + "\nbut\n" + outcomeIn(resumed);
}

} // namespace tsumiki
