import QtQuick

// The face of anything that is clicked.
Rectangle {
    id: tile

    required property real unit
    property string text
    property bool isLit: false

    signal clicked()

    implicitWidth: Math.max(label.implicitWidth + unit * 1.4, unit * 5)
    implicitHeight: unit * 2.1
    radius: unit * 0.35
    color: Qt.lighter(isLit ? "#2f7de1" : "#454c62", area.containsMouse ? 1.18 : 1)
    border.color: "#cfe4ff"
    border.width: 0

    Text {
        id: label
        anchors.centerIn: parent
        text: tile.text
        textFormat: Text.PlainText
        color: "white"
        font.pixelSize: tile.unit * 0.85
    }
    MouseArea {
        id: area
        anchors.fill: parent
        hoverEnabled: true
        onClicked: tile.clicked()
    }
}
