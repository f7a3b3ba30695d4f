#include "graphics/scenery/Scenery.h"

#include "common/JsonText.h"
#include "graphics/scenery/Autotiles.h"
#include "graphics/scenery/Patterns.h"
#include "project/compile/Blueprints.h"

#include <QPainter>

#include <deque>
#include <mutex>
#include <numeric>

namespace tsumiki {
namespace {

using patterns::Face;

constexpr Rgb kPlainMaterial = 0x999999;
/// Of a set or an animation.
constexpr std::size_t kMostFrames = 32;

QImage dotOf(const QColor& colour)
{
    QImage dot(1, 1, QImage::Format_ARGB32);
    dot.fill(colour);
    return dot;
}

/// That of a tileset's frame, where it has a clip for it. A picture's frames all last as long, so a longer step is
/// several of them.
std::optional<FacePicture> animationOf(const SpritePixels& pixels, int frame, QSize size)
{
    const std::vector<Clip>& clips = pixels.sprite.clips;
    const auto clip = clips.empty() ? clips.end() : std::ranges::find(clips, tileClipName(frame), &Clip::name);
    std::vector<ClipStep> steps = clip == clips.end() ? std::vector<ClipStep>() : clip->stepsOf(kDown);
    if (steps.empty())
        return std::nullopt;
    for (qsizetype back = clip->mode == Clip::Mode::PingPong ? std::ssize(steps) - 2 : 0; back > 0; --back)
        steps.push_back(steps[back]);
    qint64 length = 0;
    qint64 each = 0;
    for (const ClipStep& step : steps) {
        length += step.milliseconds;
        each = std::gcd(each, step.milliseconds);
    }
    // They lie side by side in the atlas.
    const qint64 most = std::clamp(2048 / size.width(), 2, 128);
    const qint64 count = std::clamp<qint64>(length / std::max<qint64>(each, 1), 1, most);
    FacePicture picture{{}, static_cast<int>(std::max<qint64>((length + count / 2) / count, 1))};
    qint64 end = 0;
    for (const ClipStep& step : steps) {
        const QImage shown = pixels.frame(step.frame).copy({QPoint(), size});
        for (end += step.milliseconds; picture.frames.size() * length < end * count;)
            picture.frames << shown;
    }
    return picture.frames.isEmpty() || picture.frames.contains(QImage()) ? std::nullopt : std::optional(picture);
}

class SceneryMaker {
public:
    explicit SceneryMaker(const Project& project) : m_project(project), m_tilesets(project) {}

    Scenery make(const Map& map, const std::vector<Material>& materials)
    {
        FacePicture levels{{}, FacePicture::kByLevel};
        for (int level = 0; level <= core::kMaxHeight; ++level)
            levels.frames << dotOf(map.colours().of(level));
        add(levels);
        core::FacePictures& facePictures = m_scenery.facePictures;
        facePictures.shadesCorners = m_project.settings.meta.polish;
        facePictures.substances = substancesOf(m_project.settings);
        for (const Material& material : materials)
            facePictures.materials.push_back(facesOf(material));
        for (const TileLayer& layer : map.tiles())
            facePictures.sheets.push_back(sheetOf(layer));
        m_scenery.atlas = TileAtlas(m_scenery.pictures);
        return std::move(m_scenery);
    }

private:
    int add(FacePicture picture)
    {
        m_scenery.pictures.push_back(std::move(picture));
        return static_cast<int>(m_scenery.pictures.size()) - 1;
    }

    /// With no frame where the tileset lacks them all.
    FacePicture pictureOf(const Tile& tile, int mask)
    {
        const SpritePixels& pixels = m_tilesets[tile.sprite];
        FacePicture picture{{}, tile.milliseconds};
        for (const int frame : tile.allFrames()) {
            if (picture.frames.size() == kMostFrames || pixels.frame(frame).isNull())
                continue;
            picture.frames << (tile.autotile == Tile::Autotile::None
                                   ? pixels.frame(frame)
                                   : autotileFor(mask, tile.autotile, pixels.sheet,
                                                 pixels.sprite.frames[frame].area & pixels.sheet.rect()));
        }
        return picture;
    }

    FacePicture pictureOf(const Material& material, const QColor& colour, Face face, int mask)
    {
        // A material that has only a top wears that all round.
        const bool hasOnlyTop = !material.side && !material.color && material.pattern == Material::Pattern::None;
        if (const std::optional<Tile>& tile = face == Face::Top || hasOnlyTop ? material.top : material.side) {
            if (FacePicture picture = pictureOf(*tile, mask); !picture.frames.isEmpty())
                return picture;
        }
        if (material.pattern == Material::Pattern::None)
            return {{dotOf(colour)}};
        const bool isBed = material.liquid && face == Face::Under;
        return {patterns::framesOf(material.pattern, colour, face, mask),
                isBed ? 0 : patterns::millisecondsOf(material.pattern)};
    }

