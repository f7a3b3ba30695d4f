import QtQuick

// One row of the start screen: a name to type, or a value between two arrows.
Item {
    id: line

    required property real unit
    required property var row
    property bool isCurrent

    signal touched()
    signal stepped(int direction)
    signal typed(string text)

    height: unit * 1.75
    onIsCurrentChanged: if (isCurrent && row.isTyped) input.forceActiveFocus()

    Caption {
        anchors { left: parent.left; right: field.left; verticalCenter: parent.verticalCenter }
        text: line.row.label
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
        border.color: line.isCurrent ? "#6fb0ff" : "#454c62"

        TextInput {
            id: input

            objectName: line.objectName + "Text"
            anchors { fill: parent; leftMargin: line.unit * 1.8; rightMargin: line.unit * 1.8 }
            enabled: line.row.isTyped
            text: line.row.text
            color: "white"
            clip: true
            maximumLength: enabled ? 24 : 200
            selectByMouse: true
            horizontalAlignment: TextInput.AlignHCenter
            verticalAlignment: TextInput.AlignVCenter
            font.pixelSize: line.unit * 0.85
            Accessible.name: line.row.label
            onActiveFocusChanged: if (activeFocus) line.touched()
            onTextEdited: line.typed(text)
        }

        Repeater {
            model: line.row.isTyped ? [] : [-1, 1]

            BoardButton {
                required property int modelData

                activeFocusOnTab: false
                Accessible.name: line.row.label + " " + text

                objectName: line.objectName + (modelData < 0 ? "Less" : "More")
                x: modelData < 0 ? 0 : field.width - width
                width: height
                height: field.height
                unit: line.unit
                text: modelData < 0 ? "‹" : "›"
                onClicked: {
                    line.touched();
                    line.stepped(modelData);
                }
            }
        }
    }
}
