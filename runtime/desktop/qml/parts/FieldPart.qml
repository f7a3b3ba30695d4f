import QtQuick

Part {
    id: item

    focusTarget: input

    TextInput {
        id: input

        anchors { fill: parent; leftMargin: item.style.padding.left; rightMargin: item.style.padding.right }
        activeFocusOnTab: true
        text: item.part.text
        maximumLength: item.part.maxLength
        color: item.contentColour
        clip: true
        selectByMouse: true
        horizontalAlignment: item.style.centresText ? TextInput.AlignHCenter : TextInput.AlignLeft
        verticalAlignment: TextInput.AlignVCenter
        font.family: item.overlay.fontFamily
        font.pixelSize: item.style.fontSize
        Accessible.role: Accessible.EditableText
        Accessible.name: item.part.label
        onTextEdited: item.overlay.listener?.type(item.part.id, text)
    }
}
