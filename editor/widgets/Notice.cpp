#include "editor/widgets/Notice.h"

#include "editor/widgets/Icons.h"

#include <QPainter>

namespace tsumiki {
namespace {

constexpr int kNoticeMargin = 5;
constexpr int kNoticeIconSide = 18;

/// Thin enough for either theme's text to be read on it.
QColor tintOf(Severity severity)
{
    return severity == Severity::Error  ? QColor(229, 72, 77, 80)
        : severity == Severity::Warning ? QColor(240, 180, 41, 60)
                                        : QColor(47, 125, 225, 45);
}

} // namespace

QIcon iconOf(Severity severity)
{
    return icon(severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note");
}

QString withSign(Severity severity, const QString& text)
{
    return severity == Severity::Note ? text : (severity == Severity::Error ? "✖ " : "⚠ ") + text;
}

Notice::Notice(Severity severity, const QString& name) : m_severity(severity)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(kNoticeIconSide + 2 * kNoticeMargin, kNoticeMargin, kNoticeMargin, kNoticeMargin);
    // A long word must not widen the panel.
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    setSizePolicy(policy);
    hide();
}

void Notice::say(Severity severity, const QString& text)
{
    m_severity = severity;
    setText(text);
    setVisible(!text.isEmpty());
    update();
}

void Notice::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(rect(), tintOf(m_severity));
    const int top = kNoticeMargin + (fontMetrics().height() - kNoticeIconSide) / 2;
    iconOf(m_severity).paint(&painter, kNoticeMargin, top, kNoticeIconSide, kNoticeIconSide);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace tsumiki
