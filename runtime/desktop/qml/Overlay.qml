import QtQuick

// Everything that lies over the picture. Overlay.cpp sets the properties.
Item {
    id: overlay

    // A Hud and a Screen of runtime/player, and the MenuView that hears what is used.
    property string hudJson
    property string screenJson
    property QtObject menu
    // The Player that hears of a click on a message, and which files the pictures are from.
    property QtObject player
    property int revision
    property string statistics
    property string notice

    readonly property var hud: hudJson ? JSON.parse(hudJson) : { labels: [], countdown: "", standing: "" }
    readonly property var screen: screenJson ? JSON.parse(screenJson) : { kind: "None", title: "", detail: "" }
    readonly property bool hasMenu: screen.kind !== "None"
    readonly property string title: screen.title
    readonly property string detail: screen.detail
    readonly property real unit: Math.max(13, Math.min(width / 36, height / 28))

    // An item lasts a moment longer than what it shows, and gets a blank for that time.
    function rowAt(index) {
        return screen.rows[index] ?? { kind: "Buttons", controls: [] };
    }
    function controlAt(row, index) {
        return row.controls[index] ?? { id: "", kind: "Button", label: "", text: "", value: 0, room: 0, isLit: false };
    }

    Rectangle {
        anchors.fill: parent
        visible: opacity > 0
        color: "black"
        opacity: overlay.hud.fade ?? 0
    }

    GamePicture {
        objectName: "picture"
        anchors.fill: parent
        anchors.margins: overlay.unit * 2
        anchors.bottomMargin: overlay.unit * 7
        game: overlay
        name: overlay.hud.picture ?? ""
    }

    Flow {
        id: counters

        x: overlay.unit * 0.7
        y: x
        width: parent.width * 0.6
        spacing: overlay.unit * 0.7

        Repeater {
            model: overlay.hud.counters?.length ?? 0

            Row {
                id: counter

                required property int index
                readonly property var shown: overlay.hud.counters?.[index] ?? { icon: "", text: "" }

                spacing: overlay.unit * 0.2

                GamePicture {
                    game: overlay
                    name: counter.shown.icon
                    width: overlay.unit * 1.4
                    height: width
                }
                Caption {
                    objectName: "counter" + counter.index
                    height: overlay.unit * 1.4
                    verticalAlignment: Text.AlignVCenter
                    text: counter.shown.text
                    font.pixelSize: overlay.unit
                }
            }
        }
    }

    Repeater {
        model: 9

        Caption {
            required property int index

            objectName: "label" + index
            anchors.fill: parent
            anchors.margins: overlay.unit * 0.7
            topPadding: index === 0 ? counters.height : 0
            // The message box lies over the bottom.
            visible: index < 6 || !overlay.hud.box
            text: overlay.hud.labels[index] ?? ""
            font.pixelSize: overlay.unit * 0.85
            horizontalAlignment: [Text.AlignLeft, Text.AlignHCenter, Text.AlignRight][index % 3]
            verticalAlignment: [Text.AlignTop, Text.AlignVCenter, Text.AlignBottom][Math.floor(index / 3)]
        }
    }

    Repeater {
        model: [Qt.size(20, 4), Qt.size(4, 20), Qt.size(18, 2), Qt.size(2, 18)]

        Rectangle {
            required property size modelData
            required property int index

            anchors.centerIn: parent
            visible: overlay.hud.hasCrosshair === true
            width: modelData.width
            height: modelData.height
            color: index < 2 ? "#80101420" : "white"
        }
    }

    Caption {
        anchors.centerIn: parent
        text: overlay.hud.countdown
        font.pixelSize: overlay.unit * 6
    }

    Caption {
        anchors.centerIn: parent
        text: overlay.hud.standing
        font.pixelSize: overlay.unit * 1.6
    }

    Loader {
        anchors.fill: parent
        active: Boolean(overlay.hud.box)
        sourceComponent: MessageBox {
            game: overlay
        }
    }

    Loader {
        anchors.fill: parent
        active: overlay.hasMenu
        focus: active
        sourceComponent: overlay.screen.kind === "Looks" ? looksScreen : card
    }

    Component {
        id: card

        Board {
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
