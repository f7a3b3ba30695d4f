import QtQuick

// The start screen. The arrows move through its rows and step their values, Tab through its buttons, and Enter starts.
Rectangle {
    id: start

    required property var game
    readonly property var lobby: game.lobby
    readonly property real unit: Math.min(game.unit, 22, height / ((game.isWholeWindow ? 15 : 13) + 2.2 * lobby.rows.length))
    property int current: Math.min(1, lobby.rows.length - 1)

    color: "#50101420"
    focus: true
    Keys.onReturnPressed: game.againClicked()
    Keys.onEnterPressed: game.againClicked()
    Keys.onUpPressed: current = Math.max(current - 1, 0)
    Keys.onDownPressed: current = Math.min(current + 1, lobby.rows.length - 1)
    Keys.onLeftPressed: lobby.step(current, -1)
    Keys.onRightPressed: lobby.step(current, 1)
    onCurrentChanged: if (!lobby.rows[current].isTyped) forceActiveFocus()

    Rectangle {
        anchors.centerIn: parent
        width: Math.min(start.unit * 26, start.width - 16)
        height: content.height + 2 * start.unit
        radius: start.unit * 0.6
        color: "#e8232838"

        Column {
            id: content

            anchors.centerIn: parent
            width: parent.width - 2 * start.unit
            spacing: start.unit * 0.45

            Caption {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: start.lobby.title
                maximumLineCount: 2
                elide: Text.ElideRight
                font.pixelSize: start.unit * 1.7
            }

            Caption {
                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: start.lobby.help
                color: "#c8d2e8"
                maximumLineCount: 5
                elide: Text.ElideRight
                font.bold: false
                font.pixelSize: start.unit * 0.72
            }

            Repeater {
                model: start.lobby.rows.length

                StartRow {
                    required property int index

                    objectName: "row" + index
                    width: content.width
                    unit: start.unit
                    row: start.lobby.rows[index] ?? ({ label: "", text: "", isTyped: false })
                    isCurrent: start.current === index
                    onTouched: start.current = index
                    onStepped: direction => start.lobby.step(index, direction)
                    onTyped: text => start.lobby.type(index, text)
                }
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                topPadding: start.unit * 0.4
                spacing: start.unit * 0.6

                BoardButton {
                    objectName: "primaryButton"
                    unit: start.unit
                    isPrimary: true
                    text: qsTr("Start")
                    onClicked: start.game.againClicked()
                }

                BoardButton {
                    objectName: "looksButton"
                    visible: start.lobby.tabs.length > 0
                    unit: start.unit
                    text: qsTr("Looks")
                    onClicked: start.lobby.tab = 0
                }

                BoardButton {
                    objectName: "leaveButton"
                    unit: start.unit
                    text: start.game.leaveText
                    onClicked: start.game.leaveClicked()
                }
            }

            WindowButtons {
                anchors.horizontalCenter: parent.horizontalCenter
                game: start.game
                unit: start.unit * 0.75
            }
        }
    }
}
