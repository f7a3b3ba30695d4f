import QtQuick

// The controls of a row, side by side.
Row {
    id: buttons

    required property var game
    required property var row
    required property real unit

    spacing: unit * 0.5

    // By their count, so that a button that stays keeps the keyboard.
    Repeater {
        model: buttons.row.controls.length

        BoardButton {
            required property int index

            game: buttons.game
            control: buttons.game.controlAt(buttons.row, index)
            unit: buttons.unit
        }
    }
}
