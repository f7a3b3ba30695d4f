#pragma once

#include "importers/levels/Levels.h"

namespace tsumiki {

/// Different pictures, gathered for one sheet.
class PictureSheet {
public:
    /// The number of its frame. Equal pictures share one, unless their `variant`s differ.
    int add(const QImage& picture, const QByteArray& variant = {});
    int count() const { return static_cast<int>(m_pictures.size()); }

    /// Where each frame lies. Pictures of one size make a grid.
    std::vector<QRect> areas() const;
    QSize size() const;
    QImage image() const;

private:
    QList<QImage> m_pictures;
    QHash<QByteArray, int> m_numbers;
};

/// The same for figures that look and move the same.
QString checksumOf(const Figure& figure);

} // namespace tsumiki
