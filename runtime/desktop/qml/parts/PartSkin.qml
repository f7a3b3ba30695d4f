import QtQuick

// The theme's pictures for a part: a Skin of runtime/player/screens/Style.h.
Item {
    id: item

    required property Item part
    readonly property var skin: part.style.skin
    readonly property var slices: part.hasCursor ? skin.cursor : skin.frame

    function sourceOf(name) {
        return name ? "image://game/" + part.overlay.revision + "/" + encodeURIComponent(name) : "";
    }

    Image {
        anchors.fill: parent
        source: item.sourceOf(item.skin.background)
    }

    Image {
        // It cannot be given round corners, so it stays inside them.
        readonly property int inset: Math.round(item.part.style.radius * 0.3)

        x: inset
        y: inset
        width: (item.width - 2 * inset) / scale
        height: (item.height - 2 * inset) / scale
        scale: sourceSize.width > 0 && item.skin.patternSize / sourceSize.width || 1
        transformOrigin: Item.TopLeft
        fillMode: Image.Tile
        horizontalAlignment: Image.AlignLeft
        verticalAlignment: Image.AlignTop
        source: item.sourceOf(item.skin.pattern)
    }

    BorderImage {
        readonly property real across: item.width + 2 * item.slices.outset
        readonly property real down: item.height + 2 * item.slices.outset

        x: -item.slices.outset
        y: x
        width: across / scale
        height: down / scale
        // The corners of a small part shrink until they meet.
        scale: Math.min(item.slices.width, across / 2, down / 2) / item.slices.cut || 1
        transformOrigin: Item.TopLeft
        border { left: item.slices.cut; right: item.slices.cut; top: item.slices.cut; bottom: item.slices.cut }
        horizontalTileMode: item.slices.repeats ? BorderImage.Round : BorderImage.Stretch
        verticalTileMode: horizontalTileMode
        source: item.sourceOf(item.slices.picture)
    }

    Image {
        anchors.verticalCenter: parent.verticalCenter
        width: item.skin.markSize
        height: width
        source: item.sourceOf(item.part.hasCursor ? item.skin.mark : "")
    }
}
