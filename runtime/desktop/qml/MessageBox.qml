import QtQuick

// A page of what somebody says, at the bottom of the view, and the choices over it.
Item {
    id: message

    required property var game
    // It lasts a moment longer than what it shows.
    readonly property var box: game.hud.box ?? { name: "", face: "", typed: "", untyped: "", choices: [], colours: {} }
    readonly property real unit: Math.min(game.unit, 26)
    readonly property color paper: box.colours.box ?? "black"
    readonly property color ink: box.colours.text ?? "white"
    readonly property color trim: box.colours.frame ?? "white"

    component Plate: Rectangle {
        radius: 8
        border.width: 2
    }

    Plate {
        id: plate

        objectName: "messageBox"
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.margins: message.unit * 0.6
        width: Math.min(parent.width - 2 * anchors.margins, message.unit * 36)
        height: Math.max(words.height + (speaker.visible ? speaker.height : 0), message.unit * 4) + message.unit * 1.2
        color: message.paper
        border.color: message.trim

        MouseArea {
            anchors.fill: parent
            onClicked: message.game.player?.pressMessage(-1)
        }
        GamePicture {
            id: face

            game: message.game
            name: message.box.face
            x: message.unit * 0.6
            y: x
            width: visible ? message.unit * 4 : 0
            height: width
        }
        Column {
            x: face.x + face.width + message.unit * 0.4
            y: message.unit * 0.6
            width: plate.width - x - message.unit * 1.2

            Text {
                id: speaker

                visible: text !== ""
                width: parent.width
                text: message.box.name
                textFormat: Text.PlainText
                wrapMode: Text.Wrap
                color: message.trim
                font.bold: true
                font.pixelSize: message.unit * 0.85
            }
            // All of it is laid out, and what has been typed is the selection, the only part with a colour.
            TextEdit {
                id: words

                readonly property int typed: message.box.typed.length

                objectName: "messageText"
                width: parent.width
                enabled: false
                readOnly: true
                persistentSelection: true
                text: message.box.typed + message.box.untyped
                textFormat: TextEdit.PlainText
                wrapMode: TextEdit.Wrap
                color: typed < length ? "transparent" : message.ink
                selectionColor: "transparent"
                selectedTextColor: message.ink
                font.pixelSize: message.unit * 0.95
                onTypedChanged: Qt.callLater(showTyped)
                onTextChanged: Qt.callLater(showTyped)

                function showTyped() {
                    select(0, typed < length ? typed : 0);
                }
            }
        }
        Text {
            visible: message.box.untyped === "" && message.box.choices.length === 0
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: message.unit * 0.4
            text: "▼"
            color: message.trim
            font.pixelSize: message.unit * 0.7
        }
    }

    Plate {
        visible: message.box.untyped === "" && message.box.choices.length > 0
        anchors.right: plate.right
        anchors.bottom: plate.top
        anchors.bottomMargin: 6
        width: scroller.width + 12
        height: scroller.height + 12
        color: message.paper
        border.color: message.trim

        Flickable {
            id: scroller

            readonly property int chosen: message.box.chosen ?? 0

            function showChosen() {
                const item = lines.itemAt(chosen);
                if (item)
                    contentY = Math.min(Math.max(contentY, item.y + item.height - height), item.y);
                returnToBounds();
            }

            objectName: "choices"
            anchors.centerIn: parent
            width: choices.width
            height: Math.min(choices.height, Math.max(plate.y - 24, message.unit * 1.6))
            contentHeight: choices.height
            interactive: contentHeight > height
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            onChosenChanged: showChosen()
            onContentHeightChanged: Qt.callLater(showChosen)

            Column {
                id: choices

                Repeater {
                    id: lines

                    model: message.box.choices.length

                    Text {
                        required property int index
                        readonly property bool isChosen: index === scroller.chosen

                        objectName: "choice" + index
                        width: Math.min(Math.max(implicitWidth, message.unit * 7), plate.width - 12)
                        padding: message.unit * 0.25
                        leftPadding: message.unit * 1.4
                        rightPadding: message.unit * 0.6
                        text: message.box.choices[index] ?? ""
                        textFormat: Text.PlainText
                        wrapMode: Text.Wrap
                        color: isChosen ? message.trim : message.ink
                        font.pixelSize: message.unit * 0.9

                        Text {
                            visible: parent.isChosen
                            x: message.unit * 0.4
                            y: message.unit * 0.8 - height / 2
                            text: "▶"
                            color: message.trim
                            font.pixelSize: message.unit * 0.6
                        }
                        MouseArea {
                            width: choices.width
                            height: parent.height
                            onClicked: message.game.player?.pressMessage(parent.index)
                        }
                    }
                }
            }
        }
        // Shows that there are more, and where.
        Rectangle {
            visible: scroller.interactive
            x: parent.width - 8
            y: scroller.y + scroller.visibleArea.yPosition * scroller.height
            width: 3
            height: scroller.visibleArea.heightRatio * scroller.height
            radius: 1
            color: message.trim
        }
    }
}
