#include "editor/edits/Stamps.h"

#include "common/SizeLimits.h"
#include "editor/edits/RegionFile.h"
#include "project/model/References.h"
#include "project/model/StampFiles.h"
#include "project/storage/FileNames.h"

namespace tsumiki {

QStringList stampNamesOf(const Project& project)
{
    QStringList names;
    for (auto file = project.files.lower_bound(kStampFolder); file != project.files.end() && isStampPath(file->first);
         ++file)
        names << nameAt(file->first);
    return names;
}

Result<Region> stampNamed(const Project& project, const QString& name)
{
    return readRegion(project.files.at(stampPath(name))).map_error(inFile(stampPath(name)));
}

Result<> checkStampName(const Project& project, const QString& name, const QString& except)
{
    QStringList others = stampNamesOf(project);
    others.removeAll(except);
    if (others.contains(name, Qt::CaseInsensitive))
        return failure(Text::tr("\"%1\" is taken. Choose another name."), name);
    return checkName(name).and_then([&] { return checkPortablePath(stampPath(name), {}); });
}

QByteArray writeStamp(Region region)
{
    region.parts.files.clear();
    return writeRegion(region);
}

Result<> addStamp(Document& document, const QString& name, const QByteArray& file)
{
    if (file.size() > limits::kMapBytes)
        return failure(inFile(stampPath(name))(tooLarge(file.size(), limits::kMapBytes)));
    return checkStampName(document.project(), name).map([&] {
        document.changeFiles({{stampPath(name), file}}, Text::tr("Make a stamp"));
    });
}

void renameStamp(Document& document, const QString& from, const QString& to)
{
    document.changeFiles({{stampPath(from), std::nullopt}, {stampPath(to), document.project().file(stampPath(from))}},
                         Text::tr("Rename"));
}

void removeStamp(Document& document, const QString& name)
{
    document.changeFiles({{stampPath(name), std::nullopt}}, Text::tr("Delete"));
}

void renameInStamps(Project& project, Named what, const QString& from, const QString& to)
{
    for (const QString& name : stampNamesOf(project)) {
        if (!project.files.at(stampPath(name)).contains(toBytes(from).chopped(1).sliced(1)))
            continue;
        Result<Region> stamp = stampNamed(project, name);
        if (!stamp)
            continue;
        // With its map among its parts, it is a project like any other.
        Project& parts = stamp->parts;
        parts.maps[stamp->mapName] = stamp->map;
        const Project before = parts;
        renameEverywhere(parts, what, from, to);
        std::tie(stamp->mapName, stamp->map) = *parts.maps.begin();
        if (parts != before)
            project.files[stampPath(name)] = writeRegion(*stamp);
    }
}

} // namespace tsumiki
