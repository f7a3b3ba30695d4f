#include "desktop/render/MarkedText.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace tsumiki {
namespace {

constexpr QChar kWordJoiner(0x2060);

QStringList charactersOf(const QString& text)
{
    QStringList characters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        characters << text.mid(start, finder.position() - start);
    return characters;
}

/// Qt would break a line of Korean between any two syllables.
QString withKoreanWordsJoined(const QString& text, QChar previous)
{
    QString joined;
    for (const QChar unit : text) {
        if (unit.script() == QChar::Script_Hangul && previous.isLetterOrNumber())
            joined += kWordJoiner;
        joined += previous = unit;
    }
    return joined;
}

} // namespace

void MarkedText::setRuns(const QVariantList& runs)
{
    if (std::exchange(m_runs, runs) != runs)
        readRuns();
}

void MarkedText::setTyped(int typed)
{
    m_typed = typed;
    update();
}

void MarkedText::setFont(const QFont& font)
{
    if (font == m_layout.font())
        return;
    m_layout.setFont(font);
    readRuns();
    Q_EMIT fontChanged();
}

void MarkedText::setColor(const QColor& color)
{
    m_color = color;
    update();
}

void MarkedText::paint(QPainter* painter)
{
    int left = m_typed;
    for (const Run& run : m_laidOut) {
        if (left <= 0)
            break;
        painter->setPen(run.colour.isValid() ? run.colour : m_color);
        // What has been typed does not count the joiners that were put in.
        int length = left < run.typedLength ? 0 : run.length;
        for (int typed = 0; typed < left && length < run.length; ++length)
            typed += run.length > run.typedLength && m_layout.text()[run.start + length] == kWordJoiner ? 0 : 1;
        for (const QGlyphRun& glyphs : m_layout.glyphRuns(run.start, length))
            painter->drawGlyphRun({run.spacing / 2, 0}, glyphs);
        if (!run.ruby.isEmpty())
            paintRuby(*painter, run);
        left -= run.typedLength;
    }
}

void MarkedText::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickPaintedItem::geometryChange(now, before);
    if (now.width() != before.width())
        setImplicitHeight(breakLines(now.width()).height());
    update();
}

QFont MarkedText::rubyFont() const
{
    constexpr int smallest = 9;
    QFont small = font();
    small.setPixelSize(std::max(small.pixelSize() / 2, smallest));
    return small;
}

void MarkedText::readRuns()
{
    QString text;
    QList<QTextLayout::FormatRange> formats;
    m_laidOut.clear();
    for (const QVariant& each : std::as_const(m_runs)) {
        const QVariantMap fields = each.toMap();
        const QString own = fields["text"].toString().replace('\n', QChar::LineSeparator);
        const auto argb = static_cast<QRgb>(fields["colour"].toLongLong());
        Run run{.start = static_cast<int>(text.size()),
                .typedLength = static_cast<int>(own.size()),
                .ruby = fields["ruby"].toString(),
                .colour = argb == 0 ? QColor() : QColor::fromRgba(argb)};
        const QStringList base = run.ruby.isEmpty() ? QStringList() : charactersOf(own);
        if (base.isEmpty()) {
            text += withKoreanWordsJoined(own, text.isEmpty() ? QChar() : text.back());
        } else {
            const double excess
                = QFontMetricsF(rubyFont()).horizontalAdvance(run.ruby) - QFontMetricsF(font()).horizontalAdvance(own);
            run.spacing = std::max(excess, 0.0) / static_cast<double>(base.size());
        }
        QTextCharFormat spaced;
        spaced.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        spaced.setFontLetterSpacing(run.spacing);
        for (const QString& character : base) {
            if (text.size() > run.start)
                text += kWordJoiner;
            formats.append({static_cast<int>(text.size()), static_cast<int>(character.size()), spaced});
            text += character;
        }
        run.length = static_cast<int>(text.size()) - run.start;
        m_laidOut.push_back(run);
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_layout.setText(text);
    m_layout.setFormats(formats);
    m_layout.setTextOption(option);
    constexpr double unlimited = 1e6;
    setImplicitWidth(std::ceil(breakLines(unlimited).width()) + 1);
    setImplicitHeight(breakLines(width()).height());
    update();
}

QSizeF MarkedText::breakLines(double width)
{
    // Every line has the room, so that they are evenly spaced.
    const bool hasRuby = std::ranges::any_of(m_laidOut, [](const Run& run) { return !run.ruby.isEmpty(); });
    const double rubyHeight = hasRuby ? rubyFont().pixelSize() : 0;
    QSizeF size(0, 0);
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, size.height() + rubyHeight});
        size = {std::max(size.width(), line.naturalTextWidth()), line.y() + std::ceil(line.height())};
    }
    m_layout.endLayout();
    return size;
}

void MarkedText::paintRuby(QPainter& painter, const Run& run) const
{
    const QTextLine line = m_layout.lineForTextPosition(run.start);
    if (!line.isValid())
        return;
    const double middle = (line.cursorToX(run.start) + line.cursorToX(run.start + run.length)) / 2;
    const QFont small = rubyFont();
    const double left = std::max(middle - QFontMetricsF(small).horizontalAdvance(run.ruby) / 2, 0.0);
    // A kanji's top is about nine tenths of an em over the baseline, and a kana hangs a little under it.
    const double baseline = line.y() + line.ascent() - 0.9 * font().pixelSize() - 0.2 * small.pixelSize();
    painter.setFont(small);
    painter.drawText(QPointF(left, baseline), run.ruby);
}

} // namespace tsumiki
