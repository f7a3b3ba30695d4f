#include "editor/importing/Assembly.h"

#include "importers/fit/Characters.h"
#include "importers/fit/SideFiles.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

bool isAdmittedModel(const ImportedFile& imported)
{
    return imported.isAdmitted() && imported.after.type == AssetType::Model;
}

bool isCharacter(const ImportedFile& imported)
{
    return isAdmittedModel(imported) && imported.after.stats.value("meshes", 0) > 0;
}

/// The project's own models, as imported files that would replace them.
std::vector<ImportedFile> residentsOf(const FileSet& assets, const ImportedFile& donor)
{
    std::vector<ImportedFile> residents;
    for (const auto& [name, bytes] : assets) {
        if (typeByEnding(name) != AssetType::Model)
            continue;
        ImportedFile& resident = residents.emplace_back();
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
std::vector<ImportedFile*> nearestOfKin(std::span<ImportedFile> candidates, const ImportedFile& donor,
                                        SkeletonMatch furthest)
{
    std::map<SkeletonMatch, std::vector<ImportedFile*>> kin;
    for (ImportedFile& each : candidates) {
        if (isCharacter(each) && &each != &donor)
            kin[skeletonMatchOf(each.bytes, donor.bytes)].push_back(&each);
    }
    return kin.empty() || kin.begin()->first > furthest ? std::vector<ImportedFile*>() : kin.begin()->second;
}

Result<> giveClips(ImportedFile& character, const ImportedFile& donor)
{
    return withClipsOf(character.bytes, donor.bytes, donor.source, character.room).map([&](const Fitted& joined) {
        character.take(joined);
    });
}

/// Returns the project's model that has taken the clips.
Result<ImportedFile> giveToAResident(std::vector<ImportedFile>& residents, const ImportedFile& donor,
                                     const QString& onto)
{
    std::vector<ImportedFile*> kin;
    for (ImportedFile& each : residents) {
        if (each.name == onto)
            kin = nearestOfKin({&each, 1}, donor, SkeletonMatch::BothHumanoid);
    }
    if (kin.empty())
        kin = nearestOfKin(residents, donor, SkeletonMatch::BothHumanoid);
    // With no kin, a lone character still says which bones it lacks.
    if (kin.empty())
        kin = nearestOfKin(residents, donor, SkeletonMatch::None);
    if (kin.size() == 1)
        return giveClips(*kin[0], donor).map([&] { return *kin[0]; });
    return failure(Text::tr("it holds only clips, and it is not clear whose they are. Import it together with its "
                            "character, or select that in the Assets tab first."));
}

/// A glb is of use to `visual.js` as it is, unless it was plainly meant for a character.
void leaveUnjoined(ImportedFile& donor, const QString& reason, bool cameWithACharacter)
{
    if (donor.before.problems.empty() && !cameWithACharacter) {
        donor.changes << fill(Text::tr("It joined no character: %1"), reason);
    } else {
        donor.after.problems = {{"skeleton", {}, {}, reason}};
        donor.bytes.clear();
    }
}

/// Whether the donor has gone into others.
bool giveToImported(std::span<ImportedFile> importedFiles, ImportedFile& donor)
{
    const bool isAlsoAModel = !holdsOnlyClips(donor);
    std::vector<ImportedFile*> kin
        = nearestOfKin(importedFiles, donor, isAlsoAModel ? SkeletonMatch::SameModel : SkeletonMatch::BothHumanoid);
    if (kin.empty() && !isAlsoAModel)
        kin = nearestOfKin(importedFiles, donor, SkeletonMatch::None);
    // Of several exports of one model, the first takes the others' clips.
    if (isAlsoAModel && !kin.empty())
        kin.resize(kin[0] < &donor || kin[0]->after.stats["animations"] == 0 ? 1 : 0);
    Result<> given;
    for (ImportedFile* character : kin)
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

bool holdsOnlyClips(const ImportedFile& imported)
{
    return isAdmittedModel(imported) && !isCharacter(imported) && imported.after.stats.value("animations", 0) > 0;
}

void joinImportedClips(std::vector<ImportedFile>& importedFiles, const FileSet& assets, const QString& onto)
{
    const bool hasCharacters = std::any_of(importedFiles.begin(), importedFiles.end(), isCharacter);
    std::vector<ImportedFile> residents;
    for (auto donor = importedFiles.begin(); donor != importedFiles.end();) {
        const bool isSkinnedAndMoving
            = isCharacter(*donor) && donor->after.stats["skins"] > 0 && donor->after.stats["animations"] > 0;
        bool isGone = (isSkinnedAndMoving || (hasCharacters && holdsOnlyClips(*donor)))
            && giveToImported(importedFiles, *donor);
        if (!hasCharacters && holdsOnlyClips(*donor)) {
            if (residents.empty())
                residents = residentsOf(assets, *donor);
            const Result<ImportedFile> taker = giveToAResident(residents, *donor, onto);
            isGone = taker.has_value();
            if (!taker)
                leaveUnjoined(*donor, taker.error(), false);
        }
        donor = isGone ? importedFiles.erase(donor) : std::next(donor);
    }
    std::copy_if(residents.begin(), residents.end(), std::back_inserter(importedFiles),
                 [](const ImportedFile& each) { return !each.changes.isEmpty(); });
    for (ImportedFile& imported : importedFiles) {
        const bool isStill
            = isCharacter(imported) && imported.after.stats["skins"] > 0 && imported.after.stats["animations"] == 0;
        if (const std::optional<Fitted> moving = isStill ? withOurClips(imported.bytes, imported.room) : std::nullopt)
            imported.take(*moving);
    }
}

void textureImported(std::vector<ImportedFile>& importedFiles, const QStringList& images)
{
    constexpr int mostOffered = 40;
    const bool isAlone = std::count_if(importedFiles.begin(), importedFiles.end(), isCharacter) == 1;
    const QStringList given = likelySkins(images);
    for (ImportedFile& imported : importedFiles) {
        if (!isCharacter(imported) || imported.after.stats["images"] > 0 || !wantsTexture(imported.bytes))
            continue;
        // Among several models and several images, only their names say what goes with what.
        const QString stem = QFileInfo(imported.source).completeBaseName();
        imported.skins = given;
        imported.skins.removeIf([&](const QString& path) {
            return !isAlone && given.size() > 1 && !QFileInfo(path).fileName().startsWith(stem, Qt::CaseInsensitive);
        });
        if (imported.skins.isEmpty())
            imported.offeredSkins = likelySkins(SideFiles(imported.source).images()).mid(0, mostOffered);
        else if (const Result<Fitted> textured = withTexture(imported.bytes, imported.skins[0], imported.room))
            imported.take(*textured);
    }
}

} // namespace tsumiki
