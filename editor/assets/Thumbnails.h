#pragma once

#include "editor/widgets/GamePictures.h"
#include "importers/check/Inspection.h"

#include <QCache>
#include <QFutureWatcher>

#include <deque>

namespace tsumiki {

/// Makes small pictures of assets, one at a time and off the UI thread. Those of models come from the runtime.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr QSize kSize{192, 192};

    Thumbnails();

    /// Calls `use` with the picture, or with a null one, unless `receiver` is gone by then.
    void request(AssetType type, const QByteArray& bytes, QObject* receiver, std::function<void(const QImage&)> use);

private:
    struct Request {
        AssetType type;
        QByteArray bytes;
        QPointer<QObject> receiver;
        std::function<void(const QImage&)> use;
    };

    void startNext();

    void finish(const QImage& picture);

    std::deque<Request> m_waiting;
    /// By the hash of the bytes.
    QCache<size_t, QImage> m_made{200};
    QFutureWatcher<QImage> m_work;
    GamePictures m_games;
};

} // namespace tsumiki
