import QtQuick

// White text that reads on any picture. A game's words are never taken for markup.
Text {
    color: "white"
    style: Text.Outline
    styleColor: "#c0101420"
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    font.bold: true
}
