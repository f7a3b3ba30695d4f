import QtQuick

// A screen as a card in the middle of the view.
Rectangle {
    id: board

    required property var game
    readonly property var screen: game.screen
    readonly property bool isFault: screen.kind === "Fault"
    // The title and the text take about as much as five rows.
    readonly property real unit: Math.min(game.unit, 22, width / (isFault ? 32 : 24),
                                          height / (2.2 * (5 + screen.rows.length)))

    color: backdrop.visible ? "#101420" : "#60101420"

    GamePicture {
        id: backdrop

        objectName: "titlePicture"
        anchors.fill: parent
        game: board.game
        name: board.screen.picture ?? ""
        fillMode: Image.PreserveAspectCrop
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        // Low, where there is a picture to see.
        y: backdrop.visible ? board.height - height - board.unit : (board.height - height) / 2
        width: Math.min(board.unit * (board.isFault ? 34 : 26), board.width - 16)
        height: content.height + 2 * board.unit
        radius: board.unit * 0.6
        color: "#f0232838"

        Column {
            id: content
            anchors.centerIn: parent
            width: parent.width - 2 * board.unit
            spacing: board.unit * 0.45

            Caption {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: board.screen.title
                maximumLineCount: 2
                elide: Text.ElideRight
                font.pixelSize: board.unit * 1.6
            }
            Caption {
                readonly property bool isHelp: board.screen.kind === "Start"

                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: board.screen.detail
                color: board.isFault ? "#ffb4a8" : isHelp ? "#c8d2e8" : "white"
                maximumLineCount: isHelp ? 5 : 8
                elide: Text.ElideRight
                font.bold: false
                font.pixelSize: board.unit * (isHelp ? 0.72 : 0.9)
            }
            Caption {
                objectName: "warning"
                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: board.screen.warning ?? ""
                color: "#ffb4a8"
                maximumLineCount: 4
                elide: Text.ElideRight
                font.bold: false
                font.pixelSize: board.unit * 0.72
            }

            // By their count, so that a row that stays keeps the keyboard.
            Repeater {
                model: board.screen.rows.length

                Loader {
                    id: place

                    required property int index
                    readonly property var row: board.game.rowAt(index)

                    anchors.horizontalCenter: content.horizontalCenter
                    opacity: board.screen.isResting ? 0.3 : 1
                    sourceComponent: row.kind === "Setting" ? setting : row.kind === "Volume" ? volume : buttons

                    Component {
                        id: setting
                        Setting {
                            game: board.game
                            control: game.controlAt(place.row, 0)
                            unit: board.unit
                            width: content.width
                        }
                    }
                    Component {
                        id: volume
                        VolumeControl {
                            game: board.game
                            row: place.row
                            unit: board.unit
                            width: content.width
                        }
                    }
                    Component {
                        id: buttons
                        Buttons {
                            game: board.game
                            row: place.row
                            unit: board.unit * (row.kind === "Links" ? 0.75 : 1)
                            topPadding: board.unit * 0.3
                        }
                    }
                }
            }
        }
    }
}
