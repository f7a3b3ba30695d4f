#include "importers/fit/Convert.h"

#include "common/SizeLimits.h"
#include "importers/fit/ClipJoin.h"
#include "importers/fit/Extensions.h"
#include "importers/fit/ImageFit.h"
#include "importers/fit/ModelLoad.h"
#include "importers/fit/SceneMending.h"
#include "importers/fit/Surfaces.h"
#include "platform/Disk.h"
#include "project/storage/Files.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace tsumiki::gltf {
namespace {

/// In blocks. A model outside this range was most likely made in some other unit.
constexpr float kSmallestSensible = 0.05F;
constexpr float kLargestSensible = 50;
constexpr float kDefaultSize = 2;

/// Lets Assimp open the model, and a material library that `SideFiles` finds.
class PackIo : public Assimp::DefaultIOSystem {
public:
    PackIo(QString modelPath, SideFiles& sideFiles) : m_modelPath(std::move(modelPath)), m_sideFiles(sideFiles) {}

    bool Exists(const char* name) const override { return !resolve(name).isEmpty(); }
    Assimp::IOStream* Open(const char* name, const char*) override
    {
        return Exists(name) ? DefaultIOSystem::Open(pathForLibraries(resolve(name)), "rb") : nullptr;
    }
    char getOsSeparator() const override { return '/'; }

private:
    QByteArray resolve(const QByteArray& name) const
    {
        if (name == m_modelPath.toUtf8())
            return name;
        const QByteArray file = name.startsWith(m_folder) ? name.mid(m_folder.size()) : name;
        return name.trimmed().toLower().endsWith(".mtl") ? m_sideFiles.find(sideFileName(file, m_sideFiles)).toUtf8()
                                                         : QByteArray();
    }

