import QtQuick

// What every part has, and all that a panel, a row, a column or a grid is. PartLayout.cpp gives it its place and size.
Rectangle {
    id: item

    required property Item overlay
    // A ShownPart and a Style of runtime/player/screens.
    required property var shown
    required property var style
    readonly property var part: shown.part
    // These seldom change, so what goes by them is not worked out again with every new text.
    readonly property string roleName: part.role === "ByKind" ? part.kind : part.role
    readonly property bool isLit: part.isLit
    readonly property bool hasFocus: shown.hasFocus
    readonly property bool hasCursor: style.skin.cursor.picture !== "" && (hasFocus || isLit && style.skin.hasCursorWhenLit)
    readonly property color contentColour: colourOf(isLit && style.litColour || style.colour)
    // Where its children go, and what takes the keyboard.
    property Item childArea: item
    property Item focusTarget: item
    readonly property bool hasKeyboard: focusTarget.activeFocus

    function colourOf(argb) {
        return Qt.rgba((argb >> 16 & 255) / 255, (argb >> 8 & 255) / 255, (argb & 255) / 255, (argb >>> 24) / 255);
    }

    // The menu says which part has the keyboard, and hears when Tab or a click changes that.
    function followMenu() {
        if (hasFocus)
            focusTarget.forceActiveFocus();
        else
            focusTarget.focus = false;
    }

    objectName: part.id
    color: Qt.lighter(colourOf(isLit && style.litFill || style.fill), pointer.containsMouse ? 1.18 : 1)
    gradient: style.lowFill ? fading : null
    radius: style.radius
    border.color: colourOf(style.border)
    border.width: style.borderWidth
    opacity: part.opacity
    activeFocusOnTab: part.takesFocus && focusTarget === item
    onHasFocusChanged: followMenu()
    onHasKeyboardChanged: if (hasKeyboard && !hasFocus) overlay.listener?.focus(part.id)

    readonly property int role: ({
        Dialog: Accessible.Dialog, Heading: Accessible.Heading, Status: Accessible.StatusBar,
        Group: Accessible.Grouping, List: Accessible.Pane, Button: Accessible.Button, Slider: Accessible.Slider,
        Bar: Accessible.ProgressBar, Text: Accessible.StaticText, TypedText: Accessible.StaticText
    })[roleName] ?? Accessible.NoRole

    Accessible.role: role
    Accessible.ignored: role === Accessible.NoRole
    Accessible.name: part.label || part.text + part.untyped
    Accessible.onPressAction: overlay.listener?.press(part.id)

    Gradient {
        id: fading

        GradientStop { position: 0; color: item.color }
        GradientStop {
            position: 1
            color: item.isLit && item.style.litFill ? Qt.darker(item.color, 1.18)
                                                    : Qt.lighter(item.colourOf(item.style.lowFill), pointer.containsMouse ? 1.18 : 1)
        }
    }

    Loader {
        id: skinLoader

        anchors.fill: parent
        active: item.hasCursor || item.style.skin.frame.picture !== ""
        // In here, `item` would be the loader's own.
        sourceComponent: PartSkin { part: skinLoader.parent }
    }

    MouseArea {
        id: pointer

        anchors.fill: parent
        visible: item.part.isEnabled && item.shown.gesture !== "None"
        hoverEnabled: item.roleName === "Button"
        onPressedChanged: if (item.shown.gesture === "Hold") item.overlay.listener?.hold(item.part.id, pressed)
        onClicked: mouse => {
            const place = mapToItem(item.overlay, mouse.x, mouse.y);
            if (item.shown.gesture === "Tap")
                item.overlay.listener?.tap(item.part.id, place.x, place.y);
            else
                item.overlay.listener?.press(item.part.id);
        }
    }

    Rectangle {
        anchors.fill: parent
        z: 1
        visible: item.hasFocus && !item.hasCursor
        radius: item.radius
        color: "transparent"
        border.color: item.colourOf(item.style.focusRing)
        border.width: 2
    }
}
