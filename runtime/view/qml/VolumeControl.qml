import QtQuick

// A slider and a mute button.
Item {
    id: control

    required property real unit
    property real volume
    property bool isMuted

    signal chosen(real volume, bool isMuted)

    implicitHeight: mute.height

    Text {
        id: label
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Volume")
        color: "white"
        font.pixelSize: control.unit * 0.85
    }
    MouseArea {
        function choose(mouse) {
            control.chosen(Math.min(Math.max(mouse.x / width, 0), 1), false);
        }

        objectName: "volumeSlider"
        anchors { left: label.right; right: mute.left; margins: control.unit * 0.9 }
        height: parent.height
        onPressed: mouse => choose(mouse)
        onPositionChanged: mouse => choose(mouse)
        activeFocusOnTab: true
        Keys.onLeftPressed: control.chosen(Math.max(control.volume - 0.1, 0), false)
        Keys.onRightPressed: control.chosen(Math.min(control.volume + 0.1, 1), false)
        Accessible.role: Accessible.Slider
        Accessible.name: label.text

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            height: 4
            radius: 2
            color: "#454c62"
        }
        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            x: parent.width * control.volume - radius
            width: 2 * radius
            height: 2 * radius
            radius: control.unit * 0.42
            color: control.isMuted ? "#7c849c" : "#6fb0ff"
            border.color: "white"
            border.width: parent.activeFocus ? 2 : 0
        }
    }
    BoardButton {
        id: mute
        objectName: "muteButton"
        anchors.right: parent.right
        unit: control.unit * 0.85
        text: control.isMuted ? qsTr("Unmute") : qsTr("Mute")
        onClicked: control.chosen(control.volume, !control.isMuted)
    }
}
