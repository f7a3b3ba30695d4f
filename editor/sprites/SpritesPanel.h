#pragma once

#include "editor/edits/SpriteEdits.h"
#include "editor/sprites/SpriteCursor.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QToolBar;

namespace tsumiki {

class LivePreview;
class SheetView;

/// Slices sheets into sprites and animates them, beside a preview in which the sprite walks.
class SpritesPanel : public QWidget {
    Q_OBJECT

public:
    explicit SpritesPanel(Document& document, QWidget* parent = nullptr);

    /// The caller owns it.
    QWidget* createInspector();
    void select(const QString& sprite);

    /// Makes sprites of the images that have just been imported, given as asset names by their source's path. Unless
    /// this panel is showing or they `areTilesets`, only of those that have an atlas or the layout of a character.
    /// Returns whether it is showing now.
    bool adopt(const SheetFiles& dropped, const QMap<QString, QString>& imported, bool areTilesets);

Q_SIGNALS:
    void attentionWanted();

private:
    QToolBar* createToolBar();
    QWidget* createEmptyPane();
    void sliceAsset(const QString& image, const QString& atlasPath, bool onlyIfSure);
    void chooseImage();
    void exportSlices(bool asAtlas);
    void refresh();

    SpriteCursor m_cursor;
    QStackedWidget* m_pages;
    QComboBox* m_names;
    SheetView* m_sheet;
    QLabel* m_note;
    LivePreview* m_preview;
};

} // namespace tsumiki
