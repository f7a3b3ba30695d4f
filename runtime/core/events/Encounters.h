#pragma once

#include "core/events/Events.h"
#include "core/physics/Entities.h"

namespace tsumiki::core {

class World;

/// The nearest thing that would answer `player`, if one is near enough and in sight.
std::optional<int> whoWouldTalkTo(const World& world, int player);

/// Keeps track of what the players are touching, and fires `touch` and `stomp` where that begins.
class Encounters {
public:
    /// For the last move.
    void notice(World& world, const std::vector<int>& players);
    /// A player that is put onto a thing has not begun to touch it, or a door would send it straight back.
    void noteArrival(int playerId, Subject thing);
    /// At that tick a touch that has lasted begins anew, so that what has hurt a player can do so again.
    void renewAt(int tick, int playerId, Subject subject);
    /// Whether a kind's own `touch` is to let this contact pass.
    bool shields(int playerId, Subject thing) const;
    void clear() { m_contacts.clear(); }

    bool isValid() const;
    template<typename Facts> void listFacts(Facts& facts) { facts.each(u"contact", m_contacts); }
    template<typename Visit> void forEachSubject(Visit visit)
    {
        for (Contact& contact : m_contacts)
            visit(contact.subject);
        sortContacts();
    }
    friend auto fieldsOf(Encounters& encounters) { return std::tie(encounters.m_contacts); }

private:
    /// A player that is `Rising` over a thing may yet land on it.
    enum class Sort { Touch, Stomp, Rising, Arrival };
    struct Contact {
        int playerId = 0;
        Subject subject = kMapItself;
        Sort sort = Sort::Touch;
        /// 0 for never.
        int renewedAt = 0;

        std::pair<int, Subject> key() const { return {playerId, subject}; }
    };

    /// `slot` is a thing's.
    Contact meet(World& world, int player, Subject subject, std::optional<int> slot) const;
    const Contact* find(int playerId, Subject subject) const;
    void sortContacts();
    /// Where that contact is among the others, or would be.
    std::ptrdiff_t placeOf(int playerId, Subject subject) const;

    /// In the order of their keys.
    std::vector<Contact> m_contacts;
};

} // namespace tsumiki::core
