import QtQuick

// What every control has. The menu says which one has the keyboard, and hears when Tab or a click changes that.
Item {
    id: item

    // The Overlay, and a Control of Screen.h.
    required property var game
    required property var control
    required property real unit
    // The part that takes the keyboard.
    property Item target: item
    readonly property bool isFocused: control.id !== "" && game.screen.focus === control.id
    readonly property bool hasKeyboard: target.activeFocus

    function followMenu() {
        if (isFocused)
            target.forceActiveFocus();
        else
            target.focus = false;
    }

    objectName: control.id
    activeFocusOnTab: target === item
    Accessible.name: control.label
    onIsFocusedChanged: followMenu()
    Component.onCompleted: followMenu()
    onHasKeyboardChanged: if (hasKeyboard && !isFocused) game.menu.focus(control.id)
}
