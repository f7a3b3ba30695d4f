#include "editor/play/Timeline.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace tsumiki {

namespace {

constexpr int kEndMargin = 7;
constexpr int kNoteReach = 3;

} // namespace

Timeline::Timeline(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setAccessibleName(tr("Timeline"));
    setMinimumSize(80, 24);
    setPageStep(core::kTicksPerSecond);
    connect(this, &QSlider::actionTriggered, this, [this] { Q_EMIT sought(sliderPosition()); });
}

void Timeline::showMatch(const Trace* trace, int position, int length)
{
    m_trace = trace;
    setRange(0, length);
    setValue(position);
    update();
}

int Timeline::xOf(int tick) const
{
    return kEndMargin
        + QStyle::sliderPositionFromValue(0, maximum(), std::min(tick, maximum()), width() - 2 * kEndMargin);
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_trace)
        return QSlider::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    QToolTip::showText(help.globalPos(), "<p style='white-space:pre'>" + noteAt(help.x()).toHtmlEscaped(), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent*)
{
    if (!m_trace)
        return;
    QPainter painter(this);
    const int middle = height() / 2 + 2;
    painter.fillRect(kEndMargin, middle - 2, width() - 2 * kEndMargin, 4, palette().placeholderText());
    painter.fillRect(kEndMargin, middle - 2, xOf(value()) - kEndMargin, 4, palette().highlight());
    const auto mark = [&](const std::map<int, QString>& notes, const QColor& colour, QSize size) {
        // One for each pixel, however long the match.
        for (auto note = notes.begin(); note != notes.end();
             note = notes.upper_bound(std::max(note->first, tickAt(xOf(note->first)))))
            painter.fillRect(QRect(QPoint(xOf(note->first) - size.width() / 2, 1), size), colour);
    };
    mark(m_trace->effects, QColor(0xe0, 0xa0, 0x20), {1, middle - 5});
    painter.translate(0, middle + 2);
    mark(m_trace->events, QColor(0x3f, 0xb9, 0x50), {2, height() - middle - 3});
    painter.resetTransform();
    mark(m_trace->errors, QColor(0xe8, 0x54, 0x4c), {3, height() - 2});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), hasFocus() ? 3 : 1));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPoint(xOf(value()), middle), 5, 5);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        Q_EMIT sought(tickAt(qRound(event->position().x())));
}

int Timeline::tickAt(int x) const
{
    return QStyle::sliderValueFromPosition(0, maximum(), x - kEndMargin, width() - 2 * kEndMargin);
}

QString Timeline::noteAt(int x) const
{
    for (const auto* notes : {&m_trace->errors, &m_trace->events, &m_trace->effects}) {
        if (const auto note = notes->lower_bound(tickAt(x - kNoteReach));
            note != notes->end() && xOf(note->first) <= x + kNoteReach)
            return fill(tr("Tick %1: %2"), note->first, note->second);
    }
    return fill(tr("Tick %1"), tickAt(x));
}

} // namespace tsumiki
