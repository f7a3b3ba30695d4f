#pragma once

#include "editor/document/Document.h"

#include <QCache>
#include <QFutureWatcher>
#include <QImage>
#include <QTimer>

namespace tsumiki {

/// Keeps a `pictureOfMap` for each map that is asked about. They are made off the UI thread, one at a time. An edit
/// only marks those that it changes, which are made again when they are next asked for.
class MapPictures : public QObject {
    Q_OBJECT

public:
    explicit MapPictures(Document& document, QObject* parent = nullptr);

    /// The picture to draw about `side` pixels long. Until `changed`, it may be null, of another size, or out of date.
    QImage of(const QString& map, int side);
    /// Gives up those that have been asked for and not begun.
    void cancelRequests() { m_requests.clear(); }
    bool isBusy() const { return m_making || !m_requests.isEmpty(); }

Q_SIGNALS:
    /// Ask for that map's again.
    void changed(const QString& map);

private:
    /// A map's name, and a side that is a power of two.
    using Key = std::pair<QString, int>;

    struct Picture {
        QImage image;
        /// The value of `m_edits` when it was begun.
        qint64 madeAt;
    };

    void outdate(const QString& map);
    void outdateAll();
    void compareSettings();
    void startNext();
    void finish();

    Document& m_document;
    /// Its costs are bytes.
    QCache<Key, Picture> m_made{qsizetype{128} << 20};
    /// The last is made first. A map has one at most.
    QList<Key> m_requests;
    std::optional<std::pair<Key, qint64>> m_making;
    QFutureWatcher<QImage> m_work;
    /// Nothing is begun while it runs, so that a stroke of many edits costs one picture.
    QTimer m_pause;

    /// Counts edits. The next two have its value at the last that changed a map, and all maps.
    qint64 m_edits = 0;
    QHash<QString, qint64> m_editedAt;
    qint64 m_allEditedAt = 0;
    /// The maps that have been asked about since they were last changed.
    QSet<QString> m_asked;
    /// The project with no maps, for the threads to share. Null whenever that has changed.
    std::shared_ptr<const Project> m_shared;
    /// Of the settings, what pictures go by.
    Json m_drawnSettings;
};

} // namespace tsumiki
