#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/GamePictures.h"

namespace tsumiki {

/// A small picture of each kind, made when it is first asked for.
class KindPictures : public QObject {
    Q_OBJECT

public:
    explicit KindPictures(Document& document);

    /// Null for one that is left to `visual.js`, and for a model until `changed`.
    QImage of(const QString& kind);

Q_SIGNALS:
    void changed();

private:
    QImage make(const QString& kind);

    Document& m_document;
    QHash<QString, QImage> m_made;
    GamePictures m_games;
};

} // namespace tsumiki
