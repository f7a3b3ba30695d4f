import QtQuick

// The whole of a GameView.
Item {
    id: root

    // The shape of the part to show, or 0 for all of it.
    property real letterbox: 0
    property alias hasPicture: pictureLoader.active
    readonly property Item picture: pictureLoader.item
    readonly property Overlay overlay: overlayItem
    readonly property real barWidth: letterbox > 0 ? Math.max(Math.round((width - height * letterbox) / 2), 0) : 0
    readonly property real barHeight: letterbox > 0 ? Math.max(Math.round((height - width / letterbox) / 2), 0) : 0

    Loader {
        id: pictureLoader
        anchors.fill: parent
        sourceComponent: Picture {}
    }

    Repeater {
        model: root.letterbox > 0 ? 2 : 0

        Rectangle {
            required property int index

            color: "black"
            width: root.barWidth > 0 ? root.barWidth : root.width
            height: root.barWidth > 0 ? root.height : root.barHeight
            x: index * (root.width - width)
            y: index * (root.height - height)
        }
    }

    Overlay {
        id: overlayItem
        anchors.fill: parent
    }
}
