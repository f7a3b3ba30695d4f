// Saving a match as facts, and going on from them.

#include "core/match/World.h"
#include "core/physics/Nearness.h"
#include "core/saves/SavedEntities.h"
#include "core/saves/SavedGame.h"
#include "core/saves/SavedRuns.h"

namespace tsumiki::core {

SavedGame World::savedGame() const
{
    if (m_mapIndex == kNoMap)
        return {};
    SavedGame saved;
    SubjectNamesByMap names(*m_blueprint);
    addFactsOfProgress(saved, *this, names);
    addFactsOfRenamings(saved, *m_blueprint);
    addFactsOfRuns(saved, *this, names);
    addFactsOfEntities(saved, *this, names.of(m_mapIndex));

    FactSaver saver{saved};
    saver.one(u"played", m_flow.age(), m_flow.round(), m_flow.wins(0), m_flow.wins(1));
    saver.one(u"random", m_random);
    for (int seat = 0; seat < kMaxSeats; ++seat)
        saver.one(u"look", seat, m_input.seat(seat).look());
    // The lists serve for reading too, and so may change what they list.
    World copy = *this;
    copy.forEachSavedPart([&](auto& part) { part.listFacts(saver); });
    std::set<Subject> subjects;
    copy.forEachSavedSubject([&](Subject subject) { subjects.insert(subject); });
    for (const Subject subject : subjects)
        saver.one(u"subject", subject, names.of(m_mapIndex).nameOf(subject));
    return saved;
}

void World::saveIfDue(Observer& observer)
{
    if (!m_events.wantsSave())
        return;
    // To go on from the middle of a leap over a pit would be to fall in, every time.
    const std::vector<int> players = m_entities.playedSlots();
    const bool isWon = m_flow.winner() != kNoSeat;
    if (!isWon && std::any_of(players.begin(), players.end(), [this](int player) { return isOverPit(*this, player); }))
        return;
    m_events.forgetSave();
    if (isWon || m_flow.phase() != Phase::Over || m_variables.find(kLives).value_or(1) > 0)
        observer.saved();
}

void World::resume(const SavedGame& saved, Observer& observer)
{
    SavedNames names(*m_blueprint, saved);
    const Progress progress = progressIn(saved, *m_blueprint, names);
    m_memory = progress.memory;
    for (const auto& [name, value] : progress.variables)
        m_variables.set(name, value);
    openTerrain(progress.map.value_or(m_blueprint->mapNamed(m_blueprint->startMap).value_or(0)), observer);
    m_events.beginMap();
    m_presentation.music = progress.music.value_or(m_presentation.music);
    forEachFact(saved, u"played", [this](FactParts& parts) {
        MatchFlow::Standing standing;
        parts.read(standing);
        m_flow.resume(standing);
    });

    Observer nobody;
    if (progress.map)
        resumeMoment(saved, names);
    else
        placeRemembered(nobody);
    for (const Progress::Player& player : progress.players) {
        m_presentation.parts[player.seat].lookOverride.look = player.look;
        if (const std::optional<int> slot = admit({player.seat, player.kind}, nobody))
            resumePlayer(*slot, player);
    }
    forEachFact(saved, u"look", [this](FactParts& parts) {
        int seat = kNoSeat;
        Look look;
        parts.read(seat, look);
        // Or the seat would be turned to its walker afterwards.
        adoptFacings();
        if (seat >= 0 && seat < kMaxSeats)
            m_input.seat(seat).apply(look);
    });
    for (const int slot : m_entities.slotsByAge())
        observer.spawned(slot);
}

void World::resumeMoment(const SavedGame& saved, SavedNames& names)
{
    restoreEntities(*this, saved, names);
    FactLoader loader{saved};
    loader.one(u"random", m_random);
    forEachSavedPart([&](auto& part) {
        auto read = part;
        read.listFacts(loader);
        if (read.isValid())
            part = std::move(read);
    });
    std::map<Subject, Name> subjects;
    loader.each(u"subject", subjects);
    forEachSavedSubject(
        [&](Subject& subject) { subject = names.subject(m_mapIndex, subjects[subject]).value_or(kMapItself); });
    m_presentation.focus = std::max(m_presentation.focus, kMapItself);

    // An event that is gone would never take away its picture, give back the camera or show the players again.
    if (!restoreRuns(*this, saved, names)) {
        m_presentation.picture.clear();
        m_presentation.focus = kMapItself;
        for (PresentationState::Part& part : m_presentation.parts)
            part.isHidden = false;
    }
}

void World::resumePlayer(int slot, const Progress::Player& player)
{
    const int health = m_entities.kindOf(slot).health;
    m_combat.heal(player.seat, std::max(m_combat.woundsOfSeat(player.seat) - std::max(health - 1, 0), 0));

    // Unless the author has changed what was around it, it is there already, just as it was moving.
    if (player.place && *player.place != basePointOf(m_entities, slot)) {
        m_touches.forgetPlayer(slot);
        if (groundUnder(*this, slot, *player.place)) {
            m_entities.at(Column::Facing, slot) = player.facing;
            bring(slot, *player.place, kMapItself);
            m_encounters.noteArrival(m_entities.at(Column::Id, slot), player.thing);
        }
    }
    m_touches.checkHome(*this, slot);
    if (m_entities.at(Column::Grounded, slot) == 0 || !isOverPit(*this, slot))
        return;
    // What it stood on is no longer there.
    m_touches.sendHome(*this, slot);
    if (const Subject thing = m_entities.at(Column::Thing, slot);
        isOverPit(*this, slot) && thing > 0 && thing <= std::ssize(map().things)) {
        const Spot& start = map().things[thing - 1].spot;
        m_entities.setVector(Column::X, slot, {start.x, 0, start.z});
        rest(slot, start.y);
        m_touches.forgetPlayer(slot);
    }
}

} // namespace tsumiki::core
