import QtQuick
import QtQuick3D

// The game's picture, and the shadow atlas that it samples.
Item {
    id: picture

    property size atlasSize: Qt.size(0, 0)
    // How many times its width and height it is drawn at, before it is stretched or shrunk to fit.
    property real resolution: 1
    property color background
    readonly property bool isTexture: resolution !== 1
    readonly property BatchLayer main: mainLayer
    readonly property BatchLayer shadows: shadowLayer
    readonly property Texture atlas: atlasTexture

    // It has to be visible to be drawn, so it lies outside the window.
    BatchLayer {
        id: shadowLayer
        x: -width - 1
        width: Math.max(picture.atlasSize.width, 1)
        height: Math.max(picture.atlasSize.height, 1)
        visible: picture.atlasSize.width > 0
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: "black"
        }
    }

    // At full resolution it goes straight into the window, with no texture in between.
    BatchLayer {
        id: mainLayer
        width: Math.ceil(picture.width * picture.resolution)
        height: Math.ceil(picture.height * picture.resolution)
        scale: 1 / picture.resolution
        transformOrigin: Item.TopLeft
        smooth: picture.resolution > 1
        renderMode: picture.isTexture ? View3D.Offscreen : View3D.Underlay
        environment: SceneEnvironment {
            backgroundMode: picture.isTexture ? SceneEnvironment.Color : SceneEnvironment.Transparent
            clearColor: picture.background
            // Unshaded materials are not tone mapped. Qt 6.8 makes the clear colour linear, and this turns it back.
            tonemapMode: SceneEnvironment.TonemapModeLinear
        }

        Texture {
            id: atlasTexture
            sourceItem: shadowLayer.visible ? shadowLayer : null
            minFilter: Texture.Nearest
            magFilter: Texture.Nearest
            tilingModeHorizontal: Texture.ClampToEdge
            tilingModeVertical: Texture.ClampToEdge
        }
    }
}
