#pragma once

#include "desktop/render/StillCamera.h"
#include "desktop/session/Session.h"

#include <QCache>
#include <QPointer>

#include <deque>

namespace tsumiki {

/// Has the runtime draw small pictures of games as they are before a match, one at a time.
class GamePictures : public QObject {
    Q_OBJECT

public:
    /// Calls `use` with the picture, or with a null one, unless `receiver` is gone by then. Equal `key`s share one.
    void request(size_t key, Project project, const View& view, QObject* receiver,
                 std::function<void(const QImage&)> use);

private:
    struct Request {
        size_t key;
        Project project;
        View view;
        QPointer<QObject> receiver;
        std::function<void(const QImage&)> use;
    };

    void startNext();
    void finish(const QImage& picture);

    std::deque<Request> m_waiting;
    QCache<size_t, QImage> m_made{200};
    std::unique_ptr<Session> m_session;
    std::unique_ptr<StillCamera> m_camera;
};

} // namespace tsumiki
