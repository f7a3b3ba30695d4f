#pragma once

#include "editor/map/MapTools.h"
#include "editor/widgets/PictureIcons.h"

#include <QWidget>

class QListWidget;

namespace tsumiki {

class SettingsForm;

/// The project's materials with their pictures: to paint with, to add to, and to change.
class MaterialPalette : public QWidget {
    Q_OBJECT

public:
    explicit MaterialPalette(MapTools& tools, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent*) override { list(); }

private:
    QWidget* createHeading();
    void addTileRow(const QString& label, const char* key, std::optional<Tile> Material::*face);
    QIcon iconOf(const Tile& tile);
    void drawTile(std::optional<Tile> Material::*face);
    /// None if the user cancels, or has been told that there is no tileset.
    std::vector<Tile> askForTiles(const std::optional<Tile>& present, bool offersAll);
    void add(const std::vector<Material>& materials);
    void paintWith(int material);
    /// Null for the level colours.
    const Material* chosen() const;
    void list();
    void showChoice();

    MapTools& m_tools;
    Document& m_document;
    QListWidget* m_list;
    SettingsForm* m_form;
    QAction* m_remove = nullptr;
    /// None until one is asked for, whenever files have changed.
    std::optional<PictureIcons> m_icons;
};

} // namespace tsumiki
