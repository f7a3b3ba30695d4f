#include "editor/importing/Import.h"

#include "app/Commands.h"
#include "app/commands/EditFolder.h"
#include "app/commands/Verdicts.h"

#include <QFileInfo>

namespace tsumiki {
namespace {

QStringList offerOf(const Arrival& arrival)
{
    if (arrival.offeredSkins.isEmpty())
        return {};
    return {fill(Text::tr("It has no texture. To give it one, import it together with an image such as %1."),
                 QFileInfo(arrival.offeredSkins[0]).fileName())};
}

} // namespace

Result<> runImport(const AssetOptions& options)
{
    std::vector<Arrival> arrivals;
    const auto isMusic
        = [&](const QString&, const SoundSize&) { return options.areMusic ? std::optional(true) : std::nullopt; };
    const auto import = [&](Document& document) -> Result<> {
        ImportProgress unwatched;
        arrivals = planImport(document.project(), options.paths, options.fits, unwatched, {}, isMusic);
        if (arrivals.empty())
            return failure(Text::tr("There are no images, sounds or models there."));
        if (std::all_of(arrivals.begin(), arrivals.end(), std::mem_fn(&Arrival::isAdmitted)))
            document.editProject([&](Project& project) { admit(project, arrivals); }, {});
        return {};
    };
    return editFolder(options.project, import).and_then([&] {
        std::vector<Verdict> verdicts;
        verdicts.reserve(arrivals.size());
        for (const Arrival& arrival : arrivals)
            verdicts.push_back({arrival.name, arrival.after, arrival.changes + offerOf(arrival), arrival.advice});
        return printVerdicts(verdicts, options.asJson, Text::tr("Refused: %1 of %2. Nothing was imported."));
    });
}

} // namespace tsumiki
