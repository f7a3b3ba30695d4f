#include "importers/check/ModelRanges.h"

#include "media/GltfJson.h"

#include <tiny_gltf.h>

#include <cstring>

namespace tsumiki {
namespace {

/// tinygltf hands its image callback a range that it has not checked, and would read files that the model names.
tinygltf::Model load(const QByteArray& glb)
{
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader([](tinygltf::Image*, int, std::string*, std::string*, int, int, const unsigned char*, int,
                             void*) { return true; },
                          nullptr);
    tinygltf::FsCallbacks noFiles{};
    noFiles.FileExists = [](const std::string&, void*) { return false; };
    noFiles.ExpandFilePath = [](const std::string& path, void*) { return path; };
    noFiles.ReadWholeFile = [](std::vector<unsigned char>*, std::string*, const std::string&, void*) { return false; };
    loader.SetFsCallbacks(noFiles);

    tinygltf::Model model;
    std::string error;
    std::string warning;
    if (!loader.LoadBinaryFromMemory(&model, &error, &warning, reinterpret_cast<const unsigned char*>(glb.constData()),
                                     glb.size()))
        throw gltf::Fault(QString::fromStdString(error).simplified().left(200));
    return model;
}

void requireRange(bool holds, const char* collection, std::size_t index)
{
    if (!holds)
        throw gltf::Fault(fill(Text::tr("%1[%2] reaches outside its data"), collection, index));
}

/// Whole numbers that lie in a buffer.
struct Run {
    const unsigned char* first = nullptr;
    std::size_t count = 0;
    std::size_t stride = 0;
    std::size_t partSize = 0;

    /// Little-endian, as both glTF and the computers that Tsumiki runs on are.
    std::size_t at(std::size_t item, std::size_t part = 0) const
    {
        std::uint32_t value = 0;
        std::memcpy(&value, first + item * stride + part * partSize, std::min(partSize, sizeof value));
        return value;
    }

    std::size_t largest() const
    {
        std::size_t most = 0;
        for (std::size_t item = 0; item < count; ++item)
            most = std::max(most, at(item));
        return most;
    }
};

class RangeCheck {
public:
    explicit RangeCheck(const QByteArray& glb) : m_model(load(glb))
    {
        for (std::size_t index = 0; index < m_model.bufferViews.size(); ++index) {
            const tinygltf::BufferView& view = m_model.bufferViews[index];
            const std::size_t size = m_model.buffers.at(view.buffer).data.size();
            requireRange(view.byteOffset <= size && view.byteLength <= size - view.byteOffset, "bufferViews", index);
        }
        for (const tinygltf::Accessor& accessor : m_model.accessors)
            addAccessor(accessor);
        for (std::size_t index = 0; index < m_model.skins.size(); ++index) {
            const tinygltf::Skin& skin = m_model.skins[index];
            requireRange(skin.inverseBindMatrices < 0 || countOf(skin.inverseBindMatrices) >= skin.joints.size(),
                         "skins", index);
        }
        for (std::size_t index = 0; index < m_model.animations.size(); ++index) {
            for (const tinygltf::AnimationSampler& sampler : m_model.animations[index].samplers)
                requireRange(countOf(sampler.output) >= countOf(sampler.input), "animations", index);
        }
    }

    void checkIndices()
    {
        for (const auto& [accessor, indices] : m_sparseIndices)
            requireRange(indices.largest() < countOf(accessor), "accessors", accessor);
        std::vector<std::size_t> jointsNeeded;
        for (const tinygltf::Mesh& mesh : m_model.meshes) {
            std::size_t& joints = jointsNeeded.emplace_back();
            for (const tinygltf::Primitive& primitive : mesh.primitives) {
                checkVertexIndices(primitive);
                joints = std::max(joints, jointsNeededBy(primitive));
            }
        }
        for (const tinygltf::Node& node : m_model.nodes) {
            if (node.mesh >= 0 && node.skin >= 0
                && jointsNeeded.at(node.mesh) > m_model.skins.at(node.skin).joints.size())
                throw gltf::Fault(fill(Text::tr("meshes[%1] uses a joint that its skin does not have"), node.mesh));
        }
    }

private:
    std::size_t countOf(int accessor) const { return m_model.accessors.at(accessor).count; }

