#include "importers/check/Audit.h"

#include "common/SizeLimits.h"
#include "importers/check/EventAudit.h"
#include "importers/check/FileKind.h"
#include "importers/check/ItemAudit.h"
#include "importers/check/JoinAudit.h"
#include "importers/check/LevelAudit.h"
#include "importers/check/ThemeCheck.h"
#include "importers/check/TranslationAudit.h"
#include "project/actions/LineNames.h"
#include "project/model/LayerCheck.h"
#include "project/model/Pictures.h"
#include "project/model/References.h"
#include "project/model/Sprite.h"
#include "project/storage/FileNames.h"

#include <QRegularExpression>
#include <QtConcurrentMap>

namespace tsumiki {

namespace {

Problems problemsOfSlot(const Project& project, const QString& name, const LookSlot& slot)
{
    const Reference cause{Named::Look, name, kSettingsFile, "meta.looks." + name};
    Problems problems;
    QStringList ids;
    for (const QString& id : slot.ids()) {
        if (ids.count(id) == 1)
            problems.push_back(
                {"looks", id, nullptr,
                 fill(Text::tr("%1 has two options with the id \"%2\". Change one."), nameOfPlace(project, cause), id),
                 cause});
        ids << id;
    }
    if (!ids.contains(slot.defaultValue.value_or(QString())))
        problems.push_back(
            {"looks", slot.defaultValue ? Json(*slot.defaultValue) : Json(), nullptr,
             fill(Text::tr("%1 has no default among its options. Choose one."), nameOfPlace(project, cause)), cause});
    return problems;
}

Problems problemsOfMap(const Project& project, const QString& name, const Map& map)
{
    Problems problems;
    const Reference cause{Named::Map, name, mapPath(name), {}};
    if (const Result<> cells = checkLayers(project, map); !cells)
        problems.push_back({"map", name, nullptr, inFile(cause.file)(cells.error()), cause});
    return problems;
}

Problems problemsOfMaterials(const Project& project)
{
    Problems problems;
    for (int index = 0; index < std::ssize(project.settings.materials); ++index) {
        const Material& material = project.settings.materials[index];
        for (const auto& [key, tile] : {std::pair("top", material.top), {"side", material.side}}) {
            if (!tile || !exists(project, Named::Sprite, tile->sprite))
                continue;
            const std::vector<int> frames = tile->allFrames();
            const int last = *std::max_element(frames.begin(), frames.end());
            const Reference cause{Named::Sprite, tile->sprite, kSettingsFile, fill("materials.%1.%2", index, key)};
            if (const int count = frameCountOf(project, tile->sprite); last >= count)
                problems.push_back(
                    {"missing", last, count,
                     fill(Text::tr(
                              "%1 names frame %2, and the sprite \"%3\" has %4, counted from 0. Pick its tile again."),
                          nameOfPlace(project, cause), last, tile->sprite, count),
                     cause});
        }
    }
    return problems;
}

bool playsAsMusic(const Project& project, const Reference& reference)
{
    if (!reference.owner)
        return reference.place.endsWith("music");
    return eventsOf(project, *reference.owner).contains(Json::json_pointer(reference.part) / "music");
}

/// A kind cannot be drawn as one of our icons, so only the places that name a picture are let off.
std::vector<Reference> withoutBuiltInPictures(const Project& project, std::vector<Reference> references)
{
    QSet<QString> places;
    for (const Reference& picture : picturesIn(project)) {
        if (isBuiltInPicture(project, picture.name))
            places << picture.text();
    }
    std::erase_if(references,
                  [&](const Reference& each) { return each.what == Named::Sprite && places.contains(each.text()); });
    return references;
}

} // namespace

std::optional<Problem> nameProblem(const QString& name)
{
    static const QRegularExpression legal(R"(\A[a-z0-9][a-z0-9._-]*\z)");
    if (legal.match(name).hasMatch() && name.size() <= limits::kNameLength)
        return std::nullopt;
    return Problem{
        "name", name, limits::kNameLength,
        fill(Text::tr("a name starts with a lower-case letter or a digit, goes on with those or . _ -, and has up to "
                      "%1 characters. Rename it, or import it with fitting (--fit)."),
             limits::kNameLength)};
}

Result<> checkAssetName(const QString& name, const QByteArray& bytes)
{
    const FileKind kind = kindOfContent(bytes);
    if (!nameProblem(name) && (kind.endings.isEmpty() || kind.is(name.section('.', -1)))
        && typeByEnding(name) != AssetType::Unknown)
        return checkPortableName(name);
    return failure(Text::tr("\"%1\" cannot be its name. Use up to %2 of a-z, 0-9 and . _ -, with a letter or a digit "
                            "first and .%3 last."),
                   excerpt(name), limits::kNameLength, kind.endings.value(0));
}

Inspections inspectAll(const FileSet& files)
{
    Inspections inspections;
    for (const auto& file : files)
        inspections[file.first];
    // Callers may fill the global pool themselves, and would then wait for ever.
    QThreadPool pool;
    QtConcurrent::blockingMap(&pool, inspections,
                              [&](auto& entry) { entry.second = inspectAsset(entry.first, files.at(entry.first)); });
    return inspections;
}

Audit::Audit(const Project& project, Inspections inspections, const QStringList& unreadable)
    : assets(std::move(inspections))
{
    const MapNeeds needs(project, Budget::Large);
    totals = AssetTotals(project, assets, needs);
    gauges = totals.gauges();
    problems = totals.problems();
    unused = needs.unused().assets;
    for (auto& [name, asset] : assets) {
        if (asset.type == AssetType::Sound && project.isMusic(name))
            asset.countAsMusic();
        if (const std::optional<Problem> problem = nameProblem(name))
            asset.problems.insert(asset.problems.begin(), *problem);
    }
    addFirst(problemsOfTheme(project.settings.meta, assets));
    addFirst(problemsOfMaterials(project));
    for (const auto& [name, map] : project.maps)
        addFirst(problemsOfMap(project, name, map));
    const std::vector<Reference> references = withoutBuiltInPictures(project, referencesIn(project));
    const EventAudit ofEvents(project, references, unreadable);
    addFirst(ofEvents.problems);
    advice = ofEvents.advice;
    const JoinAudit ofJoins(project);
    addFirst(ofJoins.problems);
    std::ranges::copy(ofJoins.advice, std::back_inserter(advice));
    std::ranges::copy(adviceOnItems(project, references), std::back_inserter(advice));
    std::ranges::move(adviceOnLevels(project), std::back_inserter(advice));
    for (const auto& [path, reason] : unportableAmong(project.paths()))
        advice.push_back({"windows", path, nullptr, inFile(path)(reason)});
    std::ranges::move(missingTranslations(project), std::back_inserter(advice));
    for (const Reference& reference : references) {
        if (reference.what == Named::Variable || reference.what == Named::Thing || reference.what == Named::Bonus
            || reference.marksMusic())
            continue;
        if (reference.what == Named::Asset && project.isMusic(reference.name) && !playsAsMusic(project, reference))
            advice.push_back(
                {"music", reference.name, nullptr,
                 fill(Text::tr("%1 names \"%2\", which is music, and is not heard as a sound. Pick another."),
                      nameOfPlace(project, reference), reference.name),
                 reference});
        const QString message = reference.what == Named::Asset
            ? Text::tr("%1 names \"%2\", which is not in assets. Import it, or change the name.")
            : Text::tr("%1 names \"%2\", which the project does not have. Add it, or change the name.");
        if (!exists(project, reference.what, reference.name)
            && !unreadable.contains(pathOfNamed(reference.what, reference.name)))
            problems.push_back({"missing", reference.name, nullptr,
                                fill(message, nameOfPlace(project, reference), excerpt(reference.name)), reference});
    }
    for (const auto& [name, slot] : project.settings.meta.looks) {
        for (const Problem& problem : problemsOfSlot(project, name, slot))
            problems.push_back(problem);
    }
    for (const auto& [name, bytes] : project.sprites()) {
        const Sprite sprite = readSprite(bytes).value_or(Sprite());
        const Json stats = assets.contains(sprite.image) ? assets[sprite.image].stats : Json::object();
        const QSize size(stats.value("width", 0), stats.value("height", 0));
        if (const Result<> fits = size.isEmpty() ? Result<>() : checkFramesFit(sprite, size); !fits)
            problems.push_back({"sprite",
                                name,
                                nullptr,
                                inFile(spritePath(name))(fits.error()),
                                {Named::Sprite, name, spritePath(name), "frames"}});
    }
}

QStringList Audit::messages() const
{
    QStringList lines;
    for (const Problem& problem : problems)
        lines << problem.message;
    for (const auto& [name, asset] : assets) {
        for (const Problem& problem : asset.problems)
            lines << inFile(kAssetFolder + name)(problem.message);
    }
    return lines;
}

} // namespace tsumiki
