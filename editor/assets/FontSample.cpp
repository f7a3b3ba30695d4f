#include "editor/assets/FontSample.h"

#include "media/FontFile.h"

#include <QPainter>
#include <QPainterPath>
#include <QRawFont>

namespace tsumiki {

QImage fontSampleOf(const QByteArray& fontFile, const QStringList& lines, QSize size)
{
    constexpr int em = 100;
    const Result<FontFile> file = FontFile::read(fontFile);
    const QRawFont font(file ? file->renamed("Sample") : QByteArray(), em, QFont::PreferNoHinting);
    if (!font.isValid())
        return {};
    QPainterPath text;
    text.setFillRule(Qt::WindingFill);
    QPointF at;
    for (const QString& line : lines) {
        QList<quint32> glyphs = font.glyphIndexesForString(line);
        glyphs.removeAll(0U);
        const QList<QPointF> advances = font.advancesForGlyphIndexes(glyphs);
        for (qsizetype index = 0; index < glyphs.size(); ++index) {
            text.addPath(font.pathForGlyph(glyphs[index]).translated(at));
            at += advances.value(index);
        }
        at = {0, at.y() + 1.4 * em};
    }

    QImage sample(size, QImage::Format_RGB32);
    sample.fill(Qt::white);
    const QRectF bounds = text.boundingRect().adjusted(-em / 4.0, -em / 4.0, em / 4.0, em / 4.0);
    const double scale = std::min(size.width() / bounds.width(), size.height() / bounds.height());
    QPainter painter(&sample);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(sample.rect()).center());
    painter.scale(scale, scale);
    painter.fillPath(text.translated(-bounds.center()), Qt::black);
    painter.end();
    return sample;
}

} // namespace tsumiki
