import QtQuick

// A face, an icon or a picture of the game's, by its name.
Image {
    required property var game
    property string name

    source: name ? "image://game/" + game.revision + "/" + encodeURIComponent(name) : ""
    visible: name !== ""
    fillMode: Image.PreserveAspectFit
    // Pixel art stays crisp.
    smooth: Math.min(width / sourceSize.width, height / sourceSize.height) < 2
}
