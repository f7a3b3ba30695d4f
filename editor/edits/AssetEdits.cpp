#include "editor/edits/AssetEdits.h"

#include "project/compile/MapNeeds.h"

#include <QSet>

namespace tsumiki {

void setAssetNotes(Dictionary<QString>& notes, const QStringList& assets, const QString& text)
{
    // In one pass, since both lists may have thousands.
    QSet<QString> waiting(assets.begin(), assets.end());
    Dictionary<QString> changed;
    for (const auto& [asset, note] : notes) {
        const bool isChosen = waiting.remove(asset);
        if (!isChosen || !text.isEmpty())
            changed.append(asset, isChosen ? text : note);
    }
    for (const QString& asset : assets) {
        if (!text.isEmpty() && waiting.remove(asset))
            changed.append(asset, text);
    }
    notes = std::move(changed);
}

AssetRemoval::AssetRemoval(const Project& project, QStringList names) : assets(std::move(names))
{
    const MapNeeds needs(project, Budget::Small);
    const Needs unused = needs.unused();
    QSet<QString> spare;
    for (const QString& asset : assets) {
        if (unused.assets.contains(asset))
            spare << asset;
        else
            used << asset;
    }
    for (const QString& sprite : unused.sprites) {
        const std::set<QString> images = needs.ofName(Named::Sprite, sprite).assets;
        if (!images.empty() && spare.contains(*images.begin()))
            sprites << sprite;
    }
}

void AssetRemoval::applyTo(Project& project) const
{
    for (const QString& asset : assets) {
        project.removeFile(kAssetFolder + asset);
        project.markMusic(asset, false);
    }
    for (const QString& sprite : sprites)
        project.removeFile(spritePath(sprite));
    for (Dictionary<QString>* notes :
         {&project.settings.credits, &project.settings.licences, &project.settings.folders})
        setAssetNotes(*notes, assets, {});
}

} // namespace tsumiki
