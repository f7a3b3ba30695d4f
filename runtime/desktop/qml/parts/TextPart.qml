import QtQuick

// A text or a button. A game's words are never taken for markup.
Part {
    id: item

    readonly property alias text: words.text
    readonly property alias font: words.font
    readonly property alias lineCount: words.lineCount
    readonly property alias truncated: words.truncated

    implicitWidth: unwrapped.text ? unwrapped.implicitWidth : words.implicitWidth
    implicitHeight: words.implicitHeight

    // For a text that may wrap, Qt 6.4 adds up the widths of its lines.
    Text {
        id: unwrapped

        visible: false
        text: words.text.includes("\n") ? words.text : ""
        textFormat: Text.PlainText
        font: words.font
    }

    Text {
        id: words

        readonly property var padded: item.style.padding
        readonly property string across: item.style.centresText ? "Centre" : item.part.across

        x: padded.left
        y: Math.round((item.height - height + padded.top - padded.bottom) / 2)
        width: item.width - padded.left - padded.right
        text: item.part.text
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        maximumLineCount: item.style.maxLines || undefined
        elide: item.style.maxLines ? Text.ElideRight : Text.ElideNone
        horizontalAlignment: across === "Centre" ? Text.AlignHCenter : across === "End" ? Text.AlignRight : Text.AlignLeft
        color: item.contentColour
        style: item.style.outline ? Text.Outline : Text.Normal
        styleColor: item.colourOf(item.style.outline)
        font.family: item.overlay.fontFamily
        font.pixelSize: item.style.fontSize
        font.bold: item.style.isBold
    }
}