    int addFace(const Material& material, Face face, int mask = kJoinsAll)
    {
        const QColor colour(material.color ? colourFrom(*material.color) : kPlainMaterial);
        FacePicture picture = pictureOf(material, colour, face, mask);
        // The colour shows where a tile is transparent.
        for (QImage& frame : picture.frames) {
            QImage filled(picture.frames.front().size(), QImage::Format_ARGB32_Premultiplied);
            filled.fill(colour);
            QPainter painter(&filled);
            painter.drawImage(filled.rect(), frame);
            if (material.liquid && face != Face::Under) {
                painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
                painter.fillRect(filled.rect(), QColor(0, 0, 0, qRound(255 * material.opacity)));
            }
            painter.end();
            frame = filled;
        }
        return add(std::move(picture));
    }

    core::MaterialFaces facesOf(const Material& material)
    {
        core::MaterialFaces coat{
            {addFace(material, Face::Top)}, addFace(material, Face::Side), addFace(material, Face::Under)};
        if (m_scenery.pictures[coat.side].frames == m_scenery.pictures[coat.under].frames) {
            m_scenery.pictures.pop_back();
            coat.under = coat.side;
        }
        if (material.top ? material.top->autotile == Tile::Autotile::None : !patterns::hasRim(material.pattern))
            return coat;
        coat.tops.resize(kJoinsAll + 1, coat.tops.front());
        for (int mask = 0; mask < kJoinsAll; ++mask)
            coat.tops[mask] = plainMask(mask) == mask ? addFace(material, Face::Top, mask) : coat.tops[plainMask(mask)];
        return coat;
    }

    core::TileSheet sheetOf(const TileLayer& layer)
    {
        core::TileSheet sheet{{}, layer.above};
        for (const Tileset& tileset : layer.tilesets) {
            const SpritePixels& pixels = m_tilesets[tileset.sprite];
            const int end = std::min(tileset.first + pixels.frameCount(), core::kFlipAcross);
            sheet.pictures.resize(std::max<std::size_t>(sheet.pictures.size(), end));
            for (int tile = tileset.first; tile < end && layer.tilesetOf(tile) == &tileset; ++tile) {
                int& picture = m_tilePictures[{tileset.sprite, tile - tileset.first}];
                if (const QImage frame = picture == 0 ? pixels.frame(tile - tileset.first) : QImage(); !frame.isNull())
                    picture
                        = add(animationOf(pixels, tile - tileset.first, frame.size()).value_or(FacePicture{{frame}}));
                sheet.pictures[tile] = picture;
            }
        }
        return sheet;
    }

    const Project& m_project;
    Tilesets m_tilesets;
    Scenery m_scenery;
    /// By sprite and frame.
    std::map<std::pair<QString, int>, int> m_tilePictures;
};

/// All that a map's scenery is made from.
std::pair<Json, QByteArrayList> sourcesOf(const Project& project, const Map& map,
                                          const std::vector<Material>& materials)
{
    Json described{map.colours().ground, map.colours().levels, project.settings.meta.polish};
    QStringList sprites;
    for (const Material& material : materials) {
        described.push_back(toJson(material));
        sprites << material.top.value_or(Tile()).sprite << material.side.value_or(Tile()).sprite;
    }
    for (const TileLayer& layer : map.tiles()) {
        described.push_back(toJson(layer));
        for (const Tileset& tileset : layer.tilesets)
            sprites << tileset.sprite;
    }
    sprites.removeDuplicates();
    QByteArrayList files;
    for (const QString& name : sprites) {
        files << project.file(spritePath(name)).value_or(QByteArray());
        files << project.file(kAssetFolder + parseJson(files.last()).value_or(Json::object()).value("image", QString()))
                     .value_or(QByteArray());
    }
    return {described, files};
}

} // namespace

QImage Scenery::tileOf(int layer, int tile) const
{
    const bool isThere
        = layer < std::ssize(facePictures.sheets) && tile < std::ssize(facePictures.sheets[layer].pictures);
    const int picture = isThere ? facePictures.sheets[layer].pictures[tile] : 0;
    return picture == 0 ? QImage() : pictures[picture].frames.front();
}

std::shared_ptr<const Scenery> sceneryOf(const Project& project, const Map& map,
                                         const std::optional<std::set<int>>& materials)
{
    constexpr std::size_t mostKept = 4;
    static std::mutex mutex;
    static std::deque<std::pair<std::pair<Json, QByteArrayList>, std::shared_ptr<const Scenery>>> kept;

    std::vector<Material> drawn = project.settings.materials;
    for (int index = 0; materials && index < std::ssize(drawn); ++index) {
        if (!materials->contains(index))
            drawn[index].top = drawn[index].side = std::nullopt;
    }
    auto sources = sourcesOf(project, map, drawn);
    std::unique_lock lock(mutex);
    for (const auto& [itsSources, scenery] : kept) {
        if (itsSources == sources)
            return scenery;
    }
    // The window must not wait for a map that is only being prepared.
    lock.unlock();
    auto made = std::make_shared<const Scenery>(SceneryMaker(project).make(map, drawn));
    lock.lock();
    kept.emplace_front(std::move(sources), made);
    const auto older = kept.begin() + static_cast<std::ptrdiff_t>(std::min(kept.size(), mostKept));
    kept.erase(std::remove_if(older, kept.end(), [](const auto& each) { return each.second.use_count() == 1; }),
               kept.end());
    return made;
}

} // namespace tsumiki
