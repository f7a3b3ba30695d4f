import QtQuick

// All of it is laid out, and what has been typed is the selection, the only part with a colour.
Part {
    id: item

    readonly property alias font: words.font

    implicitHeight: words.implicitHeight

    TextEdit {
        id: words

        readonly property int typed: item.part.text.length

        function showTyped() {
            select(0, typed < length ? typed : 0);
        }

        width: item.width
        enabled: false
        readOnly: true
        persistentSelection: true
        text: item.part.text + item.part.untyped
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        color: typed < length ? "transparent" : item.contentColour
        selectionColor: "transparent"
        selectedTextColor: item.contentColour
        font.pixelSize: item.style.fontSize
        Accessible.ignored: true
        onTypedChanged: Qt.callLater(showTyped)
        onTextChanged: Qt.callLater(showTyped)
    }
}
