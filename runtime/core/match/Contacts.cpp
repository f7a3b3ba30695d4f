#include "core/match/Contacts.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// Where that contact is among the others, or would be.
template<typename List> auto placeAmong(List& contacts, int playerId, Subject subject)
{
    return std::partition_point(contacts.begin(), contacts.end(),
                                [&](const Contact& each) { return each.key() < std::pair(playerId, subject); });
}

} // namespace

const Contact* Contacts::find(int playerId, Subject subject) const
{
    const auto place = placeAmong(all, playerId, subject);
    return place != all.end() && place->key() == std::pair(playerId, subject) ? &*place : nullptr;
}

void Contacts::noteArrival(int playerId, Subject thing)
{
    std::erase_if(all, [&](const Contact& each) { return each.key() == std::pair(playerId, thing); });
    if (thing != kMapItself)
        all.insert(placeAmong(all, playerId, thing), {playerId, thing, Contact::Sort::Arrival});
}

void Contacts::renewAt(int tick, int playerId, Subject subject)
{
    if (const Contact* contact = find(playerId, subject); contact && contact->sort == Contact::Sort::Touch)
        placeAmong(all, playerId, subject)->renewedAt = tick;
}

void Contacts::sort()
{
    std::sort(all.begin(), all.end(), [](const Contact& a, const Contact& b) { return a.key() < b.key(); });
}

bool Contacts::isValid() const
{
    return std::all_of(all.begin(), all.end(), [](const Contact& contact) {
        return contact.sort >= Contact::Sort::Touch && contact.sort <= Contact::Sort::Arrival;
    });
}

} // namespace tsumiki::core
