#pragma once

#include "editor/edits/SheetEdits.h"

namespace tsumiki {

/// The commonest colours of an ARGB32 image, greys first and the rest by hue.
QList<QRgb> paletteOf(const QImage& image);

/// A sprite's pixels with some of their colours swapped for others.
class Recolouring {
public:
    /// `image` is its sheet, as ARGB32. With `joinsShades`, a colour takes its lighter and darker shades along.
    Recolouring(Sprite sprite, QImage image, bool joinsShades);

    /// Those that can be swapped, the most striking first.
    const QList<QRgb>& colours() const { return m_colours; }
    /// The place in `colours` of the one that this goes with, or -1.
    int indexOf(QRgb colour) const;
    QRgb replacementOf(int index) const { return m_replacements[index]; }
    void replace(int index, QRgb colour) { m_replacements[index] = colour | ~RGB_MASK; }
    bool changesAnything() const { return m_replacements != m_colours; }

    QImage appliedTo(QImage picture) const;
    /// The whole sheet, of which only the sprite's own frames have changed.
    SheetFile inPlace() const;
    /// Likewise, but with no more of a shared sheet than the sprite needs.
    SheetFile asCopy() const;

private:
    QRgb swapped(QRgb colour) const;
    QImage recolouredSheet() const;
    void recolour(QImage& target, const QImage& source, const QList<QRect>& areas) const;

    Sprite m_sprite;
    QImage m_image;
    bool m_joinsShades;
    QList<QRgb> m_colours;
    QList<QRgb> m_replacements;
};

} // namespace tsumiki
