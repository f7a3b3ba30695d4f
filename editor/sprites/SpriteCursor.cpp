#include "editor/sprites/SpriteCursor.h"

#include "editor/edits/NewSheets.h"
#include "editor/edits/SpriteEdits.h"
#include "editor/library/Library.h"
#include "importers/sheets/Slicing.h"
#include "project/compile/SolidForms.h"

#include <QtConcurrent>

namespace tsumiki {

SpriteCursor::SpriteCursor(Document& document) : m_document(document), m_canvas(document)
{
    connect(&document, &Document::opened, this, [this] {
        m_isDrawing = false;
        showSprite({});
    });
    connect(&m_canvas, &PixelCanvas::replaced, this, &SpriteCursor::changed);
    connect(&document, &Document::otherFilesChanged, this, &SpriteCursor::reload);
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        m_loaded = m_work.result();
        m_isLoading = false;
        reload();
    });
}

void SpriteCursor::showSprite(const QString& name)
{
    m_name = name;
    m_clip = 0;
    m_frame = -1;
    reload();
    showWalk();
}

void SpriteCursor::setDrawing(bool isDrawing)
{
    if (std::exchange(m_isDrawing, isDrawing) == isDrawing)
        return;
    const int clicked = m_frame;
    reload();
    showWalk();
    if (isDrawing && clicked >= 0)
        drawFrame(clicked);
}

QImage SpriteCursor::pictureOf(int frame) const
{
    const bool isThere = sprite() && frame >= 0 && frame < std::ssize(m_sprite->frames) && !image().isNull();
    return isThere ? pictureOfFrame(image(), m_sprite->frames[frame], m_sprite->colourKey) : QImage();
}

std::vector<SpriteFrame> SpriteCursor::framesOnSheet() const
{
    std::vector<SpriteFrame> frames = m_sprite->frames;
    for (const Project* project : {&m_document.project(), &library()}) {
        for (const auto& [name, bytes] : project->sprites()) {
            const Result<Sprite> other = name == m_name ? failure({}) : readSprite(bytes);
            if (other && project->file(kAssetFolder + other->image) == m_loaded.bytes)
                frames.insert(frames.end(), other->frames.begin(), other->frames.end());
        }
    }
    return frames;
}

const Clip* SpriteCursor::clip() const
{
    return sprite() && m_clip < std::ssize(m_sprite->clips) ? &m_sprite->clips[m_clip] : nullptr;
}

std::vector<ClipStep> SpriteCursor::steps() const
{
    return clip() && !image().isNull() ? clip()->stepsOf(m_direction) : std::vector<ClipStep>();
}

void SpriteCursor::showClip(int index, Direction direction)
{
    const std::pair before(m_clip, m_direction);
    m_clip = std::clamp<int>(index, 0, std::max<int>(m_sprite ? std::ssize(m_sprite->clips) - 1 : 0, 0));
    m_direction = clip() && direction % (8 / clip()->directionCount()) != 0 ? kDown : direction;
    const bool hasLeftFrame = before != std::pair(m_clip, m_direction) && !stepsShow(m_frame);
    if (m_isDrawing && m_sprite && !m_sprite->frames.empty() && (m_frame < 0 || hasLeftFrame)) {
        const std::vector<ClipStep> played = clip() ? clip()->stepsOf(m_direction) : std::vector<ClipStep>();
        m_frame = played.empty() ? std::max(m_frame, 0) : played.front().frame;
    }
    announce();
}

void SpriteCursor::chooseFrame(int frame)
{
    m_frame = frame;
    announce();
}

void SpriteCursor::drawFrame(int frame)
{
    if (!m_sprite || frame < 0 || frame >= std::ssize(m_sprite->frames))
        return;
    const auto count = static_cast<int>(m_sprite->clips.size());
    for (int tried = 0, first = m_clip; tried < count && !stepsShow(frame); ++tried) {
        const int index = (first + tried) % count;
        for (const auto& [direction, track] : m_sprite->clips[index].tracks) {
            if (std::ranges::count(track.steps, frame, &ClipStep::frame) > 0)
                std::tie(m_clip, m_direction) = std::pair(index, direction);
        }
    }
    chooseFrame(frame);
}

void SpriteCursor::edit(const QString& undoText, const std::function<Result<>(Sprite&)>& change, int gesture)
{
    if (!sprite())
        return;
    Sprite edited = *m_sprite;
    if (const Result<> result = change(edited); !result) {
        Q_EMIT changed();
        Q_EMIT refused(result.error());
    } else if (edited != *m_sprite) {
        putSprite(m_document, m_name, edited, undoText, gesture);
    }
}

void SpriteCursor::editClips(const QString& undoText, const std::function<void(std::vector<Clip>&)>& change,
                             int gesture)
{
    const auto changeClips = [&](Sprite& sprite) {
        change(sprite.clips);
        sprite.preset.clear();
        return Result<>();
    };
    edit(undoText, changeClips, gesture);
}

