import QtQuick
import Tsumiki

// All of it is laid out, and what has been typed is painted.
Part {
    id: item

    readonly property alias font: words.font

    implicitWidth: words.implicitWidth
    implicitHeight: words.implicitHeight

    MarkedText {
        id: words

        width: item.width
        height: implicitHeight
        runs: item.part.runs
        typed: item.part.text.length
        color: item.contentColour
        font.family: item.overlay.fontFamily
        font.pixelSize: item.style.fontSize
        font.bold: item.style.isBold
    }
}
