#include "editor/widgets/Icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QResource>
#include <QSvgRenderer>

namespace tsumiki {
namespace {

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_name); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State) override
    {
        QByteArray svg = QResource(":/icons/" + m_name + ".svg").uncompressedData();
        QSvgRenderer(svg.replace("currentColor", colourFor(mode).toLatin1())).render(painter, area);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        if (size.isEmpty())
            return {};
        const QString key
            = QString("icon %1 %2 %3x%4").arg(m_name, colourFor(mode)).arg(size.width()).arg(size.height());
        QPixmap pixmap;
        if (QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    static QString colourFor(QIcon::Mode mode)
    {
        return QApplication::palette()
            .color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text)
            .name();
    }

    QString m_name;
};

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new ThemedIcon(name));
}

} // namespace tsumiki
