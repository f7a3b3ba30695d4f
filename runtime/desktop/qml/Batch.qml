import QtQuick3D

Model {
    property Material surface

    materials: surface ? [surface] : []
    castsShadows: false
    receivesShadows: false
}
