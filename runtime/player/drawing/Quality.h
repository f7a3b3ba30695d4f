#pragma once

namespace tsumiki::player {

/// Decides how many of the window's pixels a game is drawn with, so that a slow renderer keeps 30 frames a second.
class Quality {
public:
    void noteDraw(double milliseconds);
    /// The share of the window's width and height.
    double resolution() const;

private:
    void decide(double milliseconds);

    int m_level = 0;
    int m_frames = 0;
    double m_quickest = 0;
    /// What a frame cost before the latest step down, until that step has been judged.
    double m_costBefore = 0;
    /// Fewer pixels did not help, because the time goes elsewhere.
    bool m_isFutile = false;
};

} // namespace tsumiki::player
