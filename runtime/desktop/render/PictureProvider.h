#pragma once

#include "project/model/Project.h"

#include <QQuickImageProvider>

#include <mutex>

namespace tsumiki {

/// Gives the overlay a game's faces, icons and pictures, and its theme's, as `image://game/REVISION/NAME`.
class PictureProvider : public QQuickImageProvider {
public:
    PictureProvider() : QQuickImageProvider(Image) {}

    /// Returns the revision, which changes with the files and the theme.
    int take(const Project& project);
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

private:
    std::mutex m_mutex;
    /// Only its files and its theme.
    Project m_project;
    std::map<QString, QImage> m_themePictures;
    int m_revision = 0;
};

} // namespace tsumiki
