#include "Import.h"

#include "Commands.h"
#include "Document.h"
#include "ProjectFolder.h"
#include "Verdicts.h"

namespace tsumiki {

Result<> runImport(const AssetOptions& options)
{
    return loadProject(options.project).and_then([&](Project project) -> Result<> {
        ImportProgress unwatched;
        const std::vector<Arrival> arrivals = planImport(project, options.paths, options.fits, unwatched);
        if (arrivals.empty())
            return failure(Text::tr("There are no images, sounds or models there."));

        if (std::all_of(arrivals.begin(), arrivals.end(), std::mem_fn(&Arrival::isAdmitted))) {
            Document document;
            document.open(options.project, std::move(project));
            document.changeFiles(changesOf(arrivals), {});
            if (Result<> saved = document.save(); !saved)
                return saved;
        }
        std::vector<Verdict> verdicts;
        verdicts.reserve(arrivals.size());
        for (const Arrival& arrival : arrivals)
            verdicts.push_back({arrival.name, arrival.after, arrival.changes});
        return printVerdicts(verdicts, options.asJson,
                             Text::tr("%1 of %2 files were refused, so nothing was imported."));
    });
}

} // namespace tsumiki