    Run runIn(int viewIndex, std::size_t offset, std::size_t count, int componentType, int parts) const
    {
        const tinygltf::BufferView& view = m_model.bufferViews.at(viewIndex);
        const int partSize = tinygltf::GetComponentSizeInBytes(componentType);
        const auto itemSize = static_cast<std::size_t>(partSize) * parts;
        const std::size_t stride = view.byteStride > 0 ? view.byteStride : itemSize;
        const std::size_t room = view.byteLength - std::min(offset, view.byteLength);
        requireRange(partSize > 0 && parts > 0 && count > 0 && itemSize <= room
                         && count - 1 <= (room - itemSize) / stride,
                     "accessors", m_runs.size());
        return {m_model.buffers[view.buffer].data.data() + view.byteOffset + offset, count, stride,
                static_cast<std::size_t>(partSize)};
    }

    void addAccessor(const tinygltf::Accessor& accessor)
    {
        const int parts = tinygltf::GetNumComponentsInType(accessor.type);
        if (const auto& sparse = accessor.sparse; sparse.isSparse) {
            runIn(sparse.values.bufferView, sparse.values.byteOffset, sparse.count, accessor.componentType, parts);
            m_sparseIndices[static_cast<int>(m_runs.size())] = runIn(
                sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count, sparse.indices.componentType, 1);
            requireRange(static_cast<std::size_t>(sparse.count) <= accessor.count, "accessors", m_runs.size());
        }
        const bool hasData = accessor.bufferView >= 0 && accessor.count > 0;
        m_runs.push_back(
            hasData ? runIn(accessor.bufferView, accessor.byteOffset, accessor.count, accessor.componentType, parts)
                    : Run());
    }

    void checkVertexIndices(const tinygltf::Primitive& primitive)
    {
        const auto position = primitive.attributes.find("POSITION");
        if (primitive.indices < 0 || position == primitive.attributes.end())
            return;
        if (!m_largest.contains(primitive.indices))
            m_largest[primitive.indices] = m_runs.at(primitive.indices).largest();
        if (countOf(primitive.indices) > 0 && m_largest[primitive.indices] >= countOf(position->second))
            throw gltf::Fault(fill(Text::tr("accessors[%1] names a vertex that does not exist"), primitive.indices));
    }

    /// A joint with no weight does no harm, whatever its number.
    std::size_t jointsNeededBy(const tinygltf::Primitive& primitive)
    {
        const auto joints = primitive.attributes.find("JOINTS_0");
        const auto weights = primitive.attributes.find("WEIGHTS_0");
        if (joints == primitive.attributes.end() || weights == primitive.attributes.end())
            return 0;
        for (const int accessor : {joints->second, weights->second})
            requireRange(m_model.accessors.at(accessor).type == TINYGLTF_TYPE_VEC4, "accessors", accessor);
        const auto [needed, isNew] = m_jointsNeeded.try_emplace(joints->second, 0);
        const Run& jointRun = m_runs.at(joints->second);
        const Run& weightRun = m_runs.at(weights->second);
        for (std::size_t at = 0; isNew && at < 4 * std::min(jointRun.count, weightRun.count); ++at) {
            if (weightRun.at(at / 4, at % 4) != 0)
                needed->second = std::max(needed->second, jointRun.at(at / 4, at % 4) + 1);
        }
        return needed->second;
    }

    tinygltf::Model m_model;
    std::vector<Run> m_runs;
    /// By accessor. Many primitives may share one, and it is read only once.
    std::map<int, Run> m_sparseIndices;
    std::map<int, std::size_t> m_largest;
    std::map<int, std::size_t> m_jointsNeeded;
};

} // namespace

void checkModelRanges(const QByteArray& glb, bool readsIndices)
{
    RangeCheck check(glb);
    if (readsIndices)
        check.checkIndices();
}

} // namespace tsumiki
