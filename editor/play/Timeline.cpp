#include "editor/play/Timeline.h"

#include "editor/widgets/Actions.h"
#include "project/actions/LineNames.h"
#include "project/actions/Sentences.h"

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

void Timeline::showMatch(const TimeMachine* match)
{
    m_match = match;
    setRange(0, match ? match->length() : 0);
    setValue(match ? match->position() : 0);
    update();
}

int Timeline::xOf(int tick) const
{
    return kEndMargin
        + QStyle::sliderPositionFromValue(0, maximum(), std::min(tick, maximum()), width() - 2 * kEndMargin);
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_match)
        return QSlider::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    QToolTip::showText(help.globalPos(), "<p style='white-space:pre'>" + noteAt(help.x()).toHtmlEscaped(), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent*)
{
    if (!m_match)
        return;
    const Trace& trace = m_match->trace();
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
    mark(trace.effects, QColor(0xe0, 0xa0, 0x20), {1, middle - 5});
    painter.translate(0, middle + 2);
    mark(trace.events, QColor(0x3f, 0xb9, 0x50), {2, height() - middle - 3});
    painter.resetTransform();
    mark(trace.errors, QColor(0xe8, 0x54, 0x4c), {3, height() - 2});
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

void Timeline::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_match)
        return;
    Q_EMIT sought(event->reason() == QContextMenuEvent::Mouse ? tickAt(event->x()) : value());
    popUp(this, event->globalPos(), actions());
}

int Timeline::tickAt(int x) const
{
    return QStyle::sliderValueFromPosition(0, maximum(), x - kEndMargin, width() - 2 * kEndMargin);
}

QString Timeline::titlesOf(const QString& owners) const
{
    QStringList titles;
    for (const QString& key : owners.split('\n')) {
        if (const std::optional<EventOwner> owner = ownerOfKey(m_match->project(), key))
            titles << titleOf(m_match->project(), *owner);
    }
    return titles.join(" / ");
}

QString Timeline::secondsOf(int ticks)
{
    return QString::number(static_cast<double>(ticks) / core::kTicksPerSecond, 'f', 2);
}

QString Timeline::noteAt(int x) const
{
    const Trace& trace = m_match->trace();
    for (const auto* notes : {&trace.errors, &trace.events, &trace.effects}) {
        if (const auto note = notes->lower_bound(tickAt(x - kNoteReach));
            note != notes->end() && xOf(note->first) <= x + kNoteReach)
            return fill(tr("%1 s: %2"), secondsOf(note->first),
                        notes == &trace.events ? titlesOf(note->second) : note->second);
    }
    return fill(tr("%1 s, which is tick %2"), secondsOf(tickAt(x)), tickAt(x));
}

} // namespace tsumiki
