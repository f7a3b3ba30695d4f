#pragma once

#include "editor/assets/Thumbnails.h"
#include "editor/finding/NamedPart.h"
#include "editor/map/KindPictures.h"
#include "editor/widgets/MapPictures.h"

#include <QIcon>

namespace tsumiki {

/// The thumbnails of the Project panel. Only those that are asked for are made, one at a time and off the UI thread,
/// once editing has paused.
class ProjectPictures : public QObject {
    Q_OBJECT

public:
    /// At which they are shown.
    static constexpr int kSide = 22;

    explicit ProjectPictures(Document& document);

    /// Null for what has no picture. Until `changed`, any may be null or out of date.
    QIcon of(const NamedPart& part);
    /// Drawing a model would make a running game stutter, so none is begun meanwhile.
    void setPlaying(bool isPlaying);

Q_SIGNALS:
    void changed();

private:
    struct Picture {
        QIcon icon = {};
        /// The paths of the files that it was made from. Empty while it is out of date.
        QStringList sources = {};
    };

    QIcon ofKind(const QString& name);
    /// A sprite or an asset.
    QIcon ofFile(const QString& path);
    QIcon iconOf(const QImage& picture);
    void outdate(const QStringList& paths);
    void startNext();
    void finish(const QImage& picture);

    Document& m_document;
    MapPictures m_maps;
    KindPictures m_shapes;
    Thumbnails m_assets;
    QFutureWatcher<QImage> m_sprite;
    /// By the cache keys of the pictures.
    QCache<qint64, QIcon> m_icons{500};
    /// By path.
    QHash<QString, Picture> m_files;
    /// The last is made first.
    QStringList m_wanted;
    /// Empty while none is being made.
    QString m_making;
    QTimer m_pause;
    bool m_isPlaying = false;
};

} // namespace tsumiki
