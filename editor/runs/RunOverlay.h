#pragma once

#include "editor/runs/RunMarks.h"
#include "editor/widgets/MapOverlay.h"

namespace tsumiki {

/// Draws runs over both views of the map. Only its pins take a click.
class RunOverlay final : public MapOverlay {
public:
    /// `presentNames` has the maps that have been renamed since a run was played. `choose` is given a pin's moments.
    RunOverlay(std::vector<ShownRun> runs, std::map<QString, QString> presentNames,
               std::function<void(const RunSightings&)> choose);

    const RunMarks& marksOn(const QString& mapName) const;
    RunSightings arrivalsOn(const QString& mapName, core::Cell cell) const;
    /// The middle of a pin's head, in the grid's widget and in the 3D view's blocks.
    static QPointF headOf(const RunMarks::Pin& pin, const QTransform& toWidget);
    static QVector3D headOf(const RunMarks::Pin& pin, const core::Heightmap& heights);

    void paint(QPainter& painter, const QString& mapName, const QTransform& toWidget) const override;
    bool press(QPointF position, const QString& mapName, const QTransform& toWidget) override;
    QString toolTipAt(QPointF position, const QString& mapName, const QTransform& toWidget) const override;
    std::vector<Batch> batchesOn(const QString& mapName, const core::Heightmap& heights) const override;
    bool pressInView(QPointF position, const QString& mapName, const core::Heightmap& heights,
                     const std::function<QPointF(const QVector3D&)>& toView) override;

private:
    std::function<bool(const QString&)> isMapCalled(const QString& mapName) const;
    const RunMarks::Pin* pinAt(QPointF position, const QString& mapName,
                               const std::function<QPointF(const RunMarks::Pin&)>& placeOf) const;

    std::vector<ShownRun> m_runs;
    std::map<QString, QString> m_presentNames;
    std::function<void(const RunSightings&)> m_choose;
    /// Of the maps that have been shown.
    mutable std::map<QString, RunMarks> m_marks;
};

} // namespace tsumiki
