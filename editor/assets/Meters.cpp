#include "editor/assets/Meters.h"

#include <QPainter>

namespace tsumiki {
namespace {

constexpr int kBarHeight = 4;
constexpr int kGap = 5;

/// With room for Japanese, whose font is taller than the one that is measured.
int lineHeightOf(const QWidget& widget)
{
    return widget.fontMetrics().height() * 4 / 3;
}

QString amountOf(const Gauge& gauge)
{
    return fill("%1 / %2", gauge.text(gauge.used), gauge.text(gauge.limit));
}

} // namespace

Meters::Meters(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Limits"));
}

void Meters::setGauges(std::vector<Gauge> gauges)
{
    m_gauges = std::move(gauges);
    int height = 0;
    QStringList spoken;
    for (const Gauge& gauge : m_gauges) {
        height += heightOf(gauge);
        spoken << fill("%1: %2", gauge.label, amountOf(gauge));
    }
    setFixedHeight(height);
    setAccessibleDescription(spoken.join('\n'));
    update();
}

void Meters::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const int line = lineHeightOf(*this);
    int top = 0;
    for (const Gauge& gauge : m_gauges) {
        const auto write = [&](const QString& text, int y, int room) {
            painter.drawText(QRect(0, y, room, line), Qt::AlignLeft | Qt::AlignVCenter,
                             fontMetrics().elidedText(text, Qt::ElideMiddle, room));
        };
        painter.setPen(palette().color(QPalette::WindowText));
        const double share = static_cast<double>(gauge.used) / static_cast<double>(gauge.limit);
        const QString percent = fill("%1%", qRound(std::min(100 * share, 9999.0)));
        write(gauge.label, top, width() - fontMetrics().horizontalAdvance(percent) - 8);
        painter.drawText(QRect(0, top, width(), line), Qt::AlignRight | Qt::AlignVCenter, percent);

        const QColor colour = share > 1 ? QColor(0xe8544c)
            : share > kNearlyFull       ? QColor(0xe0a020)
                                        : palette().color(QPalette::Highlight);
        painter.fillRect(0, top + line, width(), kBarHeight, QColor(128, 128, 128, 70));
        painter.fillRect(0, top + line, static_cast<int>(std::ceil(std::min(share, 1.0) * width())), kBarHeight,
                         colour);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        write(amountOf(gauge), top + line + kBarHeight, width());
        if (!gauge.largest.isEmpty())
            write(fill(tr("Largest: %1"), gauge.largest), top + 2 * line + kBarHeight, width());
        top += heightOf(gauge);
    }
}

int Meters::heightOf(const Gauge& gauge) const
{
    return lineHeightOf(*this) * (gauge.largest.isEmpty() ? 2 : 3) + kBarHeight + kGap;
}

} // namespace tsumiki
