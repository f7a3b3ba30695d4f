#include "editor/widgets/PictureIcons.h"

#include "project/model/PictureName.h"

namespace tsumiki {

QIcon squareIconOf(const QImage& picture, int side)
{
    if (picture.isNull())
        return {};
    const QSize size(2 * side, 2 * side);
    // Pixel art stays crisp.
    const QImage scaled = picture.scaled(size, Qt::KeepAspectRatio,
                                         picture.width() <= side ? Qt::FastTransformation : Qt::SmoothTransformation);
    QRect square(QPoint(), size);
    square.moveCenter(scaled.rect().center());
    const QPixmap pixmap = QPixmap::fromImage(scaled.convertedTo(QImage::Format_ARGB32).copy(square));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

PictureIcons::PictureIcons(const Project& project, int side) : m_sprites(project), m_side(side)
{
    m_project.files = project.files;
}

QIcon PictureIcons::operator[](const QString& name)
{
    if (!name.isEmpty() && !m_made.contains(name)) {
        const PictureName picture = PictureName::from(name);
        m_made[name] = squareIconOf(
            picture.frame ? m_sprites[picture.name].frame(*picture.frame) : pictureNamed(m_project, name), m_side);
    }
    return m_made.value(name);
}

} // namespace tsumiki
