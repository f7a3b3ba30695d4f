import QtQuick

Focusable {
    id: button

    readonly property string text: control.label

    implicitWidth: tile.implicitWidth
    implicitHeight: tile.implicitHeight
    Accessible.role: Accessible.Button
    Accessible.onPressAction: tile.clicked()

    Tile {
        id: tile
        unit: button.unit
        text: button.text
        isLit: button.control.isLit
        border.width: button.isFocused ? 2 : 0
        onClicked: button.game.menu.press(button.control.id)
    }
}
