#pragma once

#include "core/events/Events.h"

namespace tsumiki::core {

/// A player that is touching a thing or a material.
struct Contact {
    /// A player that is `Rising` over a thing may yet land on it.
    enum class Sort { Touch, Stomp, Rising, Arrival };

    int playerId = 0;
    Subject subject = kMapItself;
    Sort sort = Sort::Touch;
    /// The age of the match at which it counts as a new touch, or 0 for never.
    int renewedAt = 0;

    std::pair<int, Subject> key() const { return {playerId, subject}; }
};

struct Contacts {
    /// In the order of their keys.
    std::vector<Contact> all = {};

    /// Null where there is none.
    const Contact* find(int playerId, Subject subject) const;
    /// A player that is put onto a thing has not begun to touch it, or a door would send it straight back.
    void noteArrival(int playerId, Subject thing);
    /// At that tick a touch that has lasted begins anew, so that what has hurt a player can do so again.
    void renewAt(int tick, int playerId, Subject subject);
    void sort();

    bool isValid() const;
    template<typename Facts> void listFacts(Facts& facts) { facts.each(u"contact", all); }
    template<typename Visit> void forEachSubject(Visit visit)
    {
        for (Contact& contact : all)
            visit(contact.subject);
        sort();
    }
};

} // namespace tsumiki::core
