#pragma once

#include "project/model/Project.h"

#include <QQuickImageProvider>

#include <mutex>

namespace tsumiki {

/// Gives the overlay a game's faces, icons and pictures, as `image://game/REVISION/NAME`.
class PictureProvider : public QQuickImageProvider {
public:
    PictureProvider() : QQuickImageProvider(Image) {}

    /// Returns the revision, which changes with the files.
    int take(const Project& project);
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

private:
    std::mutex m_mutex;
    /// Only its files.
    Project m_project;
    int m_revision = 0;
};

} // namespace tsumiki
