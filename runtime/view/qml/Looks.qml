import QtQuick

// The looks screen: a panel of slots and options under the preview. Left and right choose, and up and down change the slot.
Item {
    id: looks

    required property var game
    readonly property var lobby: game.lobby
    readonly property real unit: Math.min(game.unit, 22) * 0.9

    focus: true
    Keys.onLeftPressed: lobby.option -= 1
    Keys.onRightPressed: lobby.option += 1
    Keys.onUpPressed: lobby.tab = Math.max(lobby.tab - 1, 0)
    Keys.onDownPressed: lobby.tab += 1
    Keys.onReturnPressed: if (back.visible) back.clicked()
    Keys.onEscapePressed: if (back.visible) back.clicked()

    Binding {
        target: looks.lobby
        property: "covered"
        value: panel.height
        restoreMode: Binding.RestoreNone
    }

    MouseArea {
        anchors { fill: parent; bottomMargin: panel.height }
        onClicked: mouse => looks.lobby.tap(mouse.x, mouse.y)
    }

    component Strip: Flickable {
        id: strip

        property var labels
        property int current
        property real unit

        signal chosen(int index)

        height: buttons.height
        contentWidth: buttons.width
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        onCurrentChanged: {
            const button = repeater.itemAt(current);
            if (button)
                contentX = Math.min(Math.max(contentX, button.x + button.width - width), button.x);
        }

        Row {
            id: buttons

            spacing: strip.unit * 0.4

            Repeater {
                id: repeater

                model: strip.labels.length

                BoardButton {
                    required property int index

                    objectName: strip.objectName + index
                    unit: strip.unit
                    text: strip.labels[index] ?? ""
                    isPrimary: index === strip.current
                    onClicked: strip.chosen(index)
                }
            }
        }
    }

    Rectangle {
        id: panel

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: content.height + looks.unit
        color: "#f0232838"

        Column {
            id: content

            anchors.centerIn: parent
            width: parent.width - looks.unit
            spacing: looks.unit * 0.45

            Strip {
                objectName: "tab"
                width: parent.width - (back.visible ? back.width + looks.unit : 0)
                unit: looks.unit * 0.9
                labels: looks.lobby.tabs
                current: looks.lobby.tab
                onChosen: index => looks.lobby.tab = index
            }

            Strip {
                objectName: "option"
                width: parent.width
                unit: looks.unit * 1.1
                labels: looks.lobby.options
                current: looks.lobby.option
                onChosen: index => looks.lobby.option = index
            }

            Caption {
                objectName: "description"
                width: parent.width
                height: looks.unit * 2.5
                text: looks.lobby.description
                elide: Text.ElideRight
                font.bold: false
                font.pixelSize: looks.unit * 0.85
            }
        }

        // Inside the studio's Looks tab there is nowhere to go back to.
        BoardButton {
            id: back

            objectName: "backButton"
            anchors { right: content.right; top: content.top }
            visible: looks.game.leaveText !== ""
            unit: looks.unit * 0.9
            text: qsTr("Back")
            onClicked: looks.lobby.tab = -1
        }
    }
}
