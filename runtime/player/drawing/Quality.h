#pragma once

#include "player/Crossing.h"

namespace tsumiki::player {

TSUMIKI_ENUM(QualityChoice, Automatic, High, Medium, Low)

/// How much trouble a frame is drawn with, as far as its game asks for any.
struct Detail {
    /// The share of the window's width and height.
    double resolution = 1;
    bool smoothsEdges = true;
    bool softensShadows = true;
    bool hasShadows = true;
    TSUMIKI_FIELDS(Detail, resolution, smoothsEdges, softensShadows, hasShadows)
    bool operator==(const Detail&) const = default;
};

/// How many times its width and height a window of that many `pixels` is drawn at. Edges are smoothed by drawing four
/// pixels for each, which serves cut-outs and shadows as well as outlines.
double scaleFor(const Detail& detail, bool isPolished, double pixels);

/// Decides a game's `Detail`, so that a slow renderer keeps 30 frames a second. It gives up the dearest effects first,
/// and pixels last.
class Quality {
public:
    /// A game with no polish has no effects to give up.
    explicit Quality(QualityChoice choice = QualityChoice::Automatic, bool isPolished = false);

    void noteDraw(double milliseconds);
    /// Automatic smooths edges only once frames have proved quick without, since a slow renderer would otherwise take
    /// four times as long over its first. A picture that `standsStill` need not wait for that.
    Detail detail(bool standsStill = false) const;

private:
    void decideResolution(double milliseconds);

    bool m_isAutomatic;
    bool m_isPolished;
    bool m_hasJudged = false;
    /// They do not come back, since each change of them stalls a frame.
    int m_effectsGivenUp = 0;
    int m_level = 0;
    int m_frames = 0;
    double m_quickest = 0;
    /// What a frame cost before the latest step down, until that step has been judged.
    double m_costBefore = 0;
    /// Fewer pixels did not help, because the time goes elsewhere.
    bool m_isFutile = false;
};

} // namespace tsumiki::player
