#pragma once

#include "importers/levels/LevelReader.h"

namespace tsumiki {

/// What all of an LDtk project's levels share.
class LdtkProject {
public:
    /// It keeps a reference to `project`.
    LdtkProject(const Json& project, QString path, LevelReader& reader);

    static QPoint pointOf(const Json& pair);

    const QString& path() const { return m_path; }
    /// One of its `tilesets`, `layers` or `entities`. It is empty where there is none.
    const Json& definition(const char* list, const Json& uid) const;
    /// Nothing where it is missing, or is built into LDtk.
    std::optional<int> imageOf(const Json& tileset);

    /// `offset` and `opacity` are its layer's.
    LevelObject objectOf(const Json& entity, QPoint offset, double opacity);

private:
    /// Its picture in a box of that size, with the area that it takes from the box's corner.
    std::pair<QImage, QRectF> pictureOf(const Json& entity, const QImage& tile, QSize box, double opacity);

    const Json& m_definitions;
    QString m_path;
    LevelReader& m_reader;
    /// By all that an entity's picture goes by.
    std::map<Json, std::pair<int, QRectF>> m_figures;
};

} // namespace tsumiki
