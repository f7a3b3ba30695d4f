#pragma once

#include "editor/playtesting/Findings.h"
#include "editor/widgets/MapOverlay.h"

namespace tsumiki {

/// Marks a playtest's soft locks, traps and hard spots on the map.
class FindingMarks : public MapOverlay {
public:
    static constexpr QRgb kSoftLockColour = 0xffd81b3c;
    static constexpr QRgb kTrapColour = 0xff8e24aa;
    static constexpr QRgb kHardColour = 0xffc75000;

    explicit FindingMarks(const std::vector<Finding>& findings);

    void paint(QPainter& painter, const QString& mapName, const QTransform& toWidget) const override;

private:
    struct Mark {
        QString map;
        core::Cell cell;
        QString label;
        QRgb colour = 0;
    };

    std::vector<Mark> m_marks;
};

} // namespace tsumiki
