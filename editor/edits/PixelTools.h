#pragma once

#include "editor/edits/PixelCanvas.h"
#include "project/model/Sprite.h"

namespace tsumiki {

/// What the mouse and the keys do to one frame of a canvas. Points are in the frame's own pixels, with the frame
/// upright, and nothing outside it is ever changed. Each stroke or command is one undo step.
class PixelTools : public QObject {
    Q_OBJECT

public:
    enum class Tool { Pencil, Eraser, Fill, Line, Eyedropper, Select };

    explicit PixelTools(PixelCanvas& canvas);

    /// Pixels of `colourKey` count as transparent, and erasing leaves that colour.
    void setFrame(const SpriteFrame& frame, std::optional<Rgb> colourKey);
    /// Empty where the frame does not lie inside the image.
    QRect bounds() const;
    QImage picture(const QRect& part) const;

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    QRgb colour() const { return m_colour; }
    void setColour(QRgb colour);
    bool isMirrored() const { return m_isMirrored; }
    /// Whether what is drawn on one side is drawn on the other too.
    void setMirrored(bool isMirrored);

    /// Whether a press there would begin to change pixels.
    bool changesPixelsAt(QPoint point) const;
    void press(QPoint point);
    void drag(QPoint point);
    void release();
    /// Takes back the stroke that is under way.
    void cancel();
    /// Takes the colour there, unless it is transparent.
    void pickColour(QPoint point);

    /// Empty with none. Once it has been moved, it may reach outside the frame.
    const QRect& selection() const { return m_selection.area; }
    void select(const QRect& area);

    /// These work on the selection, or else on the whole frame.
    QImage copy() const;
    void erase();
    void flip(Qt::Orientation way);
    void shift(QPoint by);
    /// It comes in selected, at `corner` if it fits there.
    void paste(const QImage& image, QPoint corner);

Q_SIGNALS:
    /// The pixels or the selection.
    void changed();
    void toolChanged();
    void colourChanged();
    void refused(const QString& reason);

private:
    struct Selection {
        QRect area = {};
        /// Null until it is moved or pasted. It then keeps its pixels and those that it covers, so that moving it on
        /// loses neither.
        QImage pixels = {};
        QImage covered = {};
    };
    struct Drag {
        QPoint start;
        QPoint last;
        /// The selection at the press, if that was inside it.
        std::optional<Selection> held;
    };

    bool isReady() const { return m_canvas.isReady() && !bounds().isEmpty(); }
    QPoint inSheet(QPoint point) const;
    QRgb pixelAt(QPoint point) const;
    void put(QPoint point, QRgb colour);
    QPoint mirrorOf(QPoint point) const { return {bounds().right() - point.x(), point.y()}; }
    void drawLine(QPoint from, QPoint to, QRgb colour);
    void flood(QPoint start);
    Selection lifted() const;
    void uncover(const Selection& selection);
    void putDown(const QImage& pixels, QPoint corner);
    void editSelection(const QString& undoText, const std::function<void(const Selection&)>& edit);
    void commit(const QString& undoText);

    PixelCanvas& m_canvas;
    SpriteFrame m_frame;
    std::optional<Rgb> m_colourKey;
    Tool m_tool = Tool::Pencil;
    QRgb m_colour = qRgb(0x26, 0x1c, 0x30);
    bool m_isMirrored = false;
    Selection m_selection;
    std::optional<Drag> m_drag;
};

} // namespace tsumiki
