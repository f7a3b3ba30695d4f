#include "project/compile/SolidForms.h"

#include "common/SizeLimits.h"
#include "media/ModelShape.h"
#include "media/Voxels.h"
#include "project/model/Sprite.h"
#include "project/storage/FileSource.h"

#include <QCache>

#include <cmath>
#include <mutex>

namespace tsumiki {
namespace {

using Extent = ModelShape::Point;

core::Vec3 wholeSides(const Extent& sides)
{
    const auto whole
        = [](double side) { return static_cast<int>(std::lround(std::clamp(side, 2.0, 1000.0 * core::kBlock))); };
    return {whole(sides[0]), whole(sides[1]), whole(sides[2])};
}

Extent bodyOf(const Kind& kind)
{
    const double width = 2.0 * kind.radius;
    const double height = kind.isWalker() ? kind.height.value_or(core::Kind().height)
        : kind.isRigid()                  ? kind.height.value_or(0)
                                          : 0;
    return {width, height > 0 ? height : width, width};
}

Extent sizeFor(const Appearance& drawn, const Extent& body)
{
    if (drawn.size.is_array())
        return drawn.size.get<Extent>();
    const double stretch = drawn.size.is_number() && body[1] > 0 ? drawn.size.get<double>() / body[1] : 1;
    return {body[0] * stretch, body[1] * stretch, body[2] * stretch};
}

/// Every load of the rules asks for these again.
template<typename Value, typename Make> Value remembered(std::size_t key, Make make)
{
    static std::mutex mutex;
    static QCache<std::size_t, Value> known(limits::kLargeAssetFiles);
    const std::scoped_lock lock(mutex);
    if (!known.contains(key))
        known.insert(key, new Value(make()));
    return *known.object(key);
}

/// Stands for the model as it is drawn, where there is one. A model that is read on demand is not read again for it.
std::optional<std::size_t> modelKeyOf(const Project& project, const Appearance& drawn)
{
    const auto file = drawn.sprite.isEmpty() ? project.files.find(kAssetFolder + drawn.model) : project.files.end();
    if (file == project.files.end())
        return std::nullopt;
    const std::size_t hash = project.source ? project.source->hashOf(file->first) : qHash(file->second);
    return hash == qHash(QByteArray()) ? std::nullopt : std::optional(qHashMulti(0, hash, drawn.turn, drawn.hide));
}

ModelShape modelShapeOf(const Project& project, const Appearance& drawn)
{
    return ModelShape(project.file(kAssetFolder + drawn.model).value_or(QByteArray()), drawn.turn, drawn.hide);
}

QSizeF shownSizeOf(const Sprite& sprite)
{
    QSize size = sprite.frames.empty() || !sprite.clips.empty() ? QSize(1, 1) : sprite.frames.front().wholeSize();
    for (const Clip& clip : sprite.clips) {
        for (const auto& [direction, track] : clip.tracks) {
            for (const ClipStep& step : track.steps)
                size = size.expandedTo(sprite.frames.at(step.frame).wholeSize());
        }
    }
    return size;
}

} // namespace

Appearance defaultAppearanceOf(const Project& project, const Kind& kind)
{
    const LookSlot slot = project.settings.meta.looks.value(kind.appearance.look);
    Json worn = toJson(kind.appearance);
    for (const LookOption& option : slot.options) {
        if (option.id == slot.defaultValue.value_or(slot.options.front().id))
            worn.update(toJson(option.appearance));
    }
    return fromJson<Appearance>(worn);
}

core::Vec3 drawnSizeOf(const Project& project, const Kind& kind)
{
    const Appearance drawn = defaultAppearanceOf(project, kind);
    Extent body = bodyOf(kind);
    if (const std::optional<std::size_t> model = modelKeyOf(project, drawn)) {
        const auto extent = remembered<Extent>(*model, [&] { return modelShapeOf(project, drawn).extent(); });
        const double measure = kind.isWalker() ? extent[1] : *std::max_element(extent.begin(), extent.end());
        body[1] = kind.isWalker() ? body[1] : body[0];
        const double scale = sizeFor(drawn, body)[1] / measure;
        return wholeSides(measure > 0 ? Extent{extent[0] * scale, extent[1] * scale, extent[2] * scale} : body);
    }
    if (const Result<Sprite> sprite = readSprite(project.file(spritePath(drawn.sprite)).value_or(QByteArray()))) {
        const QSizeF pixels = shownSizeOf(*sprite);
        const double height
            = sizeFor(drawn, body)[1] * (kind.isWalker() ? 1 : std::min(pixels.height() / pixels.width(), 1.0));
        const double width = height * pixels.width() / pixels.height();
        return wholeSides({width, height, width});
    }
    Extent size = sizeFor(drawn, body);
    size[1] = drawn.shape == Appearance::Shape::Plane ? 0 : size[1];
    return wholeSides(size);
}

core::Form formOf(const Project& project, const Kind& kind)
{
    if (!kind.isSolid())
        return {};
    const Appearance drawn = kind.solid == "shape" ? defaultAppearanceOf(project, kind) : Appearance();
    const std::optional<std::size_t> model = modelKeyOf(project, drawn);
    if (model && !kind.isWalker()) {
        const core::Vec3 size = drawnSizeOf(project, kind);
        auto form = remembered<core::Form>(qHashMulti(0, *model, size.x, size.y, size.z), [&] {
            return core::Form(boxesOfShape(modelShapeOf(project, drawn), size));
        });
        if (!form.boxes.empty())
            return form;
    }
    const bool isItsBody = kind.isWalker() || (kind.isRigid() && !kind.box.is_array());
    const core::Vec3 size = isItsBody ? wholeSides(bodyOf(kind))
        : kind.box.is_array()         ? wholeSides(kind.box.get<Extent>())
                                      : drawnSizeOf(project, kind);
    // The same on both sides, so that turning round takes no more room.
    return core::Form(std::vector{core::Box{{-size.x / 2, 0, -size.z / 2}, {size.x / 2, size.y, size.z / 2}}});
}

} // namespace tsumiki
