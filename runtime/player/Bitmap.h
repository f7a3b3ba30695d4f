#pragma once

#include "player/screens/Style.h"

#include <string>
#include <vector>

namespace tsumiki::player {

/// A small picture that the player draws itself. It begins transparent.
class Bitmap {
public:
    Bitmap(int width, int height);

    int width() const { return m_width; }
    int height() const { return m_height; }
    /// What lies off it is left out.
    void fillSquare(int x, int y, int side, Colour colour);
    /// Lays `colour` over a pixel, by the share of it that is covered.
    void blend(int x, int y, Colour colour, double cover);

    /// As a PNG, for an `imagePart`.
    std::string dataUrl() const;

private:
    int m_width;
    int m_height;
    std::vector<Colour> m_pixels;
};

} // namespace tsumiki::player
