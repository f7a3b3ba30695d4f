import QtQuick

Rectangle {
    id: button

    required property real unit
    property string text
    property bool isPrimary: false

    signal clicked()

    implicitWidth: Math.max(label.implicitWidth + unit * 1.4, unit * 5)
    implicitHeight: unit * 2.1
    radius: unit * 0.35
    color: Qt.lighter(isPrimary ? "#2f7de1" : "#454c62", area.containsMouse ? 1.18 : 1)
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: clicked()
    activeFocusOnTab: true
    border.color: "#cfe4ff"
    border.width: activeFocus ? 2 : 0
    Keys.onSpacePressed: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    Text {
        id: label
        anchors.centerIn: parent
        text: button.text
        textFormat: Text.PlainText
        color: "white"
        font.pixelSize: button.unit * 0.85
    }
    MouseArea {
        id: area
        anchors.fill: parent
        hoverEnabled: true
        onClicked: button.clicked()
    }
}
