import QtQuick

// A face, an icon or a picture of the game's, by its name.
Part {
    id: item

    scale: part.scale
    transform: Translate {
        x: item.part.shiftRight * item.overlay.width
        y: item.part.shiftDown * item.overlay.height
    }

    Image {
        anchors.fill: parent
        source: "image://game/" + item.overlay.revision + "/" + encodeURIComponent(item.part.text)
        fillMode: item.style.crops ? Image.PreserveAspectCrop : Image.PreserveAspectFit
        // Pixel art stays crisp.
        smooth: Math.min(width / sourceSize.width, height / sourceSize.height) * item.scale < 2
    }
}
