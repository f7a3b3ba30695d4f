#include "editor/edits/NewKinds.h"

#include "editor/edits/PlayerStats.h"
#include "media/GltfJson.h"
#include "media/ModelGuesses.h"
#include "media/ModelShape.h"
#include "project/model/Sprite.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tsumiki {
namespace {

int unitsIn(double blocks)
{
    return qRound(blocks * core::kBlock);
}

/// Packs for board and city games have buildings that fit one tile, and others are made in centimetres.
void sizeAsBuilding(Kind& kind, const ModelShape::Point& extent)
{
    constexpr double usualHeight = 5;
    constexpr double widest = 12;
    const double longest = std::ranges::max(extent);
    const bool isInMetres = extent[1] >= 2.5 && longest <= 40;
    kind.appearance.size = unitsIn(isInMetres ? longest : std::min(longest / extent[1] * usualHeight, widest));
    kind.solid = "shape";
}

/// A model that is made in metres keeps its size. One in any other unit is left to be as large as its body.
void sizeModel(Kind& kind, const QByteArray& glb)
{
    const ModelShape::Point extent = ModelShape(glb, 0, kind.appearance.hide).extent();
    const double longest = std::ranges::max(extent);
    if (kind.isWalker()) {
        if (extent[1] >= 1 && extent[1] <= 4)
            kind.height = unitsIn(extent[1]);
    } else if (extent[1] > 0 && isBuilding(kind.appearance.model, glb)) {
        sizeAsBuilding(kind, extent);
    } else if (longest >= 0.25 && longest <= 40) {
        kind.appearance.size = unitsIn(longest);
        kind.radius = std::clamp(unitsIn(extent[1] / 2), 50, kind.radius);
    }
}

bool hasWalkingClip(const Project& project, const Placeable& what)
{
    static const QRegularExpression walking("walk|run", QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    try {
        if (what.type == Placeable::Type::Sprite) {
            for (const Clip& clip : readSprite(project.sprites().at(what.name)).value_or(Sprite()).clips)
                names << clip.name;
        } else {
            const Json model = gltf::splitGlb(project.assets().at(what.name)).json;
            for (const Json& animation : gltf::listOf(model, "animations"))
                names << animation.value("name", QString());
        }
    } catch (const std::exception&) {
        // The Problems panel reports a damaged model.
        return false;
    }
    return !names.filter(walking).isEmpty();
}

} // namespace

QString kindFor(Project& project, const Placeable& what)
{
    if (what.type == Placeable::Type::Kind)
        return what.name;
    const bool isModel = what.type == Placeable::Type::Model;
    Dictionary<Kind>& kinds = project.settings.kinds;
    for (const auto& [name, kind] : kinds) {
        if ((isModel ? kind.appearance.model : kind.appearance.sprite) == what.name)
            return name;
    }
    QString name = freeName(kinds.names(), isModel ? QFileInfo(what.name).completeBaseName() : what.name);
    const bool walks = hasWalkingClip(project, what);
    kinds[name] = {.body = walks ? core::Body::Walker : core::Body::Ghost,
                   .radius = walks ? 300 : 400,
                   .feel = walks ? Feel::forgiving() : Feel(),
                   .appearance = appearanceOf(project, what)};
    if (isModel)
        sizeModel(kinds[name], project.file(kAssetFolder + what.name).value_or(QByteArray()));
    return name;
}

void makeFitForHero(Kind& hero)
{
    constexpr int swordsReach = 1500;
    constexpr int tallest = 1900;
    if (hero.height > tallest)
        hero.height = tallest;
    hero.health = kUsualHealth;
    hero.attack.weapon = core::Weapon::Swing;
    hero.attack.reach = swordsReach;
}

Appearance modelAppearance(const Project& project, const QString& model)
{
    return {.model = model, .hide = spareArmsOf(project.file(kAssetFolder + model).value_or(QByteArray()))};
}

} // namespace tsumiki
