#include "playtest/KnownTracks.h"

#include "core/base/Bearings.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

/// Raise it when a `Footprint` or its `Gesture` changes. What was written before is then ignored.
constexpr int kKnownTracksVersion = 1;
/// The index of a map or an item that the game no longer has.
constexpr int kGone = -2;

std::vector<core::Name> itemNamesOf(const core::Blueprint& game)
{
    std::vector<core::Name> names(game.items.size());
    std::ranges::transform(game.items, names.begin(), &core::Item::name);
    return names;
}

/// For each name of `before`, its place in `now`.
std::vector<int> presentIndices(const std::vector<core::Name>& before, const std::vector<core::Name>& now,
                                const core::Blueprint& game, std::u16string_view sort)
{
    std::map<core::Name, int> indices;
    for (int index = 0; index < std::ssize(now); ++index)
        indices.emplace(now[index], index);
    for (const core::Renaming& renaming : game.renamings) {
        if (const auto found = indices.find(renaming.to); renaming.sort == sort && found != indices.end())
            indices.emplace(renaming.from, found->second);
    }
    std::vector<int> present(before.size());
    std::ranges::transform(before, present.begin(), [&](const core::Name& name) {
        const auto found = indices.find(name);
        return found == indices.end() ? kGone : found->second;
    });
    return present;
}

bool canBePerformed(const Gesture& gesture)
{
    constexpr int mostChoices = 9;
    return gesture.heading >= Gesture::kStill && gesture.heading <= core::kFullTurn && gesture.choice >= 0
        && gesture.choice <= mostChoices && gesture.key >= Gesture::kNoKey && gesture.key < std::ssize(core::keys())
        && core::isCount(gesture.count);
}

} // namespace

core::Bytes bytesOf(const KnownTracks& known, const core::Blueprint& game)
{
    core::Writer writer;
    writer.write(kKnownTracksVersion, game.mapNames, itemNamesOf(game), known.askedSeed, known.winningSeed);
    for (const Track* track : {&known.win, &known.furthest}) {
        const auto kept = std::span(*track).first(std::min<std::size_t>(track->size(), kMostKnownTicks));
        writer.write(kept.size());
        for (const Footprint& footprint : kept)
            writer.write(footprint);
    }
    return writer.take();
}

std::optional<KnownTracks> knownTracksFrom(std::span<const std::uint8_t> bytes, const core::Blueprint& game)
{
    core::Reader reader(bytes);
    int version = 0;
    reader.read(version);
    if (version != kKnownTracksVersion)
        return std::nullopt;
    std::vector<core::Name> mapNames;
    std::vector<core::Name> itemNames;
    reader.read(mapNames, itemNames);
    const std::vector<int> maps = presentIndices(mapNames, game.mapNames, game, core::kRenamedMaps);
    // An item is a variable.
    const std::vector<int> items = presentIndices(itemNames, itemNamesOf(game), game, core::kRenamedVariables);
    const auto lookUp = [](const std::vector<int>& all, int index) {
        return index >= 0 && index < std::ssize(all) ? all[index] : kGone;
    };

    KnownTracks known;
    reader.read(known.askedSeed, known.winningSeed);
    for (Track* track : {&known.win, &known.furthest}) {
        int count = 0;
        reader.read(count);
        reader.expect(count >= 0 && count <= kMostKnownTicks);
        while (std::ssize(*track) < count && reader.isSound()) {
            Footprint& footprint = track->emplace_back();
            reader.read(footprint);
            reader.expect(canBePerformed(footprint.gesture));
            if (footprint.place.map != core::kNoMap)
                footprint.place.map = lookUp(maps, footprint.place.map);
            if (footprint.gesture.handling != Gesture::Handling::None)
                footprint.gesture.item = lookUp(items, footprint.gesture.item);
        }
    }
    return reader.expect(reader.bytesLeft() == 0) ? std::optional(std::move(known)) : std::nullopt;
}

} // namespace tsumiki::playtest
