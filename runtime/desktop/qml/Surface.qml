import QtQuick
import QtQuick3D

// Every property here is a uniform of the shaders. A matrix is mostly four vectors: see pack() in Lighting.h.
CustomMaterial {
    // Of the scene: Renderer.cpp and Lighting.cpp set these.
    property matrix4x4 screen
    property matrix4x4 marks
    property matrix4x4 fog
    property matrix4x4 ambient
    property matrix4x4 atlas
    property matrix4x4 sun0
    property matrix4x4 sun1
    property matrix4x4 sun2
    property matrix4x4 sun3
    property matrix4x4 lamp0
    property matrix4x4 lamp1
    property matrix4x4 lamp2
    property matrix4x4 lamp3
    property matrix4x4 lamp4
    property matrix4x4 lamp5
    property matrix4x4 lamp6
    property matrix4x4 lamp7
    property matrix4x4 shadow0
    property matrix4x4 shadow1
    property matrix4x4 shadow2
    property matrix4x4 shadow3
    property matrix4x4 shadowView0
    property matrix4x4 shadowView1
    property matrix4x4 shadowView2
    property matrix4x4 shadowView3
    property TextureInput shadowMap: TextureInput {}
    property TextureInput poses: TextureInput {}

    // Of the material: Surfaces.cpp sets these.
    property matrix4x4 finish
    property matrix4x4 placing
    property matrix4x4 colourUv
    property matrix4x4 alphaUv
    property matrix4x4 emissiveUv
    property matrix4x4 normalUv
    property matrix4x4 roughnessUv
    property matrix4x4 metalnessUv
    property matrix4x4 occlusionUv
    property TextureInput colourMap: TextureInput {}
    property TextureInput alphaMap: TextureInput {}
    property TextureInput emissiveMap: TextureInput {}
    property TextureInput normalMap: TextureInput {}
    property TextureInput roughnessMap: TextureInput {}
    property TextureInput metalnessMap: TextureInput {}
    property TextureInput occlusionMap: TextureInput {}
    property TextureInput deformations: TextureInput {}

    // `blend` is a MeshMaterial::Blend.
    function configure(hiddenSide: int, blend: int, writesDepth: bool) {
        cullMode = [Material.NoCulling, Material.FrontFaceCulling, Material.BackFaceCulling][hiddenSide];
        sourceBlend = [CustomMaterial.NoBlend, CustomMaterial.SrcAlpha, CustomMaterial.SrcAlpha, CustomMaterial.Zero,
                       CustomMaterial.Zero][blend];
        destinationBlend = [CustomMaterial.NoBlend, CustomMaterial.OneMinusSrcAlpha, CustomMaterial.One,
                            CustomMaterial.OneMinusSrcColor, CustomMaterial.SrcColor][blend];
        depthDrawMode = writesDepth ? Material.AlwaysDepthDraw : Material.NeverDepthDraw;
    }

    shadingMode: CustomMaterial.Unshaded
}
