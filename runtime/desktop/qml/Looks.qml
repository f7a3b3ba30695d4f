import QtQuick

// The looks screen: a panel of slots and options under the preview.
Item {
    id: looks

    required property var game
    readonly property real unit: Math.min(game.unit, 22) * 0.9

    // Its lit button is kept in sight.
    component Strip: Flickable {
        id: strip

        property alias game: buttons.game
        property alias row: buttons.row
        property alias unit: buttons.unit
        readonly property int lit: row.controls.findIndex(control => control.isLit)

        height: buttons.height
        contentWidth: buttons.width
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        onLitChanged: {
            const button = buttons.children[lit];
            if (button)
                contentX = Math.min(Math.max(contentX, button.x + button.width - width), button.x);
        }

        Buttons {
            id: buttons
        }
    }

    MouseArea {
        anchors { fill: parent; bottomMargin: panel.height }
        onClicked: mouse => looks.game.menu.tap(mouse.x, mouse.y)
    }

    Rectangle {
        id: panel

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: content.height + looks.unit
        color: "#f0232838"
        onHeightChanged: looks.game.menu?.cover(height)
        Component.onCompleted: looks.game.menu.cover(height)

        Column {
            id: content

            anchors.centerIn: parent
            width: parent.width - looks.unit
            spacing: looks.unit * 0.45

            Strip {
                width: parent.width - (back.width > 0 ? back.width + looks.unit : 0)
                game: looks.game
                row: looks.game.rowAt(0)
                unit: looks.unit * 0.9
            }

            Strip {
                width: parent.width
                game: looks.game
                row: looks.game.rowAt(1)
                unit: looks.unit * 1.1
            }

            Caption {
                objectName: "description"
                width: parent.width
                height: looks.unit * 2.5
                text: looks.game.screen.detail
                elide: Text.ElideRight
                font.bold: false
                font.pixelSize: looks.unit * 0.85
            }
        }

        Buttons {
            id: back

            anchors { right: content.right; top: content.top }
            game: looks.game
            row: game.rowAt(2)
            unit: looks.unit * 0.9
        }
    }
}
