#include "editor/document/RecoveryCopy.h"

#include "project/storage/ZipArchive.h"

#include <QCryptographicHash>

namespace tsumiki {

// The copy is a zip of the changed files. An empty entry under the first folder marks a removed one.

namespace {

const QString kRemovedFolder = "removed/";
const QString kOriginFolder = "origin/";

/// Empty for a file that is not there.
QByteArray hashOf(const std::optional<QByteArray>& bytes)
{
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256) : QByteArray();
}

QString pathOfEntry(const QString& name)
{
    return name.startsWith(kRemovedFolder) || name.startsWith(kOriginFolder) ? name.section('/', 1) : name;
}

} // namespace

RecoveryCopy RecoveryCopy::of(const ProjectFolder& disk, const Project& project)
{
    RecoveryCopy copy{changesBetween(disk.project(), project), {}};
    for (const QString& path : disk.lost())
        copy.changes[path] = project.file(path);
    for (const auto& change : copy.changes)
        copy.origins[change.first] = hashOf(disk.project().file(change.first));
    return copy;
}

Result<RecoveryCopy> RecoveryCopy::fromBytes(const QByteArray& bytes)
{
    const auto admit = [](const std::vector<ZipEntry>& entries) {
        const bool areSound = std::all_of(entries.begin(), entries.end(), [](const ZipEntry& entry) {
            return entry.size <= sizeLimitOf(pathOfEntry(entry.name)).value_or(-1);
        });
        return areSound ? Result<>() : failure(Text::tr("The recovery copy is damaged."));
    };
    return readZip(bytes, admit).map([](const FileSet& entries) {
        RecoveryCopy copy;
        for (const auto& [name, content] : entries) {
            if (name.startsWith(kOriginFolder))
                copy.origins[pathOfEntry(name)] = content;
            else
                copy.changes[pathOfEntry(name)]
                    = name.startsWith(kRemovedFolder) ? std::nullopt : std::optional(content);
        }
        return copy;
    });
}

Result<QByteArray> RecoveryCopy::toBytes() const
{
    FileSet entries;
    for (const auto& [path, bytes] : changes)
        entries[bytes ? path : kRemovedFolder + path] = bytes.value_or(QByteArray());
    for (const auto& [path, hash] : origins)
        entries[kOriginFolder + path] = hash;
    return writeZip(entries);
}

QStringList RecoveryCopy::replaceUnreadable(const std::function<RecoveryCopy()>& earlier)
{
    QStringList reasons;
    for (const auto& [path, bytes] : FileChanges(changes)) {
        const Result<> readable = bytes ? checkReadsBack(path, *bytes) : Result<>();
        if (readable)
            continue;
        reasons << readable.error();
        RecoveryCopy former = earlier();
        changes.erase(path);
        origins.erase(path);
        changes.insert(former.changes.extract(path));
        origins.insert(former.origins.extract(path));
    }
    return reasons;
}

Result<Project> RecoveryCopy::appliedTo(Project project) const
{
    const QStringList present = project.paths();
    for (const auto& [path, bytes] : changes) {
        const bool wasOnlyLost = origins.contains(path) && origins.at(path) == hashOf(bytes);
        if (wasOnlyLost && present.contains(path))
            continue;
        if (!bytes)
            project.removeFile(path);
        else if (const Result<> put = project.putFile(path, *bytes); !put)
            return failure(put.error());
    }
    return project;
}

QStringList RecoveryCopy::conflictsWith(const Project& project) const
{
    QStringList conflicts;
    for (const auto& [path, bytes] : changes) {
        const QByteArray edited = hashOf(bytes);
        const QByteArray present = hashOf(project.file(path));
        const auto origin = origins.find(path);
        const bool isOneSided = origin != origins.end() && (origin->second == present || origin->second == edited);
        if (present != edited && !isOneSided)
            conflicts << path;
    }
    return conflicts;
}

} // namespace tsumiki
