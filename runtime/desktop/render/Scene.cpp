#include "desktop/render/Scene.h"

namespace tsumiki {
namespace {

/// Keeps the resource's address, by which the renderer knows it.
template<typename Resource> void replace(std::shared_ptr<Resource>& held, Resource content)
{
    if (!held)
        held = std::make_shared<Resource>();
    content.revision = held->revision + 1;
    *held = std::move(content);
}

/// One batch as `batches.ts` lists it.
struct BatchEntry {
    qint32 geometry;
    qint32 material;
    qint32 flags;
    qint32 first;
    qint32 count;
};

} // namespace

bool Scene::accept(const Json& header, const QByteArrayList& blobs)
{
    const std::string type = header.at("type");
    if (type == "frame") {
        acceptFrame(header, blobs);
    } else if (type == "geometry") {
        Geometry geometry = readGeometry(header, blobs);
        replace(m_geometries[header.at("id")], std::move(geometry));
    } else if (type == "image") {
        Image image = readImage(header, blobs);
        m_textureCount += m_images.contains(header.at("id")) ? 0 : 1;
        replace(m_images[header.at("id")], std::move(image));
        m_nextUploads << header.at("name").get<QString>();
    } else if (type == "material") {
        m_materials[header.at("id")] = std::make_shared<const MeshMaterial>(readMaterial(header));
    } else if (type == "scene") {
        m_geometries.clear();
        m_images.clear();
        m_materials.clear();
    } else if (type == "maps") {
        acceptMaps(header);
    } else if (type == "cells") {
        acceptCells(header, blobs);
    } else {
        return false;
    }
    return true;
}

std::shared_ptr<const Image> Scene::image(int id) const
{
    const auto found = m_images.find(id);
    return found == m_images.end() ? nullptr : found->second;
}

void Scene::acceptFrame(const Json& header, const QByteArrayList& blobs)
{
    constexpr qsizetype instanceSize = sizeof(Instance);
    Frame frame = readFrame(header, blobs);
    for (const BatchEntry& entry :
         std::span(reinterpret_cast<const BatchEntry*>(blobs[0].constData()), blobs[0].size() / sizeof(BatchEntry))) {
        require(entry.first >= 0 && entry.count > 0
                    && (qsizetype{entry.first} + entry.count) * instanceSize <= blobs[1].size(),
                "instance range");
        frame.batches.push_back({m_geometries.at(entry.geometry), m_materials.at(entry.material), entry.flags,
                                 blobs[1].sliced(entry.first * instanceSize, entry.count * instanceSize)});
    }
    for (const int id : header.at("dropped")) {
        m_geometries.erase(id);
        m_images.erase(id);
        m_materials.erase(id);
    }
    m_terrain.setView(frame);
    m_frame = std::move(frame);
    m_uploads = std::exchange(m_nextUploads, {});
}

void Scene::acceptMaps(const Json& header)
{
    std::vector<player::MapPlace> places;
    for (const Json& map : header.at("maps")) {
        places.push_back({map.at("column"), map.at("row"), map.at("width"), map.at("depth"), map.at("was")});
        m_textureCount += places.back().was < 0 ? 1 : 0;
    }
    m_terrain.show(places);
}

void Scene::acceptCells(const Json& header, const QByteArrayList& blobs)
{
    const core::CellRect area{header.at("column"), header.at("row"), header.at("width"), header.at("depth")};
    const int layer = header.at("layer");
    const int map = header.at("map");
    require(checkMapSize(area.width, area.depth) && m_terrain.layers(map).bounds().contains(area.corner()) && layer >= 0
                && layer < core::kLayerCount && blobs.size() == 1
                && blobs[0].size() == qsizetype{2} * area.width * area.depth,
            "map cells");
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(blobs[0].constData()), blobs[0].size());
    m_terrain.paste(core::Layer::at(layer), area.corner(), core::Grid::fromBytes(area.width, area.depth, bytes), map);
}

} // namespace tsumiki
