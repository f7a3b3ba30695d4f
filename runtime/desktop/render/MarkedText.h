#pragma once

#include <QQuickPaintedItem>
#include <QTextLayout>

namespace tsumiki {

/// Paints a text with colours and ruby, as far as it has been typed. Qt Quick's own texts have no ruby, and take
/// colours only as rich text.
class MarkedText : public QQuickPaintedItem {
    Q_OBJECT
    /// Of `player::TextRun`s.
    Q_PROPERTY(QVariantList runs READ runs WRITE setRuns)
    /// In UTF-16 units of the runs' texts.
    Q_PROPERTY(int typed READ typed WRITE setTyped)
    Q_PROPERTY(QFont font READ font WRITE setFont NOTIFY fontChanged)
    Q_PROPERTY(QColor color READ color WRITE setColor)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    QVariantList runs() const { return m_runs; }
    void setRuns(const QVariantList& runs);
    int typed() const { return m_typed; }
    void setTyped(int typed);
    QFont font() const { return m_layout.font(); }
    void setFont(const QFont& font);
    QColor color() const { return m_color; }
    void setColor(const QColor& color);

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void fontChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    struct Run {
        /// In the layout's text.
        int start = 0;
        int length = 0;
        /// Of its own text, which lacks what the layout adds to keep a ruby's base on one line.
        int typedLength = 0;
        QString ruby = {};
        QColor colour = QColor();
        /// After each character, under a reading that is wider than they are.
        double spacing = 0;
    };

    QFont rubyFont() const;
    void readRuns();
    /// Returns the size that the lines take.
    QSizeF breakLines(double width);
    void paintRuby(QPainter& painter, const Run& run) const;

    QVariantList m_runs;
    int m_typed = 0;
    QColor m_color;
    std::vector<Run> m_laidOut;
    QTextLayout m_layout;
};

} // namespace tsumiki
