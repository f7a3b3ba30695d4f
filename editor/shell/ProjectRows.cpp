#include "editor/shell/ProjectRows.h"

#include "editor/edits/Names.h"
#include "editor/shell/ProjectTree.h"
#include "editor/widgets/Drags.h"
#include "project/model/Folders.h"

namespace tsumiki {
namespace {

const QMap<QString, Named> kTreeGroups{
    {"maps", Named::Map}, {"kinds", Named::Kind}, {"sprites", Named::Sprite}, {"assets", Named::Asset}};
/// A folder's key begins with it, which no name does.
constexpr QChar kFolderMark = u'/';

std::optional<Placeable> placeableOf(const NamedPart& part)
{
    using enum Placeable::Type;
    if (part.what == Named::Kind || part.what == Named::Sprite)
        return Placeable{part.what == Named::Kind ? Kind : Sprite, part.name};
    const AssetType type = part.what == Named::Asset ? typeByEnding(part.name) : AssetType::Unknown;
    if (type == AssetType::Image || type == AssetType::Model)
        return Placeable{type == AssetType::Image ? Image : Model, part.name};
    return std::nullopt;
}

const char* iconNameOfPart(const NamedPart& part)
{
    if (part.what == Named::Asset)
        return typeByEnding(part.name) == AssetType::Sound ? "sound" : "file";
    return part.what == Named::Map ? "map" : part.what == Named::Kind ? "kind" : "sprite";
}

} // namespace

std::optional<Named> groupAtPath(const QStringList& path)
{
    return kTreeGroups.contains(path.value(0)) ? std::optional(kTreeGroups[path[0]]) : std::nullopt;
}

QString folderAtPath(const QStringList& path)
{
    return path.value(1).startsWith(kFolderMark) ? path[1].sliced(1) : QString();
}

bool isFolderPath(const QStringList& path)
{
    return path.size() == 2 && !folderAtPath(path).isEmpty();
}

std::optional<NamedPart> partAtPath(const QStringList& path)
{
    const std::optional<Named> what = groupAtPath(path);
    return what && path.size() > 1 && !isFolderPath(path) ? std::optional(NamedPart{*what, path.last()}) : std::nullopt;
}

QStringList pathOfFolder(Named what, const QString& folder)
{
    QStringList path{kTreeGroups.key(what)};
    if (!folder.isEmpty())
        path << kFolderMark + folder;
    return path;
}

QStringList pathOfPart(const Settings& settings, const NamedPart& part)
{
    return pathOfFolder(part.what, foldersByName(settings, part.what).value(part.name)) << part.name;
}

NameRows rowsOfGroup(const Project& project, Named what)
{
    const QString dragTip = ProjectTree::tr(
        "Drag a kind, a sprite or a model onto the map, or any of them or an image onto a slot of looks.");
    // A narrow panel cuts long names.
    const auto tipOf = [&](const QString& name) {
        return "<b>" + name.toHtmlEscaped() + "</b>" + (placeableOf({what, name}) ? "<br>" + dragTip : QString());
    };
    const QStringList names = allNamesOf(project, what);
    const QHash<QString, QString> folders = foldersByName(project.settings, what);
    std::map<QString, std::vector<NameRow>> byFolder;
    for (const QString& name : names)
        byFolder[folders.value(name)].push_back({.key = name,
                                                 .text = name,
                                                 .icon = iconNameOfPart({what, name}),
                                                 .toolTip = tipOf(name),
                                                 .isDraggable = true});
    std::vector<NameRow> rows;
    for (const QString& folder : foldersOf(project.settings, what, names))
        rows.push_back({.key = kFolderMark + folder,
                        .text = folder,
                        .icon = "folder",
                        .toolTip = ProjectTree::tr("Drag things into it. Folders make no difference to the game."),
                        .takesDrops = true,
                        .isOpen = false,
                        .children = shareRows(std::move(byFolder[folder]))});
    std::ranges::move(byFolder[QString()], std::back_inserter(rows));
    return shareRows(std::move(rows));
}

NameRows rowsOfGameFiles(const Project& project)
{
    std::vector<NameRow> rows{
        {.key = kSettingsFile,
         .text = kSettingsFile,
         .icon = "script",
         .toolTip = ProjectTree::tr("Double-click to open it in another program. Play uses what you save there.")}};
    for (const QString& name : {kRulesFile, kVisualFile}) {
        if (project.files.contains(name))
            rows.push_back({.key = name, .text = name, .icon = "script"});
    }
    return shareRows(std::move(rows));
}

NameRows groupRowsOf(const std::map<Named, NameRows>& groups, const NameRows& gameFiles)
{
    std::vector<NameRow> headings;
    const auto add = [&](const QString& key, const QString& title, const NameRows& rows) {
        if (!rows->empty())
            headings.push_back({.key = key,
                                .text = title,
                                .isSelectable = false,
                                .takesDrops = rows != gameFiles,
                                .isOpen = std::ssize(*rows) <= NameTree::kMostOpenRows,
                                .children = rows});
    };
    const auto addGroup = [&](Named what, const QString& title) { add(kTreeGroups.key(what), title, groups.at(what)); };
    addGroup(Named::Map, ProjectTree::tr("Maps"));
    addGroup(Named::Kind, ProjectTree::tr("Kinds"));
    addGroup(Named::Sprite, ProjectTree::tr("Sprites"));
    add("game", ProjectTree::tr("Game"), gameFiles);
    addGroup(Named::Asset, ProjectTree::tr("Assets"));
    return shareRows(std::move(headings));
}

QMimeData* dragDataOfRows(const QList<QStringList>& paths)
{
    std::vector<Placeable> dragged;
    for (const QStringList& path : paths) {
        const std::optional<NamedPart> part = partAtPath(path);
        if (const std::optional<Placeable> placeable = part ? placeableOf(*part) : std::nullopt)
            dragged.push_back(*placeable);
    }
    return mimeDataOf(dragged);
}

} // namespace tsumiki
