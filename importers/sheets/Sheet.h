#pragma once

#include "project/model/Sprite.h"

#include <QImage>

namespace tsumiki {

/// That of every tileset of RPG Maker 2000 and 2003.
inline constexpr QSize kChipsetSize{480, 256};

/// A sprite sheet, and which of its pixels show.
class Sheet {
public:
    Sheet() = default;
    Sheet(const QImage& image, std::optional<Rgb> colourKey);

    QSize size() const { return m_image.size(); }
    /// ARGB32, with the colour key made transparent.
    const QImage& image() const { return m_image; }
    std::optional<Rgb> colourKey() const { return m_colourKey; }
    /// 1 for each pixel of a row that shows, else 0.
    const quint8* mask(int y) const { return &m_mask[static_cast<std::size_t>(y) * m_image.width()]; }

    /// The cells that show anything, row by row.
    Result<std::vector<SpriteFrame>> framesOf(const SheetGrid& grid) const;
    /// A frame as it is drawn: upright, and untrimmed.
    QImage pictureOf(const SpriteFrame& frame) const;

    /// The pixels that show and lie in no frame.
    struct Leftovers {
        qint64 count = 0;
        /// As large as the sheet, with index 1 at each of them.
        QImage marks;
    };
    Leftovers leftovers(const std::vector<SpriteFrame>& frames) const;

private:
    QImage m_image;
    std::optional<Rgb> m_colourKey;
    std::vector<quint8> m_mask;
};

/// The background of a sheet that has no transparency, if it has one.
std::optional<Rgb> guessColourKey(const QImage& image);

} // namespace tsumiki
