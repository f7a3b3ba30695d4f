#include "project/model/Folders.h"

#include "project/model/Settings.h"

#include <QSet>

namespace tsumiki {
namespace {

const std::map<Named, QString> kFolderPrefixes{
    {Named::Map, "maps/"}, {Named::Kind, "kinds/"}, {Named::Sprite, "sprites/"}, {Named::Asset, ""}};

QString keyInFolders(Named what, const QString& name)
{
    return kFolderPrefixes.at(what) + name;
}

/// Empty for a key that is of another sort.
QString nameOfFolderKey(Named what, const QString& key)
{
    const QString& prefix = kFolderPrefixes.at(what);
    return key.startsWith(prefix) && key.indexOf('/', prefix.size()) < 0 ? key.sliced(prefix.size()) : QString();
}

/// A folder's own name may have a slash.
QString keptFolderEntry(Named what, const QString& folder)
{
    return (what == Named::Asset ? QString("assets/") : kFolderPrefixes.at(what)) + folder;
}

/// In one pass, since there may be thousands. Those for which `folderOf` gives an empty folder are dropped.
template<typename FolderOf> void refile(Settings& settings, Named what, const FolderOf& folderOf)
{
    Dictionary<QString> changed;
    for (const auto& [key, present] : settings.folders) {
        const QString name = nameOfFolderKey(what, key);
        if (const QString folder = name.isEmpty() ? present : folderOf(name, present.trimmed()); !folder.isEmpty())
            changed.append(key, folder);
    }
    settings.folders = std::move(changed);
}

} // namespace

bool hasFolders(Named what)
{
    return kFolderPrefixes.contains(what);
}

QHash<QString, QString> foldersByName(const Settings& settings, Named what)
{
    QHash<QString, QString> folders;
    for (const auto& [key, folder] : settings.folders) {
        if (const QString name = nameOfFolderKey(what, key); !name.isEmpty() && !folder.trimmed().isEmpty())
            folders[name] = folder.trimmed();
    }
    return folders;
}

QStringList foldersOf(const Settings& settings, Named what, const QStringList& names)
{
    const QHash<QString, QString> byName = foldersByName(settings, what);
    QSet<QString> all;
    for (const QString& name : names)
        all << byName.value(name);
    const QString prefix = keptFolderEntry(what, {});
    for (const QString& entry : settings.keptFolders) {
        if (entry.startsWith(prefix))
            all << entry.sliced(prefix.size()).trimmed();
    }
    all.remove({});
    QStringList folders = all.values();
    folders.sort();
    std::ranges::stable_sort(folders,
                             [](const QString& a, const QString& b) { return a.compare(b, Qt::CaseInsensitive) < 0; });
    return folders;
}

void addFolder(Settings& settings, Named what, const QString& folder)
{
    if (!folder.isEmpty() && !settings.keptFolders.contains(keptFolderEntry(what, folder)))
        settings.keptFolders << keptFolderEntry(what, folder);
}

void moveToFolder(Settings& settings, Named what, const QStringList& names, const QString& folder)
{
    QSet<QString> waiting(names.begin(), names.end());
    refile(settings, what, [&](const QString& name, const QString& present) {
        if (!waiting.remove(name) || present == folder)
            return present;
        addFolder(settings, what, present);
        return folder;
    });
    for (const QString& name : names) {
        if (!folder.isEmpty() && waiting.remove(name))
            settings.folders.append(keyInFolders(what, name), folder);
    }
}

void renameFolder(Settings& settings, Named what, const QString& from, const QString& to)
{
    refile(settings, what, [&](const QString&, const QString& present) { return present == from ? to : present; });
    if (settings.keptFolders.removeAll(keptFolderEntry(what, from)) > 0)
        addFolder(settings, what, to);
}

void removeFolder(Settings& settings, Named what, const QString& folder)
{
    renameFolder(settings, what, folder, {});
}

void renameInFolders(Settings& settings, Named what, const QString& from, const QString& to)
{
    if (!hasFolders(what) || from == to)
        return;
    // The new name may have a folder left from a file that was deleted outside the studio.
    settings.folders.erase(keyInFolders(what, to.isEmpty() ? from : to));
    settings.folders.rename(keyInFolders(what, from), keyInFolders(what, to));
}

} // namespace tsumiki
