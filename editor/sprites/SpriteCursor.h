#pragma once

#include "editor/edits/PixelTools.h"
#include "importers/sheets/Readings.h"

#include <QFutureWatcher>

namespace tsumiki {

/// Which sprite is being edited, with its sheet, and which of its clips, directions and frames. The parts of the
/// Sprites panel share one.
class SpriteCursor : public QObject {
    Q_OBJECT

public:
    explicit SpriteCursor(Document& document);

    Document& document() const { return m_document; }
    const QString& name() const { return m_name; }
    void showSprite(const QString& name);

    /// While it is drawn, there is always a `frame`, and `sheet` and `readings` are not kept up.
    bool isDrawing() const { return m_isDrawing; }
    void setDrawing(bool isDrawing);
    PixelCanvas& canvas() { return m_canvas; }
    const PixelCanvas& canvas() const { return m_canvas; }
    PixelTools& tools() { return m_tools; }
    const PixelTools& tools() const { return m_tools; }

    /// Null with no sprite, and until its sheet has been read for slicing.
    const Sprite* sprite() const { return m_sprite && (m_isDrawing || !m_isLoading) ? &*m_sprite : nullptr; }
    /// The sheet as its file has it.
    const QImage& image() const { return m_isDrawing ? m_canvas.image() : m_loaded.image; }
    /// As it is drawn. Null where there is no such frame.
    QImage pictureOf(int frame) const;
    const Sheet& sheet() const { return m_loaded.sheet; }
    const std::vector<Reading>& readings() const { return m_loaded.readings; }

    /// The sprite's frames, and those of any other that is cut from the same sheet, be it a ready-made one.
    std::vector<SpriteFrame> framesOnSheet() const;

    const Clip* clip() const;
    int clipIndex() const { return m_clip; }
    Direction direction() const { return m_direction; }
    /// Those of that clip and direction. None without an image.
    std::vector<ClipStep> steps() const;
    void showClip(int index, Direction direction);
    /// The frame that was clicked last, or -1.
    int frame() const { return m_frame; }
    void chooseFrame(int frame);
    /// Also goes to a clip and a direction that show it, if the present ones do not.
    void drawFrame(int frame);

    /// Each is one undo step. One that fails changes nothing, and is announced as `refused`.
    void edit(const QString& undoText, const std::function<Result<>(Sprite&)>& change, int gesture = 0);
    /// These make the clips the user's own, which a new cut then leaves alone.
    void editClips(const QString& undoText, const std::function<void(std::vector<Clip>&)>& change, int gesture = 0);
    void editSteps(const QString& undoText, const std::function<void(std::vector<ClipStep>&)>& change, int gesture = 0);
    /// Gives the direction the row or the column that `frame` is in, and goes on to the next direction.
    void takeLine(int frame, Qt::Orientation way);
    void cutBy(const SheetGrid& grid, int gesture);
    void setColourKey(std::optional<Rgb> key);

Q_SIGNALS:
    void changed();
    void refused(const QString& reason);

private:
    struct Loaded {
        QByteArray bytes;
        std::optional<Rgb> colourKey;
        QImage image = {};
        Sheet sheet = {};
        std::vector<Reading> readings = {};
    };

    void reload();
    void loadSheet();
    bool stepsShow(int frame) const;
    void showWalk();
    void announce();

    Document& m_document;
    PixelCanvas m_canvas;
    PixelTools m_tools{m_canvas};
    bool m_isDrawing = false;
    QString m_name;
    QByteArray m_file;
    std::optional<Sprite> m_sprite;
    Loaded m_loaded;
    QFutureWatcher<Loaded> m_work;
    bool m_isLoading = false;
    int m_clip = 0;
    Direction m_direction = kDown;
    int m_frame = -1;
};

} // namespace tsumiki
