#pragma once

#include "importers/check/Inspection.h"

#include <QWidget>

namespace tsumiki {

/// Bars that show how much of some limits is used, and what takes the most.
class Meters : public QWidget {
    Q_OBJECT

public:
    /// From this share on, a bar is amber.
    static constexpr double kNearlyFull = 0.85;

    explicit Meters(QWidget* parent = nullptr);

    void setGauges(std::vector<Gauge> gauges);
    const std::vector<Gauge>& gauges() const { return m_gauges; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int heightOf(const Gauge& gauge) const;

    std::vector<Gauge> m_gauges;
};

} // namespace tsumiki
