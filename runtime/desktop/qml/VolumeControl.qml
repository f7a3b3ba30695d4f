import QtQuick

// A slider, and its mute button if it has one.
Item {
    id: volume

    required property var game
    required property var row
    required property real unit

    implicitHeight: mute.height

    Text {
        id: label
        anchors.verticalCenter: parent.verticalCenter
        text: slider.control.label
        textFormat: Text.PlainText
        color: "white"
        font.pixelSize: volume.unit * 0.85
    }
    Focusable {
        id: slider

        game: volume.game
        control: game.controlAt(volume.row, 0)
        unit: volume.unit
        anchors { left: label.right; right: mute.visible ? mute.left : parent.right; margins: unit * 0.9 }
        height: parent.height
        Accessible.role: Accessible.Slider

        MouseArea {
            anchors.fill: parent
            onPressed: mouse => slider.game.menu.slide(slider.control.id, mouse.x / width)
            onPositionChanged: mouse => slider.game.menu.slide(slider.control.id, mouse.x / width)
        }
        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            height: 4
            radius: 2
            color: "#454c62"
        }
        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            x: parent.width * slider.control.value - radius
            width: 2 * radius
            height: 2 * radius
            radius: slider.unit * 0.42
            color: slider.control.isLit ? "#6fb0ff" : "#7c849c"
            border.color: "white"
            border.width: slider.isFocused ? 2 : 0
        }
    }
    BoardButton {
        id: mute
        visible: volume.row.controls.length > 1
        game: volume.game
        control: game.controlAt(volume.row, 1)
        unit: volume.unit * 0.85
        anchors.right: parent.right
    }
}
