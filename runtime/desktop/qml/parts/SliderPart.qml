import QtQuick

Part {
    id: item

    // A screen reader reads this.
    readonly property real value: part.value
    readonly property real travel: track.width - knob.width

    function slideTo(x) {
        overlay.listener?.slide(part.id, (x - track.x - knob.width / 2) / travel);
    }

    MouseArea {
        anchors.fill: parent
        preventStealing: true
        onPressed: mouse => item.slideTo(mouse.x)
        onPositionChanged: mouse => item.slideTo(mouse.x)
    }
    Rectangle {
        id: track

        anchors.verticalCenter: parent.verticalCenter
        x: item.style.padding.left
        width: item.width - x - item.style.padding.right
        height: 4
        radius: 2
        color: item.colourOf(item.style.track)
    }
    Rectangle {
        id: knob

        anchors.verticalCenter: parent.verticalCenter
        x: track.x + item.travel * item.value
        width: item.style.knobSize
        height: width
        radius: width / 2
        color: item.contentColour
    }
}
