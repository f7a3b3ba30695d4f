#include "tests/support/NativeMatch.h"

#include "core/saves/Saving.h"
#include "project/compile/Blueprints.h"

namespace tsumiki {

NativeMatch::NativeMatch(const Game& game, const core::SavedGame& saved)
    : world(blueprintOf(game.project, game.project.startMap()), {})
{
    run([&](core::Observer& observer) { return core::beginRound(world, observer, saved); });
}

NativeMatch& NativeMatch::hold(const QString& keys, int ticks)
{
    core::InputEvents input = std::exchange(m_releases, {});
    for (const QString& name : keys.split(' ', Qt::SkipEmptyParts)) {
        const core::Key key = core::keyNamed(name.toStdString()).value_or(0);
        input.emplace_back().change = core::KeyChange{key, true};
        m_releases.emplace_back().change = core::KeyChange{key, false};
    }
    for (; ticks > 0; --ticks) {
        const auto tick = [this](core::Observer& observer) { return core::beginTick(world, observer); };
        while (world.flow.phase() == core::Phase::Countdown || world.flow.phase() == core::Phase::Break)
            run(tick);
        if (world.flow.phase() == core::Phase::Over)
            break;
        for (const core::InputEvent& event : std::exchange(input, {}))
            world.input.push(event.seat, event.change);
        run(tick);
    }
    return *this;
}

void NativeMatch::run(const std::function<core::Cue(core::Observer&)>& begin)
{
    struct Saver : core::Observer {
        explicit Saver(NativeMatch& match) : match(match) {}
        void saved() override { match.saves.push_back(core::savedGameOf(match.world)); }
        NativeMatch& match;
    } saver(*this);
    for (core::Cue cue = begin(saver); cue != core::Cue::Done && cue != core::Cue::Failed;)
        cue = core::proceed(world, cue, saver);
}

QString NativeMatch::said() const
{
    const core::Dialogue::Message* message = world.dialogue.shown();
    return message ? QString::fromStdU16String(message->speech.text.leading()) : QString();
}

int NativeMatch::countOf(const QString& kind) const
{
    int count = 0;
    world.entities.forEach(
        [&](int slot) { count += world.entities.kindOf(slot).name == kind.toStdU16String() ? 1 : 0; });
    return count;
}

int NativeMatch::find(const QString& kind) const
{
    for (const int slot : world.entities.slotsByAge()) {
        if (world.entities.kindOf(slot).name == kind.toStdU16String())
            return slot;
    }
    return core::kNoSlot;
}

core::Vec3 NativeMatch::placeOf(const QString& kind) const
{
    const int slot = find(kind);
    if (slot == core::kNoSlot)
        qFatal("There is no %s.", qPrintable(kind));
    return world.entities.vector(core::Column::X, slot);
}

} // namespace tsumiki
