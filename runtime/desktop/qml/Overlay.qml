import QtQuick

// Everything that lies over the picture: the parts that an OverlayView makes, and the window's own two notes.
Item {
    id: overlay

    readonly property Item parts: partsItem
    // The OverlayView, which hears what is used.
    property QtObject listener
    property bool hasMenu
    // Which files the pictures are from.
    property int revision
    property string fontFamily: Qt.application.font.family
    property string statistics
    property string notice

    Item {
        id: partsItem
        anchors.fill: parent
    }

    Rectangle {
        visible: overlay.notice !== ""
        width: parent.width
        height: noticeText.height + 12
        color: "#e8782018"

        Text {
            id: noticeText

            x: 8
            y: 6
            width: parent.width - 16
            text: overlay.notice
            textFormat: Text.PlainText
            wrapMode: Text.Wrap
            maximumLineCount: 4
            elide: Text.ElideRight
            color: "white"
            font.pixelSize: 13
        }
    }


    Rectangle {
        visible: overlay.statistics !== ""
        anchors.right: parent.right
        anchors.margins: 8
        y: 8
        width: figures.width + 20
        height: figures.height + 14
        radius: 6
        color: "#d0101420"

        Text {
            id: figures
            anchors.centerIn: parent
            width: Math.max(implicitWidth, 190)
            text: overlay.statistics
            textFormat: Text.PlainText
            color: "#e6f0ff"
            font.pixelSize: 13
        }
    }
}
