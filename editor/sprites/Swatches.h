#pragma once

#include <QListWidget>

namespace tsumiki {

/// Has a list show only square pictures of that side, in rows.
void showAsSquares(QListView* list, int side);

/// Colours to choose from. It is as high as they need.
class Swatches : public QListWidget {
    Q_OBJECT

public:
    Swatches(const QString& name, const QString& title, int side);

    const QList<QRgb>& colours() const { return m_colours; }
    void setColours(const QList<QRgb>& colours);
    /// Marks that one, or none with -1, without announcing it.
    void mark(qsizetype index);

Q_SIGNALS:
    void chosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    QList<QRgb> m_colours;
};

/// A few of every hue, for an image that lacks them.
QList<QRgb> standardColours();

} // namespace tsumiki
