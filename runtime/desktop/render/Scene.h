#pragma once

#include "desktop/render/Terrain.h"

#include <unordered_map>

namespace tsumiki {

/// A window's copy of what one host is drawing: the resources that it has sent, the terrain and the latest frame.
/// It needs no graphics, so it outlives being shown and can be shown again as it was.
class Scene {
public:
    /// Takes a message if it is about drawing. Throws `std::exception` for a malformed one.
    bool accept(const Json& header, const QByteArrayList& blobs);

    const Frame& frame() const { return m_frame; }
    const Terrain& terrain() const { return m_terrain; }
    Terrain& terrain() { return m_terrain; }
    /// Null for an id that is not held.
    std::shared_ptr<const Image> image(int id) const;
    /// The names of the textures whose pixels came with the latest frame.
    const QStringList& uploads() const { return m_uploads; }
    std::size_t resourceCount() const { return m_geometries.size() + m_images.size() + m_materials.size(); }
    /// How many images it has ever had, with one for each map's atlas. New pixels for an image do not count.
    int textureCount() const { return m_textureCount; }

private:
    void acceptFrame(const Json& header, const QByteArrayList& blobs);
    void acceptMaps(const Json& header);
    void acceptCells(const Json& header, const QByteArrayList& blobs);

    std::unordered_map<int, std::shared_ptr<Geometry>> m_geometries;
    std::unordered_map<int, std::shared_ptr<Image>> m_images;
    std::unordered_map<int, std::shared_ptr<const MeshMaterial>> m_materials;
    Terrain m_terrain;
    Frame m_frame;
    QStringList m_uploads;
    QStringList m_nextUploads;
    int m_textureCount = 0;
};

} // namespace tsumiki
