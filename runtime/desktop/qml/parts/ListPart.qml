import QtQuick

Part {
    id: item

    property size contentSize

    // Scrolls no further than it must to show an item that is somewhere inside it.
    function reveal(inner) {
        const at = inner.mapToItem(childArea, 0, 0);
        scroller.contentX = Math.min(Math.max(scroller.contentX, at.x + inner.width - width), at.x);
        scroller.contentY = Math.min(Math.max(scroller.contentY, at.y + inner.height - height), at.y);
    }

    childArea: scroller.contentItem
    Keys.onUpPressed: scroller.flick(0, 500)
    Keys.onDownPressed: scroller.flick(0, -500)

    Flickable {
        id: scroller

        anchors.fill: parent
        contentWidth: item.contentSize.width
        contentHeight: item.contentSize.height
        interactive: clip && !item.part.rolls
        boundsBehavior: Flickable.StopAtBounds
        clip: contentWidth > width || contentHeight > height

        Binding on contentY {
            when: item.part.rolls
            value: Math.round(item.part.value * (scroller.contentHeight - scroller.height))
        }
    }

    // Shows that there is more, and where.
    Rectangle {
        visible: scroller.contentHeight > item.height && !item.part.rolls
        x: item.width - 6
        y: 6 + scroller.visibleArea.yPosition * (item.height - 12)
        width: 3
        height: scroller.visibleArea.heightRatio * (item.height - 12)
        radius: 1
        color: item.contentColour
    }
}
