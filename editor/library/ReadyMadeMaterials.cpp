#include "editor/library/ReadyMadeMaterials.h"

#include "common/Result.h"
#include "graphics/scenery/Patterns.h"

namespace tsumiki {
namespace {

Material standardMaterial(Material::Pattern pattern, bool isSlope = false)
{
    const std::vector<Material> all = standardMaterials();
    return *std::ranges::find_if(
        all, [&](const Material& each) { return each.pattern == pattern && each.slope == isSlope; });
}

Material roofMaterial(const QString& name, const char* colour, Material::Pattern pattern = Material::Pattern::Shingles)
{
    return {.name = name, .color = colour, .pattern = pattern, .slope = true, .roof = true};
}

} // namespace

Material materialOf(ReadyMaterial which)
{
    using Pattern = Material::Pattern;
    switch (which) {
    case ReadyMaterial::Grass:
        return standardMaterial(Pattern::Grass);
    case ReadyMaterial::Earth:
        return standardMaterial(Pattern::Earth);
    case ReadyMaterial::Path:
        return standardMaterial(Pattern::Path);
    case ReadyMaterial::Stone:
        return standardMaterial(Pattern::Stone);
    case ReadyMaterial::Brick:
        return standardMaterial(Pattern::Brick);
    case ReadyMaterial::Wood:
        return standardMaterial(Pattern::Wood);
    case ReadyMaterial::Sand:
        return standardMaterial(Pattern::Sand);
    case ReadyMaterial::Water:
        return standardMaterial(Pattern::Water);
    case ReadyMaterial::WoodenSlope:
        return standardMaterial(Pattern::Wood, true);
    case ReadyMaterial::Rock:
        return {.name = Text::tr("Rock"), .color = "#615d6b", .pattern = Pattern::Earth};
    case ReadyMaterial::Flagstones:
        return {.name = Text::tr("Flagstones"), .color = "#62687a", .pattern = Pattern::Stone};
    case ReadyMaterial::Plaster:
        return {.name = Text::tr("Plaster"), .color = "#f3e9d2", .pattern = Pattern::Plaster};
    case ReadyMaterial::Logs:
        return {.name = Text::tr("Dark wood"), .color = "#8a5c38", .pattern = Pattern::Wood};
    case ReadyMaterial::Window:
        return {.name = Text::tr("Glass window"), .color = "#f5f0e8", .pattern = Pattern::Window};
    case ReadyMaterial::RedRoof:
        return roofMaterial(Text::tr("Red roof"), "#c8503c");
    case ReadyMaterial::BlueRoof:
        return roofMaterial(Text::tr("Blue roof"), "#4a74b8");
    case ReadyMaterial::GreenRoof:
        return roofMaterial(Text::tr("Green roof"), "#3f8a6c");
    case ReadyMaterial::SlateRoof:
        return roofMaterial(Text::tr("Slate roof"), "#5d6577");
    case ReadyMaterial::Thatch:
        break;
    }
    return roofMaterial(Text::tr("Thatch"), "#d2ac58", Pattern::Thatch);
}

} // namespace tsumiki
