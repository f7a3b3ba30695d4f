import QtQuick

// What a board offers where the game has a window of its own.
Row {
    id: buttons

    required property var game
    required property real unit

    visible: game.isWholeWindow
    spacing: unit * 0.6

    BoardButton {
        objectName: "fullScreenButton"
        unit: buttons.unit
        text: qsTr("Full screen")
        onClicked: buttons.game.fullScreenClicked()
    }
    BoardButton {
        objectName: "openButton"
        visible: buttons.game.board !== Overlay.Welcome
        unit: buttons.unit
        text: qsTr("Open a game…")
        onClicked: buttons.game.openClicked()
    }
    BoardButton {
        objectName: "languageButton"
        unit: buttons.unit
        //: The name of the other language, in itself.
        text: qsTr("日本語")
        onClicked: buttons.game.languageClicked()
    }
}
