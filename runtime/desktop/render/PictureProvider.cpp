#include "desktop/render/PictureProvider.h"

#include "desktop/render/DataImages.h"
#include "graphics/scenery/Tilesets.h"
#include "project/storage/SameBytes.h"
#include "themes/PaintedTheme.h"

namespace tsumiki {

int PictureProvider::take(const Project& project)
{
    const std::scoped_lock lock(m_mutex);
    if (m_revision > 0 && m_project.source == project.source && areSameFiles(m_project.files, project.files)
        && toJson(m_project.settings.meta.theme) == toJson(project.settings.meta.theme))
        return m_revision;
    m_project.files = project.files;
    m_project.source = project.source;
    m_project.settings.meta.theme = project.settings.meta.theme;
    m_themePictures = paintTheme(m_project).pictures;
    // Qt's cache of pictures is shared by all views.
    static int lastOfAnyView = 0;
    return m_revision = ++lastOfAnyView;
}

QImage PictureProvider::requestImage(const QString& id, QSize* size, const QSize&)
{
    const std::scoped_lock lock(m_mutex);
    const QString name = QUrl::fromPercentEncoding(id.section('/', 1).toUtf8());
    QImage picture = m_themePictures.contains(name) ? m_themePictures.at(name)
        : name.startsWith("data:")                  ? imageAtDataAddress(name)
                                                    : pictureNamed(m_project, name);
    // The Problems panel tells of one that is missing.
    if (picture.isNull()) {
        picture = QImage(1, 1, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
    }
    *size = picture.size();
    return picture;
}

} // namespace tsumiki
