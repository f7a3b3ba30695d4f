#include "desktop/render/PictureProvider.h"

#include "desktop/render/DataImages.h"
#include "graphics/scenery/Tilesets.h"

namespace tsumiki {

int PictureProvider::take(const Project& project)
{
    const std::scoped_lock lock(m_mutex);
    return m_revision += std::exchange(m_project.files, project.files) != project.files ? 1 : 0;
}

QImage PictureProvider::requestImage(const QString& id, QSize* size, const QSize&)
{
    const std::scoped_lock lock(m_mutex);
    const QString name = QUrl::fromPercentEncoding(id.section('/', 1).toUtf8());
    QImage picture = name.startsWith("data:") ? imageAtDataAddress(name) : pictureNamed(m_project, name);
    // The Problems panel tells of one that is missing.
    if (picture.isNull()) {
        picture = QImage(1, 1, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
    }
    *size = picture.size();
    return picture;
}

} // namespace tsumiki
