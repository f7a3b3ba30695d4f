import QtQuick

// One row of the start screen: a name to type, or a value between two arrows.
Focusable {
    id: line

    readonly property bool isTyped: control.kind === "Field"

    height: unit * 1.75
    target: isTyped ? input : line

    Caption {
        anchors { left: parent.left; right: field.left; verticalCenter: parent.verticalCenter }
        text: line.control.label
        maximumLineCount: 1
        elide: Text.ElideRight
        font.bold: false
        font.pixelSize: line.unit * 0.85
    }

    Rectangle {
        id: field

        anchors.right: parent.right
        width: parent.width * 0.56
        height: parent.height
        radius: line.unit * 0.35
        color: "#161a26"

        // Over the arrows.
        Rectangle {
            anchors.fill: parent
            z: 1
            radius: parent.radius
            color: "transparent"
            border.color: line.isFocused ? "#6fb0ff" : "#454c62"
            border.width: line.isFocused ? 2 : 1
        }

        TextInput {
            id: input

            objectName: line.objectName + "Text"
            anchors { fill: parent; leftMargin: line.unit * 1.8; rightMargin: line.unit * 1.8 }
            enabled: line.isTyped
            activeFocusOnTab: true
            text: line.control.text
            color: "white"
            clip: true
            selectByMouse: true
            horizontalAlignment: TextInput.AlignHCenter
            verticalAlignment: TextInput.AlignVCenter
            font.pixelSize: line.unit * 0.85
            Accessible.name: line.control.label
            onTextEdited: line.game.menu.type(line.control.id, text)

            Binding on maximumLength {
                when: line.isTyped
                value: line.control.room
                restoreMode: Binding.RestoreValue
            }
        }

        Repeater {
            model: line.isTyped ? [] : [-1, 1]

            Tile {
                required property int modelData

                objectName: line.objectName + modelData
                x: modelData < 0 ? 0 : field.width - width
                width: height
                height: field.height
                unit: line.unit
                text: modelData < 0 ? "‹" : "›"
                Accessible.role: Accessible.Button
                Accessible.name: line.control.label + " " + text
                Accessible.onPressAction: clicked()
                onClicked: line.game.menu.step(line.control.id, modelData)
            }
        }
    }
}
