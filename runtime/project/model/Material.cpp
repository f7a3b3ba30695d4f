#include "project/model/Material.h"

#include "common/SizeLimits.h"
#include "project/actions/Grammar.h"
#include "project/schema/Members.h"

namespace tsumiki {

template<> description::Members<Tile> description::membersOf()
{
    using M = Member<Tile>;
    using Autotile = Tile::Autotile;
    return {
        M("sprite", &Tile::sprite).required().spelledOut().names(Named::Sprite),
        M("frame", &Tile::frame).range(0, limits::kSpriteFrames - 1),
        M("frames", &Tile::frames).range(0, limits::kSpriteFrames - 1),
        M("milliseconds", &Tile::milliseconds).range(0, 60'000),
        M("autotile", &Tile::autotile)
            .words({{Autotile::None, nullptr},
                    {Autotile::Maker2000, "2000"},
                    {Autotile::Maker2000Water, "2000-water"},
                    {Autotile::MakerXp, "xp"},
                    {Autotile::MakerVx, "vx"},
                    {Autotile::Wolf, "wolf"}}),
    };
}
TSUMIKI_RECORD(Tile)

template<> description::Members<Material> description::membersOf()
{
    using M = Member<Material>;
    using Pattern = Material::Pattern;
    constexpr Section here = Section::General;
    const auto isThere = [](const Material& material) { return !material.hole; };
    return {
        M("name", &Material::name).spelledOut().row({here, QT_TRANSLATE_NOOP("Text", "Name")}),
        M("color", &Material::color)
            .sort(Field::Sort::Colour)
            .row({here, QT_TRANSLATE_NOOP("Text", "Colour"), ShownAs::Colour, nullptr, "#999999"})
            .shownIf(isThere),
        M("pattern", &Material::pattern)
            .words({{Pattern::None, nullptr, QT_TRANSLATE_NOOP("Text", "None")},
                    {Pattern::Grass, "grass", QT_TRANSLATE_NOOP("Text", "Grass")},
                    {Pattern::Earth, "earth", QT_TRANSLATE_NOOP("Text", "Earth")},
                    {Pattern::Path, "path", QT_TRANSLATE_NOOP("Text", "Path")},
                    {Pattern::Stone, "stone", QT_TRANSLATE_NOOP("Text", "Stone")},
                    {Pattern::Brick, "brick", QT_TRANSLATE_NOOP("Text", "Brick")},
                    {Pattern::Wood, "wood", QT_TRANSLATE_NOOP("Text", "Wood")},
                    {Pattern::Sand, "sand", QT_TRANSLATE_NOOP("Text", "Sand")},
                    {Pattern::Snow, "snow", QT_TRANSLATE_NOOP("Text", "Snow")},
                    {Pattern::Water, "water", QT_TRANSLATE_NOOP("Text", "Water")},
                    {Pattern::Lava, "lava", QT_TRANSLATE_NOOP("Text", "Lava")},
                    {Pattern::Ice, "ice", QT_TRANSLATE_NOOP("Text", "Ice")},
                    {Pattern::Plaster, "plaster", QT_TRANSLATE_NOOP("Text", "Plaster")},
                    {Pattern::Shingles, "shingles", QT_TRANSLATE_NOOP("Text", "Roof tiles")},
                    {Pattern::Thatch, "thatch", QT_TRANSLATE_NOOP("Text", "Thatch")},
                    {Pattern::Window, "window", QT_TRANSLATE_NOOP("Text", "Glass window")}})
            .onlyFor(Audience::Scene)
            .row({here, QT_TRANSLATE_NOOP("Text", "Pattern")})
            .shownIf(isThere),
        M("top", &Material::top).nullable().onlyFor(Audience::Scene),
        M("side", &Material::side).nullable().onlyFor(Audience::Scene),
        M("slope", &Material::slope)
            .row({Section::Body, QT_TRANSLATE_NOOP("Text", "Slope: needs no jump")})
            .shownIf(isThere),
        M("roof", &Material::roof)
            .row({Section::Body, QT_TRANSLATE_NOOP("Text", "Roof: its eaves slope too")})
            .shownIf([](const Material& material) { return material.slope && !material.hole; }),
        M("liquid", &Material::liquid)
            .row({Section::Body, QT_TRANSLATE_NOOP("Text", "Liquid: holds nobody up")})
            .shownIf(isThere),
        M("opacity", &Material::opacity)
            .range(0, 1)
            .onlyFor(Audience::Scene)
            .row({Section::Body, QT_TRANSLATE_NOOP("Text", "Opacity")})
            .shownIf([](const Material& material) { return material.liquid && !material.hole; }),
        M("hole", &Material::hole).row({Section::Body, QT_TRANSLATE_NOOP("Text", "Hole: nothing is there")}),
        M("grip", &Material::grip)
            .range(0, 1000)
            .row({Section::Body, QT_TRANSLATE_NOOP("Text", "Grip"), ShownAs::Percent})
            .shownIf(isThere),
        M("events", &Material::events).checkedBy(schema::events).onlyFor(Audience::Rules),
    };
}
TSUMIKI_RECORD(Material)

template<> description::Members<Tileset> description::membersOf()
{
    using M = Member<Tileset>;
    return {
        M("sprite", &Tileset::sprite).required().spelledOut().names(Named::Sprite),
        M("first", &Tileset::first).range(1, core::kFlipAcross - 1).spelledOut(),
    };
}
TSUMIKI_RECORD(Tileset)

template<> description::Members<TileLayer> description::membersOf()
{
    using M = Member<TileLayer>;
    return {M("name", &TileLayer::name).spelledOut(), M("tilesets", &TileLayer::tilesets),
            M("above", &TileLayer::above)};
}
TSUMIKI_RECORD(TileLayer)

const Tileset* TileLayer::tilesetOf(int tile) const
{
    const Tileset* found = nullptr;
    for (const Tileset& each : tilesets) {
        if (each.first <= tile && (!found || each.first > found->first))
            found = &each;
    }
    return found;
}

bool TileLayer::operator==(const TileLayer& other) const
{
    const auto written = [](const TileLayer& layer) {
        Json json = toJson(layer);
        json.erase("cells");
        return json;
    };
    return written(*this) == written(other);
}

} // namespace tsumiki
