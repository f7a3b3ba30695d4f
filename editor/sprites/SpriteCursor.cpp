#include "editor/sprites/SpriteCursor.h"

#include "editor/edits/SpriteEdits.h"
#include "editor/library/Library.h"
#include "importers/sheets/Slicing.h"

#include <QtConcurrent>

namespace tsumiki {

SpriteCursor::SpriteCursor(Document& document) : m_document(document)
{
    connect(&document, &Document::opened, this, [this] { showSprite({}); });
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

void SpriteCursor::showClip(int index, Direction direction)
{
    m_clip = std::clamp<int>(index, 0, std::max<int>(m_sprite ? std::ssize(m_sprite->clips) - 1 : 0, 0));
    m_direction = clip() && direction % (8 / clip()->directionCount()) != 0 ? kDown : direction;
    Q_EMIT changed();
}

void SpriteCursor::chooseFrame(int frame)
{
    m_frame = frame;
    Q_EMIT changed();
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
    if (!sprites.contains(m_name))
        m_name = sprites.empty() ? QString() : sprites.begin()->first;
    m_sprite = m_name.isEmpty() ? std::nullopt : std::optional(readSprite(sprites.at(m_name)).value_or(Sprite()));
    if (!m_sprite || m_frame >= std::ssize(m_sprite->frames))
        m_frame = -1;

    const Loaded wanted{m_sprite ? project.file(kAssetFolder + m_sprite->image).value_or(QByteArray()) : QByteArray(),
                        m_sprite ? m_sprite->colourKey : std::nullopt};
    if (!m_isLoading && (wanted.bytes != m_loaded.bytes || wanted.colourKey != m_loaded.colourKey)) {
        m_isLoading = true;
        m_work.setFuture(QtConcurrent::run([loaded = wanted]() mutable {
            loaded.image = decodeSheet(loaded.bytes).value_or(QImage());
            loaded.sheet = Sheet(loaded.image, loaded.colourKey);
            loaded.readings = readingsOf(loaded.sheet);
            return loaded;
        }));
    }
    showClip(m_clip, m_direction);
}

} // namespace tsumiki
