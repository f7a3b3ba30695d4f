#include "editor/importing/Assembly.h"

#include "importers/fit/Characters.h"
#include "importers/fit/SideFiles.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

bool isAdmittedModel(const Arrival& arrival)
{
    return arrival.isAdmitted() && arrival.after.type == AssetType::Model;
}

bool isCharacter(const Arrival& arrival)
{
    return isAdmittedModel(arrival) && arrival.after.stats.value("meshes", 0) > 0;
}

/// The project's own models, as arrivals that would replace them.
std::vector<Arrival> residentsOf(const FileSet& assets, const Arrival& donor)
{
    std::vector<Arrival> residents;
    for (const auto& [name, bytes] : assets) {
        if (typeByEnding(name) != AssetType::Model)
            continue;
        Arrival& resident = residents.emplace_back();
        resident.source = donor.source;
        resident.name = name;
        resident.bytes = bytes;
        resident.before = donor.before;
        resident.after = inspectAsset(name, bytes);
        resident.room = {donor.room.bytes + bytes.size(), donor.room.pixels + resident.after.cost.pixels};
    }
    return residents;
}

/// The characters that are nearest of kin to `donor`, and no further than `furthest`.
std::vector<Arrival*> nearestOfKin(std::span<Arrival> candidates, const Arrival& donor, Kinship furthest)
{
    std::map<Kinship, std::vector<Arrival*>> kin;
    for (Arrival& each : candidates) {
        if (isCharacter(each) && &each != &donor)
            kin[kinshipOf(each.bytes, donor.bytes)].push_back(&each);
    }
    return kin.empty() || kin.begin()->first > furthest ? std::vector<Arrival*>() : kin.begin()->second;
}

Result<> giveClips(Arrival& character, const Arrival& donor)
{
    return withClipsOf(character.bytes, donor.bytes, donor.source, character.room).map([&](const Fitted& joined) {
        character.take(joined);
    });
}

/// Returns the project's model that has taken the clips.
Result<Arrival> giveToAResident(std::vector<Arrival>& residents, const Arrival& donor, const QString& onto)
{
    std::vector<Arrival*> kin;
    for (Arrival& each : residents) {
        if (each.name == onto)
            kin = nearestOfKin({&each, 1}, donor, Kinship::BothHumanoid);
    }
    if (kin.empty())
        kin = nearestOfKin(residents, donor, Kinship::BothHumanoid);
    // With no kin, a lone character still says which bones it lacks.
    if (kin.empty())
        kin = nearestOfKin(residents, donor, Kinship::None);
    if (kin.size() == 1)
        return giveClips(*kin[0], donor).map([&] { return *kin[0]; });
    return failure(Text::tr("it holds only clips, and it is not clear whose they are. Import it together with its "
                            "character, or select that in the Assets tab first."));
}

/// A glb is of use to `visual.js` as it is, unless it was plainly meant for a character.
void leaveUnjoined(Arrival& donor, const QString& reason, bool cameWithACharacter)
{
    if (donor.before.problems.empty() && !cameWithACharacter) {
        donor.changes << fill(Text::tr("It joined no character: %1"), reason);
    } else {
        donor.after.problems = {{"skeleton", {}, {}, reason}};
        donor.bytes.clear();
    }
}

/// Whether the donor has gone into others.
bool giveToArrivals(std::span<Arrival> arrivals, Arrival& donor)
{
    const bool isAlsoAModel = !holdsOnlyClips(donor);
    std::vector<Arrival*> kin
        = nearestOfKin(arrivals, donor, isAlsoAModel ? Kinship::SameModel : Kinship::BothHumanoid);
    if (kin.empty() && !isAlsoAModel)
        kin = nearestOfKin(arrivals, donor, Kinship::None);
    // Of several exports of one model, the first takes the others' clips.
    if (isAlsoAModel && !kin.empty())
        kin.resize(kin[0] < &donor || kin[0]->after.stats["animations"] == 0 ? 1 : 0);
    Result<> given;
    for (Arrival* character : kin)
        given = given.and_then([&] { return giveClips(*character, donor); });
    if (!given && !isAlsoAModel)
        leaveUnjoined(donor, given.error(), true);
    return given && !kin.empty();
}

QStringList likelySkins(QStringList images)
{
    static const QRegularExpression isNoSkin(
        R"((preview|sample|thumb|icon|screenshot|normal|rough|metal|spec|_n\.|_ao\.)[^/]*\z)",
        QRegularExpression::CaseInsensitiveOption);
    images.removeIf([](const QString& path) { return path.contains(isNoSkin); });
    return images;
}

} // namespace

bool holdsOnlyClips(const Arrival& arrival)
{
    return isAdmittedModel(arrival) && !isCharacter(arrival) && arrival.after.stats.value("animations", 0) > 0;
}

void joinArrivingClips(std::vector<Arrival>& arrivals, const FileSet& assets, const QString& onto)
{
    const bool hasCharacters = std::any_of(arrivals.begin(), arrivals.end(), isCharacter);
    std::vector<Arrival> residents;
    for (auto donor = arrivals.begin(); donor != arrivals.end();) {
        const bool isSkinnedAndMoving
            = isCharacter(*donor) && donor->after.stats["skins"] > 0 && donor->after.stats["animations"] > 0;
        bool isGone
            = (isSkinnedAndMoving || (hasCharacters && holdsOnlyClips(*donor))) && giveToArrivals(arrivals, *donor);
        if (!hasCharacters && holdsOnlyClips(*donor)) {
            if (residents.empty())
                residents = residentsOf(assets, *donor);
            const Result<Arrival> taker = giveToAResident(residents, *donor, onto);
            isGone = taker.has_value();
            if (!taker)
                leaveUnjoined(*donor, taker.error(), false);
        }
        donor = isGone ? arrivals.erase(donor) : std::next(donor);
    }
    std::copy_if(residents.begin(), residents.end(), std::back_inserter(arrivals),
                 [](const Arrival& each) { return !each.changes.isEmpty(); });
    for (Arrival& arrival : arrivals) {
        const bool isStill
            = isCharacter(arrival) && arrival.after.stats["skins"] > 0 && arrival.after.stats["animations"] == 0;
        if (const std::optional<Fitted> moving = isStill ? withOurClips(arrival.bytes, arrival.room) : std::nullopt)
            arrival.take(*moving);
    }
}

void dressArrivals(std::vector<Arrival>& arrivals, const QStringList& images)
{
    constexpr int mostOffered = 40;
    const bool isAlone = std::count_if(arrivals.begin(), arrivals.end(), isCharacter) == 1;
    const QStringList given = likelySkins(images);
    for (Arrival& arrival : arrivals) {
        if (!isCharacter(arrival) || arrival.after.stats["images"] > 0 || !wantsTexture(arrival.bytes))
            continue;
        // Among several models and several images, only their names say what goes with what.
        const QString stem = QFileInfo(arrival.source).completeBaseName();
        arrival.skins = given;
        arrival.skins.removeIf([&](const QString& path) {
            return !isAlone && given.size() > 1 && !QFileInfo(path).fileName().startsWith(stem, Qt::CaseInsensitive);
        });
        if (arrival.skins.isEmpty())
            arrival.offeredSkins = likelySkins(SideFiles(arrival.source).images()).mid(0, mostOffered);
        else if (const Result<Fitted> dressed = withTexture(arrival.bytes, arrival.skins[0], arrival.room))
            arrival.take(*dressed);
    }
}

} // namespace tsumiki
