#pragma once

#include <QImage>

namespace tsumiki {

/// What covers one face of a block.
struct FacePicture {
    /// In place of `milliseconds`: it has a frame for each level.
    static constexpr int kByLevel = -1;

    /// All of one size.
    QList<QImage> frames;
    /// For each frame. With 0, each cell has one of them.
    int milliseconds = 0;
};

/// Pictures as one texture. A picture's frames are side by side, and each has its halved copies at its right, one under
/// the other. `terrain.frag` keeps inside the one that it samples, so no neighbour bleeds in at any distance.
struct TileAtlas {
    TileAtlas() = default;
    /// The first goes in the top left corner. All are made smaller if that is the only way to fit.
    explicit TileAtlas(const std::vector<FacePicture>& pictures);

    /// RGBA, premultiplied.
    QImage pixels;
    /// For each picture: its first frame's x, y, width and height; then its count of frames, its milliseconds, how many
    /// times it has been halved, and 1 for a plain colour.
    std::vector<std::array<float, 8>> table;
};

} // namespace tsumiki
