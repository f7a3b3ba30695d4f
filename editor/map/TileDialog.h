#pragma once

#include "editor/map/TilePicker.h"
#include "editor/map/TilesetChoices.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;

namespace tsumiki {

/// Asks for a material's picture from a tileset, and shows a patch of it.
class TileDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts on the sprite of `present`. With `offersAll`, a sheet's autotiles can be taken at once.
    TileDialog(Document& document, const std::optional<Tile>& present, bool offersAll, QWidget* parent);

    /// None if the user cancels. An image that they are from becomes a sprite.
    std::vector<Tile> ask();

private:
    std::optional<Tile> pickedTile() const;
    QString sprite() const;
    void chooseTileset();
    void showTileset();
    void takePick();
    void showPatch();

    Document& m_document;
    /// The document's, with `m_newTileset`.
    Project m_project;
    /// While an image is chosen.
    std::optional<NewTileset> m_newTileset;
    bool m_offersAll;
    QComboBox* m_tileset;
    QComboBox* m_use;
    TilePicker* m_picker;
    QLabel* m_patch;
    QPushButton* m_ok = nullptr;
    QPushButton* m_takeAll = nullptr;
    /// Those that the sheet's layout says it has.
    std::vector<Tile> m_autotiles;
    bool m_takesAll = false;
};

} // namespace tsumiki
