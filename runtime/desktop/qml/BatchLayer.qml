import QtQuick
import QtQuick3D

// A 3D scene that BatchLayer.cpp fills. The shaders do all lighting and write final sRGB colours.
View3D {
    id: view

    property vector3d eye
    property matrix4x4 eyeToClip
    readonly property Node content: contentNode

    camera: eyeCamera

    // It never turns: its projection holds the view's rotation too.
    CustomCamera {
        id: eyeCamera
        position: view.eye
        projection: view.eyeToClip
    }
    Node {
        id: contentNode
    }
}
