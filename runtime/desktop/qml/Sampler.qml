import QtQuick3D

// The properties are those of Sampling in MeshMaterial.h.
Texture {
    property int wrapAcross
    property int wrapDown
    property bool sharpNear
    property bool sharpFar
    readonly property var wraps: [Texture.ClampToEdge, Texture.Repeat, Texture.MirroredRepeat]

    tilingModeHorizontal: wraps[wrapAcross]
    tilingModeVertical: wraps[wrapDown]
    magFilter: sharpNear ? Texture.Nearest : Texture.Linear
    minFilter: sharpFar ? Texture.Nearest : Texture.Linear
    mipFilter: generateMipmaps ? Texture.Linear : Texture.None
}
