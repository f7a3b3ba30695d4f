#include "editor/play/ConsolePanel.h"

#include "editor/widgets/Notice.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QScrollBar>

namespace tsumiki {
namespace {

constexpr int kMostLines = 2000;

/// Empty for nowhere. That of an event begins with its path, and so with a slash.
QString linkTo(const Place& place)
{
    if (place.line > 0)
        return fill("%1:%2", place.file, place.line);
    return place.event.path.startsWith('/') ? fill("%1:%2", place.event.path, place.event.owner) : QString();
}

Place placeOfLink(const QString& link)
{
    const QString head = link.section(':', 0, 0);
    const QString rest = link.section(':', 1);
    return link.startsWith('/') ? Place{{}, 0, {rest, head}} : Place{head, rest.toInt()};
}

} // namespace

ConsolePanel::ConsolePanel(QWidget* parent) : QPlainTextEdit(parent)
{
    setAccessibleName(tr("Console"));
    setPlaceholderText(tr("Press F5 to play. What console.log prints, and any error, appears here."));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setFrameShape(NoFrame);
    setReadOnly(true);
    setMouseTracking(true);
    setMaximumBlockCount(kMostLines);
    m_timer.setSingleShot(true);
    m_timer.setInterval(80);
    connect(&m_timer, &QTimer::timeout, this, &ConsolePanel::showWaiting);
}

void ConsolePanel::print(Session::Level level, const QString& text, const Place& place)
{
    if (m_waiting.size() == kMostLines)
        m_waiting.removeFirst();
    m_waiting.append({level, text, place});
    if (!m_timer.isActive())
        m_timer.start();
}

void ConsolePanel::reset()
{
    m_waiting.clear();
    clear();
}

void ConsolePanel::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    const QString place = anchorAt(event->pos());
    viewport()->setCursor(place.isEmpty() ? Qt::IBeamCursor : Qt::PointingHandCursor);
    setToolTip(placeOfLink(place).line > 0 ? place.toHtmlEscaped() : QString());
}

void ConsolePanel::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (const QString place = anchorAt(event->pos());
        !place.isEmpty() && event->button() == Qt::LeftButton && !textCursor().hasSelection())
        Q_EMIT placeChosen(placeOfLink(place));
}

void ConsolePanel::showWaiting()
{
    const bool isAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    for (const auto& [level, text, place] : std::exchange(m_waiting, {})) {
        QTextCharFormat format;
        if (const QString link = linkTo(place); !link.isEmpty()) {
            format.setAnchor(true);
            format.setAnchorHref(link);
            format.setFontUnderline(level == Session::Level::Error || place.line == 0);
        }
        // Both read on the dark theme and the light one.
        if (level != Session::Level::Log)
            format.setForeground(level == Session::Level::Error ? QColor(0xe8, 0x54, 0x4c) : QColor(0xc4, 0x8a, 0x12));
        const Severity severity = level == Session::Level::Log ? Severity::Note
            : level == Session::Level::Error                   ? Severity::Error
                                                               : Severity::Warning;
        end.insertText((end.atStart() ? "" : "\n") + withSign(severity, text), format);
    }
    end.endEditBlock();
    if (isAtEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace tsumiki
