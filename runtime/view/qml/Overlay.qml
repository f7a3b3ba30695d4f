import QtQuick

// Everything that lies over the picture. Overlay.cpp and Player.cpp set the properties.
Item {
    id: overlay

    // As Overlay::Board.
    enum Board { None, Pause, Result, Fault, Start, Welcome }

    // The text at each of the nine anchors, row by row.
    property list<string> labels
    property bool hasCrosshair: false
    property int countdown: 0
    property string standing
    property string statistics
    property string notice
    property int board: Overlay.None
    property string title
    property string detail
    property string leaveText
    // A Lobby, in a game that has a start screen.
    property QtObject lobby
    // In the player, where the boards have the window's buttons too.
    property bool isWholeWindow: false
    property real volume: 1
    property bool isMuted: false
    readonly property real unit: Math.max(13, Math.min(width / 36, height / 28))

    signal resumeClicked()
    signal againClicked()
    signal leaveClicked()
    signal startScreenClicked()
    signal saveRunClicked()
    signal openClicked()
    signal fullScreenClicked()
    signal languageClicked()
    signal volumeChosen(double volume, bool isMuted)

    Repeater {
        model: 9

        Caption {
            required property int index

            objectName: "label" + index
            anchors.fill: parent
            anchors.margins: overlay.unit * 0.7
            text: overlay.labels[index] ?? ""
            font.pixelSize: overlay.unit * 0.85
            horizontalAlignment: [Text.AlignLeft, Text.AlignHCenter, Text.AlignRight][index % 3]
            verticalAlignment: [Text.AlignTop, Text.AlignVCenter, Text.AlignBottom][Math.floor(index / 3)]
        }
    }

    Repeater {
        model: overlay.hasCrosshair ? [Qt.size(20, 4), Qt.size(4, 20), Qt.size(18, 2), Qt.size(2, 18)] : []

        Rectangle {
            required property size modelData
            required property int index

            anchors.centerIn: parent
            width: modelData.width
            height: modelData.height
            color: index < 2 ? "#80101420" : "white"
        }
    }

    Caption {
        anchors.centerIn: parent
        text: overlay.countdown > 0 ? overlay.countdown : ""
        font.pixelSize: overlay.unit * 6
    }

    Caption {
        anchors.centerIn: parent
        text: overlay.standing
        font.pixelSize: overlay.unit * 1.6
    }

    Loader {
        anchors.fill: parent
        active: overlay.board !== Overlay.None
        focus: active
        sourceComponent: overlay.board !== Overlay.Start ? card : overlay.lobby.tab < 0 ? startScreen : looksScreen
    }

    Component {
        id: card

        Board {
            game: overlay
        }
    }

    Component {
        id: startScreen

        Start {
            game: overlay
        }
    }

    Component {
        id: looksScreen

        Looks {
            game: overlay
        }
    }

    Rectangle {
        visible: overlay.notice !== ""
        width: parent.width
        height: noticeText.height + 12
        color: "#e8782018"

        Caption {
            id: noticeText

            x: 8
            y: 6
            width: parent.width - 16
            text: overlay.notice
            maximumLineCount: 4
            elide: Text.ElideRight
            font.bold: false
            font.pixelSize: 13
        }
    }

    Rectangle {
        visible: overlay.statistics !== ""
        anchors.right: parent.right
        anchors.margins: 8
        y: 8
        width: figures.width + 20
        height: figures.height + 14
        radius: 6
        color: "#d0101420"

        Text {
            id: figures
            anchors.centerIn: parent
            width: Math.max(implicitWidth, 190)
            text: overlay.statistics
            textFormat: Text.PlainText
            color: "#e6f0ff"
            font.pixelSize: 13
        }
    }
}
