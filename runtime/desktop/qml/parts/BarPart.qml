import QtQuick

Part {
    id: item

    // A screen reader reads this.
    readonly property real value: part.value
    readonly property var padded: style.padding

    Rectangle {
        x: item.padded.left
        y: item.padded.top
        // The last of it stays in sight.
        width: item.value > 0 ? Math.max(Math.round((item.width - x - item.padded.right) * item.value), 2) : 0
        height: item.height - y - item.padded.bottom
        radius: Math.max(item.style.radius - y, 0)
        color: item.contentColour

        Rectangle {
            width: parent.width
            height: Math.round(parent.height * 0.4)
            radius: parent.radius
            color: "#48ffffff"
        }
    }
}
