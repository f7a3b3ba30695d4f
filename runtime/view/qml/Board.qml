import QtQuick

// The card in the middle of the screen: for a pause, a result, a fault, or a player with no game.
Rectangle {
    id: board

    required property var game
    readonly property real unit: Math.min(game.unit, 22, width / 24)
    readonly property bool isPause: game.board === Overlay.Pause
    readonly property bool isWelcome: game.board === Overlay.Welcome

    color: "#70101420"
    focus: true
    Keys.onReturnPressed: primary.clicked()
    Keys.onEnterPressed: primary.clicked()

    Rectangle {
        anchors.centerIn: parent
        width: Math.min(board.unit * (board.game.board === Overlay.Fault ? 32 : board.game.lobby || board.game.isWholeWindow ? 25 : 20), board.width - 16)
        height: content.height + 2 * board.unit
        radius: board.unit * 0.6
        color: "#f0232838"

        Column {
            id: content
            anchors.centerIn: parent
            width: parent.width - 2 * board.unit
            spacing: board.unit * 0.8

            Caption {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: board.isPause ? qsTr("Paused") : board.game.title
                font.pixelSize: board.unit * 1.6
            }
            Caption {
                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: board.isWelcome ? qsTr("Drop a .tsumiki file here to play it.") : board.game.detail
                color: board.game.board === Overlay.Fault ? "#ffb4a8" : "white"
                maximumLineCount: 8
                elide: Text.ElideRight
                font.bold: false
                font.pixelSize: board.unit * 0.9
            }
            VolumeControl {
                visible: board.isPause
                width: parent.width
                unit: board.unit
                volume: board.game.volume
                isMuted: board.game.isMuted
                onChosen: (volume, isMuted) => board.game.volumeChosen(volume, isMuted)
            }
            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                spacing: board.unit * 0.6

                BoardButton {
                    id: primary
                    objectName: "primaryButton"
                    unit: board.unit
                    isPrimary: true
                    text: board.isPause ? qsTr("Resume") : board.isWelcome ? qsTr("Open a game…") : qsTr("Play again")
                    onClicked: board.isPause ? board.game.resumeClicked()
                             : board.isWelcome ? board.game.openClicked() : board.game.againClicked()
                }
                BoardButton {
                    objectName: "startScreenButton"
                    visible: board.game.lobby !== null && board.game.board !== Overlay.Fault
                    unit: board.unit
                    text: qsTr("Start screen")
                    onClicked: board.game.startScreenClicked()
                }

                BoardButton {
                    objectName: "saveRunButton"
                    visible: board.game.board === Overlay.Fault
                    unit: board.unit
                    text: qsTr("Save this run")
                    onClicked: board.game.saveRunClicked()
                }

                BoardButton {
                    objectName: "leaveButton"
                    unit: board.unit
                    text: board.game.leaveText
                    onClicked: board.game.leaveClicked()
                }
            }

            WindowButtons {
                anchors.horizontalCenter: parent.horizontalCenter
                game: board.game
                unit: board.unit * 0.75
            }
        }
    }
}
