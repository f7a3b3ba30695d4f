#include "importers/levels/Pieces.h"

#include "common/SizeLimits.h"
#include "graphics/scenery/Tilesets.h"
#include "importers/check/ImageCheck.h"

#include <numeric>
#include <set>

namespace tsumiki {
namespace {

constexpr std::size_t kMostSteps = 64;

qint64 lengthOf(const TileAnimation& steps)
{
    return std::transform_reduce(steps.begin(), steps.end(), qint64{0}, std::plus(),
                                 std::mem_fn(&AnimationStep::milliseconds));
}

const ImagePart& partAt(const TileAnimation& steps, qint64 milliseconds)
{
    milliseconds %= lengthOf(steps);
    return std::ranges::find_if(steps,
                                [&](const AnimationStep& step) { return (milliseconds -= step.milliseconds) < 0; })
        ->part;
}

/// The times within `length` at which any of them changes, with 0. It stops soon after `kMostSteps`.
std::set<qint64> changesOf(const std::vector<const TileAnimation*>& animations, qint64 length)
{
    std::set<qint64> times{0};
    for (const TileAnimation* steps : animations) {
        qint64 time = 0;
        for (std::size_t step = 0; step <= kMostSteps && time < length; ++step) {
            times.insert(time);
            time += (*steps)[step % steps->size()].milliseconds;
        }
    }
    return times;
}

/// When each step of them all together begins, and then when the last one ends.
std::vector<int> stepsOf(const std::vector<const TileAnimation*>& animations)
{
    constexpr qint64 most = ClipStep::kLongestMilliseconds;
    qint64 longest = 1;
    qint64 common = 1;
    for (const TileAnimation* steps : animations) {
        const qint64 length = std::min(lengthOf(*steps), most);
        longest = std::max(longest, length);
        common = std::min(std::lcm(common, length), most);
    }
    // Where they take too long to fall into step again, the shorter ones start over with the longest.
    const qint64 length = changesOf(animations, common).size() <= kMostSteps ? common : longest;
    const std::set<qint64> changes = changesOf(animations, length);
    std::vector<int> times(changes.begin(), changes.end());
    if (times.size() > kMostSteps) {
        times.resize(kMostSteps);
        for (std::size_t step = 0; step < kMostSteps; ++step)
            times[step] = static_cast<int>(step * length / kMostSteps);
    }
    times.push_back(static_cast<int>(length));
    return times;
}

QList<int> keyOf(const Pile& pile)
{
    QList<int> key{pile.cell.width(), pile.cell.height(), static_cast<int>(pile.background.value_or(~0U)),
                   pile.blendsInside};
    for (const auto& [tile, mode] : pile.entries) {
        for (const QRect& area : {tile->part.source, tile->target.translated(-pile.cell.topLeft())})
            key << area.x() << area.y() << area.width() << area.height();
        key << tile->part.image << tile->flips << std::bit_cast<int>(tile->opacity) << tile->animation << mode;
    }
    return key;
}

bool isClear(const QImage& picture)
{
    const auto* first = reinterpret_cast<const QRgb*>(picture.constBits());
    return std::all_of(first, first + pixelsIn(picture.size()), [](QRgb pixel) { return qAlpha(pixel) == 0; });
}

} // namespace

std::optional<Pieces::Place> Pieces::add(const Pile& pile)
{
    const QList<int> key = keyOf(pile);
    if (const auto known = m_known.constFind(key); known != m_known.cend())
        return *known;
    const Figure figure = figureOf(pile);
    return m_known[key] = std::ranges::all_of(figure.frames, isClear) ? std::nullopt : std::optional(put(figure));
}

bool Pieces::isOverfull() const
{
    return m_pixelsKept > limits::kAssetPixels || m_pixelsDrawn > 32 * limits::kAssetPixels;
}

Figure Pieces::figureOf(const Pile& pile)
{
    std::vector<const TileAnimation*> animations;
    qint64 work = 0;
    for (const Pile::Entry& entry : pile.entries) {
        if (entry.tile->animation != PlacedTile::kStill)
            animations.push_back(&m_levels.animations[entry.tile->animation]);
        // Even the smallest takes as long as this many pixels.
        constexpr qint64 least = 1024;
        work += std::max(
            {least, pixelsIn(pile.cell.size()), entry.tile->flips == 0 ? 0 : pixelsIn(entry.tile->part.source.size())});
    }
    const std::vector<int> times = stepsOf(animations);
    Figure figure;
    for (std::size_t step = 0; step + 1 < times.size() && !isOverfull(); ++step) {
        m_pixelsDrawn += work;
        figure.frames << pictureOf(pile, times[step]);
        figure.milliseconds << times[step + 1] - times[step];
    }
    if (figure.frames.size() > 1 && figure.frames.count(figure.frames.front()) == figure.frames.size())
        figure.frames.resize(1);
    return figure;
}

QImage Pieces::pictureOf(const Pile& pile, int milliseconds) const
{
    QImage piece(pile.cell.size(), QImage::Format_ARGB32_Premultiplied);
    piece.fill(pile.background ? QColor(*pile.background) : Qt::transparent);
    for (const auto& [tile, mode] : pile.entries) {
        const ImagePart& part = tile->animation == PlacedTile::kStill
            ? tile->part
            : partAt(m_levels.animations[tile->animation], milliseconds);
        const QImage& image = m_levels.images[part.image].pixels;
        const QRect target = tile->target.translated(-pile.cell.topLeft());
        const QImage outline = pile.blendsInside && mode != QPainter::CompositionMode_SourceOver ? piece : QImage();
        if (!outline.isNull())
            piece = piece.convertedTo(QImage::Format_ARGB32)
                        .convertedTo(QImage::Format_RGB32)
                        .convertedTo(outline.format());
        QPainter painter(&piece);
        painter.setOpacity(tile->opacity);
        painter.setCompositionMode(mode);
        if (tile->flips == 0)
            painter.drawImage(target, image, part.source);
        else
            painter.drawImage(target, flippedAs(tile->flips, image.copy(part.source & image.rect())));
        painter.setOpacity(1);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.drawImage(0, 0, outline);
    }
    return piece;
}

Pieces::Place Pieces::put(const Figure& figure)
{
    const QSize tile = figure.frames.front().size();
    const qint64 room = std::min<qint64>(kMostOnPage, limits::kImagePixels / 2 / pixelsIn(tile));
    if (m_pages.empty() || m_pages.back().tile != tile || m_pages.back().sheet.count() + figure.frames.size() >= room
        || m_pages.back().clips.size() == limits::kSpriteClips)
        m_pages.push_back({tile});
    Page& page = m_pages.back();
    const int before = page.sheet.count();
    const bool moves = figure.frames.size() > 1;
    const int frame = page.sheet.add(figure.frames.front(), moves ? checksumOf(figure).toLatin1() : QByteArray());
    if (moves && frame == before) {
        Clip& clip = page.clips.emplace_back(Clip{tileClipName(frame)});
        for (qsizetype step = 0; step < figure.frames.size(); ++step)
            clip.tracks[kDown].steps.push_back(
                {step == 0 ? frame : page.sheet.add(figure.frames[step]), figure.milliseconds[step]});
    }
    m_pixelsKept += (page.sheet.count() - before) * pixelsIn(tile);
    return {static_cast<int>(m_pages.size()) - 1, frame};
}

} // namespace tsumiki