void SpriteCursor::editSteps(const QString& undoText, const std::function<void(std::vector<ClipStep>&)>& change,
                             int gesture)
{
    const auto changeSteps = [&](std::vector<Clip>& clips) {
        if (clips.empty())
            clips.push_back({"idle"});
        // A mirror shows another direction's steps, so those are the ones to change.
        std::map<Direction, Track>& tracks = clips[m_clip].tracks;
        change(tracks[tracks[m_direction].mirrorOf.value_or(m_direction)].steps);
    };
    editClips(undoText, changeSteps, gesture);
}

void SpriteCursor::takeLine(int frame, Qt::Orientation way)
{
    if (!sprite())
        return;
    const std::vector<SpriteFrame>& frames = sprite()->frames;
    const QPoint through = frames.at(frame).area.center();
    std::multimap<int, int> line;
    for (int each = 0; each < std::ssize(frames); ++each) {
        const QRect area = frames[each].area;
        if (area.contains(way == Qt::Horizontal ? QPoint(area.x(), through.y()) : QPoint(through.x(), area.y())))
            line.emplace(way == Qt::Horizontal ? area.x() : area.y(), each);
    }
    int directions = 4;
    editClips(tr("Set a direction"), [&](std::vector<Clip>& clips) {
        if (clips.empty())
            clips.push_back({"walk"});
        Clip& edited = clips[m_clip];
        edited.setDirectionCount(directions = std::max(edited.directionCount(), directions));
        Track& track = edited.tracks[m_direction] = {};
        for (const auto& [place, each] : line)
            track.steps.push_back({each});
    });
    showClip(m_clip, static_cast<Direction>((m_direction + 8 / directions) % 8));
}

void SpriteCursor::cutBy(const SheetGrid& grid, int gesture)
{
    edit(
        tr("Slice"), [&](Sprite& sprite) { return recut(sprite, sheet(), grid); }, gesture);
}

void SpriteCursor::setColourKey(std::optional<Rgb> key)
{
    edit(tr("Change the colour key"), [&](Sprite& sprite) {
        sprite.colourKey = key;
        // Other cells may be empty now. A grid that no longer fits its image is left for Problems to report.
        if (sprite.grid)
            static_cast<void>(recut(sprite, Sheet(image(), key), *sprite.grid));
        return Result<>();
    });
}

void SpriteCursor::reload()
{
    const Project& project = m_document.project();
    const FileSet sprites = project.sprites();
    if (!sprites.contains(m_name)) {
        const QString players
            = defaultAppearanceOf(project, project.settings.kinds.value(playerKindOf(project))).sprite;
        m_name = sprites.contains(players) ? players : sprites.empty() ? QString() : sprites.begin()->first;
        m_frame = -1;
    }
    if (m_name.isEmpty())
        m_sprite.reset();
    else if (std::exchange(m_file, sprites.at(m_name)) != sprites.at(m_name) || !m_sprite)
        m_sprite = readSprite(m_file).value_or(Sprite());
    if (!m_sprite || m_frame >= std::ssize(m_sprite->frames))
        m_frame = -1;
    if (!m_isDrawing)
        loadSheet();
    m_canvas.open(m_isDrawing && m_sprite ? m_sprite->image : QString());
    showClip(m_clip, m_direction);
}

void SpriteCursor::loadSheet()
{
    const Loaded wanted{m_sprite ? m_document.project().file(kAssetFolder + m_sprite->image).value_or(QByteArray())
                                 : QByteArray(),
                        m_sprite ? m_sprite->colourKey : std::nullopt};
    if (m_isLoading || (wanted.bytes == m_loaded.bytes && wanted.colourKey == m_loaded.colourKey))
        return;
    m_isLoading = true;
    m_work.setFuture(QtConcurrent::run([loaded = wanted]() mutable {
        loaded.image = decodeSheet(loaded.bytes).value_or(QImage());
        loaded.sheet = Sheet(loaded.image, loaded.colourKey);
        loaded.readings = readingsOf(loaded.sheet);
        return loaded;
    }));
}

bool SpriteCursor::stepsShow(int frame) const
{
    return clip() && std::ranges::count(clip()->stepsOf(m_direction), frame, &ClipStep::frame) > 0;
}

/// So that the walk plays beside whatever is drawn.
void SpriteCursor::showWalk()
{
    if (!m_isDrawing || !m_sprite || m_clip != 0)
        return;
    if (const auto walk = std::ranges::find(m_sprite->clips, QString("walk"), &Clip::name);
        walk != m_sprite->clips.end())
        showClip(static_cast<int>(walk - m_sprite->clips.begin()), m_direction);
}

void SpriteCursor::announce()
{
    if (m_isDrawing && m_frame >= 0)
        m_tools.setFrame(m_sprite->frames[m_frame], m_sprite->colourKey);
    else
        m_tools.setFrame({}, {});
    Q_EMIT changed();
}

} // namespace tsumiki
