#include "importers/fit/SceneMending.h"

#include "importers/fit/Surfaces.h"
#include "project/storage/TextFiles.h"

#include <assimp/scene.h>
#include <assimp/version.h>

#include <set>
#include <span>

namespace tsumiki::gltf {
namespace {

void mend(aiString& name)
{
    name = scriptText(name.C_Str()).left(sizeof(aiString::data) / 4).toStdString();
}

void mendNodeNames(aiNode& node)
{
    mend(node.mName);
    for (aiNode* child : std::span(node.mChildren, node.mNumChildren))
        mendNodeNames(*child);
}

void mendMaterialNames(aiMaterial& material, SideFiles& sideFiles)
{
    for (unsigned index = 0; index < material.mNumProperties; ++index) {
        // Setting a property frees the old one.
        const aiString key = material.mProperties[index]->mKey;
        const unsigned slot = material.mProperties[index]->mSemantic;
        const unsigned layer = material.mProperties[index]->mIndex;
        aiString text;
        if (material.mProperties[index]->mType != aiPTI_String
            || material.Get(key.C_Str(), slot, layer, text) != AI_SUCCESS)
            continue;
        if (qstrcmp(key.C_Str(), _AI_MATKEY_TEXTURE_BASE) == 0)
            text = sideFileName(text.C_Str(), sideFiles).toStdString();
        else
            mend(text);
        material.AddProperty(&text, key.C_Str(), slot, layer);
    }
}

void mendMaterialColours(aiMaterial& material, bool isObj)
{
    // In OBJ a colour tints the texture, and with no `Kd` Assimp makes up this grey. Elsewhere a texture replaces it.
    const aiColor3D madeUp(0.6F);
    const aiColor3D white(1);
    aiColor3D colour;
    if (material.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS
        && material.GetTextureCount(aiTextureType_DIFFUSE) > 0
        && (isObj ? colour == madeUp : colour.r == colour.g && colour.g == colour.b))
        material.AddProperty(&white, 1, AI_MATKEY_COLOR_DIFFUSE);

    // Some programs write a factor of 1 for what is opaque, and others a black colour for it to multiply.
    float opacity = 1;
    float transparency = 0;
    material.Get(AI_MATKEY_OPACITY, opacity);
    material.Get(AI_MATKEY_TRANSPARENCYFACTOR, transparency);
    const bool isBlack = material.Get(AI_MATKEY_COLOR_TRANSPARENT, colour) == AI_SUCCESS && colour.IsBlack();
    if (opacity == 1 && transparency > 0 && transparency < 1 && !isBlack) {
        opacity = 1 - transparency;
        material.AddProperty(&opacity, 1, AI_MATKEY_OPACITY);
    }
}

bool holdsASkin(const aiScene& scene, const aiNode* node)
{
    return node && node->mNumMeshes > 0 && scene.mMeshes[node->mMeshes[0]]->HasBones();
}

/// A mesh that several nodes share was bound at the first.
void addNodesToBindPoses(const aiScene& scene, const aiNode& node, std::set<unsigned>& doneMeshes)
{
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        if (!doneMeshes.insert(index).second)
            continue;
        for (aiBone* bone : std::span(scene.mMeshes[index]->mBones, scene.mMeshes[index]->mNumBones))
            bone->mOffsetMatrix *= node.mTransformation;
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        addNodesToBindPoses(scene, *child, doneMeshes);
}

} // namespace

QString sideFileName(const QByteArray& name, SideFiles& sideFiles)
{
    const QString western = QString::fromLatin1(name);
    return sideFiles.find(scriptText(name)).isEmpty() && !sideFiles.find(western).isEmpty() ? western
                                                                                            : scriptText(name);
}

void mendNames(aiScene& scene, SideFiles& sideFiles)
{
    mend(scene.mName);
    mendNodeNames(*scene.mRootNode);
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        mend(mesh->mName);
        for (aiBone* bone : std::span(mesh->mBones, mesh->mNumBones))
            mend(bone->mName);
        for (aiAnimMesh* shape : std::span(mesh->mAnimMeshes, mesh->mNumAnimMeshes))
            mend(shape->mName);
    }
    for (aiAnimation* clip : std::span(scene.mAnimations, scene.mNumAnimations)) {
        mend(clip->mName);
        for (aiNodeAnim* channel : std::span(clip->mChannels, clip->mNumChannels))
            mend(channel->mNodeName);
    }
    for (aiTexture* texture : std::span(scene.mTextures, scene.mNumTextures))
        texture->mFilename = sideFileName(texture->mFilename.C_Str(), sideFiles).toStdString();
    for (aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
        mendMaterialNames(*material, sideFiles);
}

void mendColours(aiScene& scene, bool isObj)
{
    for (aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
        mendMaterialColours(*material, isObj);
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        for (aiColor4D& colour : std::span(mesh->mColors[0], mesh->HasVertexColors(0) ? mesh->mNumVertices : 0)) {
            for (unsigned part = 0; part < 3; ++part)
                colour[part] = static_cast<float>(linearOf(colour[part]));
        }
    }
}

void mendBindPoses(aiScene& scene, bool isFbx)
{
    // Assimp 5.4 leaves the transform of a mesh's own node out of them.
    if (std::set<unsigned> doneMeshes; isFbx && aiGetVersionMajor() == 5 && aiGetVersionMinor() == 4)
        addNodesToBindPoses(scene, *scene.mRootNode, doneMeshes);
    // glTF wants a last row of exactly 0, 0, 0, 1, which is lost to rounding as a matrix is inverted.
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        for (aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) {
            aiMatrix4x4& pose = bone->mOffsetMatrix;
            pose.d1 = pose.d2 = pose.d3 = 0;
            pose.d4 = 1;
        }
    }
}

void joinChannels(aiScene& scene)
{
    const std::span clips(scene.mAnimations, scene.mNumAnimations);
    std::set<std::string> names;
    std::size_t channelCount = 0;
    for (const aiAnimation* clip : clips) {
        names.insert(clip->mName.C_Str());
        channelCount += clip->mNumChannels;
    }
    if (clips.size() < 2 || (names.size() == clips.size() && channelCount > clips.size()))
        return;

    // Blender aims a second copy of the bones' curves at the mesh, which its skin places in any case.
    auto joined = std::make_unique<aiAnimation>();
    joined->mChannels = new aiNodeAnim*[channelCount];
    joined->mTicksPerSecond = clips[0]->mTicksPerSecond;
    std::set<const aiNode*> moved;
    for (aiAnimation* clip : clips) {
        for (aiNodeAnim*& channel : std::span(clip->mChannels, clip->mNumChannels)) {
            const aiNode* node = scene.mRootNode->FindNode(channel->mNodeName);
            if (!holdsASkin(scene, node) && moved.insert(node).second)
                joined->mChannels[joined->mNumChannels++] = std::exchange(channel, nullptr);
        }
        joined->mDuration = std::max(joined->mDuration, clip->mDuration);
        delete clip;
    }
    scene.mNumAnimations = joined->mNumChannels > 0 ? 1 : 0;
    clips[0] = joined->mNumChannels > 0 ? joined.release() : nullptr;
}

} // namespace tsumiki::gltf