    QString m_modelPath;
    QByteArray m_folder = QFileInfo(m_modelPath).path().toUtf8() + '/';
    SideFiles& m_sideFiles;
};

void growBounds(const aiScene& scene, const aiNode& node, aiMatrix4x4 place, aiAABB& bounds)
{
    place *= node.mTransformation;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        for (const aiVector3D& vertex :
             std::span(scene.mMeshes[index]->mVertices, scene.mMeshes[index]->mNumVertices)) {
            const aiVector3D point = place * vertex;
            for (unsigned axis = 0; axis < 3; ++axis) {
                bounds.mMin[axis] = std::min(bounds.mMin[axis], point[axis]);
                bounds.mMax[axis] = std::max(bounds.mMax[axis], point[axis]);
            }
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        growBounds(scene, *child, place, bounds);
}

/// FBX counts in centimetres times its own factor. The other formats say nothing, or have been converted already.
float metresAUnit(const aiScene& scene)
{
    float centimetres = 0;
    double precise = 0;
    if (scene.mMetaData && !scene.mMetaData->Get("UnitScaleFactor", centimetres)
        && scene.mMetaData->Get("UnitScaleFactor", precise))
        centimetres = static_cast<float>(precise);
    return centimetres > 0 ? centimetres / 100 : 1;
}

/// STL comes from CAD programs, where z is up. FBX says so itself.
bool isZUp(const aiScene& scene, const QString& ending)
{
    int upAxis = 1;
    return ending == "stl" || (scene.mMetaData && scene.mMetaData->Get("UpAxis", upAxis) && upAxis == 2);
}

void standUp(Model& model, const aiScene& scene, const QString& ending)
{
    aiAABB bounds(aiVector3D(HUGE_VALF), aiVector3D(-HUGE_VALF));
    growBounds(scene, *scene.mRootNode, {}, bounds);
    const aiVector3D extent = bounds.mMax - bounds.mMin;
    const float size = std::max({extent.x, extent.y, extent.z});
    float scale = metresAUnit(scene);
    if (size > 0 && (size * scale < kSmallestSensible || size * scale > kLargestSensible)) {
        scale = kDefaultSize / size;
        model.note(fill(Text::tr("Scaled from %1 units to %2 blocks along its longest side."), size, kDefaultSize));
    }
    Json root{{"name", "root"}, {"scale", {scale, scale, scale}}};
    if (isZUp(scene, ending))
        root["rotation"] = {-std::numbers::sqrt2 / 2, 0, 0, std::numbers::sqrt2 / 2};
    model.wrapScene(root);
}

/// Assimp leaves weights that do not add up to 1, and the normals of flattened triangles at 0.
void normalise(Model& model, Json& attributes, const char* name, bool byLength)
{
    if (!attributes.contains(name))
        return;
    Values values = model.read(attributes[name]);
    const std::size_t width = values.width();
    for (std::size_t first = 0; first < values.parts.size(); first += width) {
        const std::span item(&values.parts[first], width);
        const double size = byLength ? std::hypot(item[0], item[1], item[2]) : std::reduce(item.begin(), item.end());
        for (std::size_t part = 0; part < width; ++part)
            item[part] = size > 1e-9 ? item[part] / size : part == 0 ? 1 : 0;
    }
    attributes[name] = model.addAccessor(values);
}

/// The exporter passes over a `map_d`.
void maskTextures(Model& model, const aiScene& scene, SideFiles& sideFiles)
{
    for (unsigned index = 0; index < std::min<std::size_t>(scene.mNumMaterials, model.items("materials").size());
         ++index) {
        aiString colour;
        aiString opacity;
        scene.mMaterials[index]->GetTexture(aiTextureType_DIFFUSE, 0, &colour);
        if (scene.mMaterials[index]->GetTexture(aiTextureType_OPACITY, 0, &opacity) != AI_SUCCESS || opacity == colour)
            continue;
        if (const auto mask
            = readFile(sideFiles.find(opacity.C_Str()), limits::kSourceBytes).and_then(decodeSourceImage))
            maskTexture(model, index, *mask);
    }
}

} // namespace

Model convertModel(const QString& path, SideFiles& sideFiles)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    const QString withSlashes = QDir::fromNativeSeparators(path);
    Assimp::Importer importer;
    importer.SetIOHandler(new PackIo(withSlashes, sideFiles));
    // Otherwise each FBX bone becomes up to a dozen nodes.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    const aiScene* read
        = importer.ReadFile(withSlashes.toStdString(),
                            aiProcess_Triangulate | aiProcess_JoinIdenticalVertices | aiProcess_LimitBoneWeights
                                | aiProcess_SortByPType | aiProcess_ValidateDataStructure);
    if (!read || (!read->HasMeshes() && !read->HasAnimations()))
        throw Fault(read ? Text::tr("it holds no mesh")
                         : QString::fromUtf8(importer.GetErrorString()).simplified().left(200));
    const std::unique_ptr<aiScene> scene(importer.GetOrphanedScene());
    mendNames(*scene, sideFiles);
    mendColours(*scene, ending == "obj");
    mendBindPoses(*scene, ending == "fbx");
    if (ending == "dae")
        joinChannels(*scene);
    // From 5.4 on, Assimp turns and scales an FBX by its root, which `standUp` does for every version.
    if (ending == "fbx")
        scene->mRootNode->mTransformation = {};
    Assimp::Exporter exporter;
    const aiExportDataBlob* glb = exporter.ExportToBlob(scene.get(), "glb2");
    if (!glb)
        throw Fault(fill(Text::tr("its %1 data does not decode"), ending.toUpper()));

    Model model = loadModel(
        QByteArray::fromRawData(static_cast<const char*>(glb->data), static_cast<qsizetype>(glb->size)), sideFiles);
    // The extensions are the exporter's own additions, so nothing of the user's is lost with them.
    const QStringList changes = model.changes;
    removeExtensions(model);
    model.changes = changes;
    for (Json* primitive : model.primitives()) {
        normalise(model, primitive->at("attributes"), "NORMAL", true);
        normalise(model, primitive->at("attributes"), "WEIGHTS_0", false);
    }
    // These formats know no metal, which is glTF's default.
    for (Json& material : model.items("materials"))
        material["pbrMetallicRoughness"].emplace("metallicFactor", 0);
    maskTextures(model, *scene, sideFiles);
    suitTextures(model);
    nameClipsAfter(model, path);
    standUp(model, *scene, ending);
    return model;
}

} // namespace tsumiki::gltf
