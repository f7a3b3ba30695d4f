#pragma once

#include "editor/edits/SheetImport.h"
#include "editor/sprites/PixelCommands.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QToolBar;

namespace tsumiki {

class LivePreview;
class Notice;
class PixelView;
class SheetReport;
class SheetView;
class StepStrip;

/// Slices sheets into sprites, draws and animates them, beside a preview in which the sprite walks.
class SpritesPanel : public QWidget {
    Q_OBJECT

public:
    explicit SpritesPanel(Document& document, QWidget* parent = nullptr);

    /// The caller owns it.
    QWidget* createInspector();
    void select(const QString& sprite);
    /// Opens that frame in the pixel editor, with its tiled preview.
    void drawTile(const QString& sprite, int frame);
    bool isDrawing() const { return isVisible() && m_cursor.isDrawing(); }
    /// While one draws, a running game takes the place of the preview.
    void setPlaying(bool isPlaying);

    /// Makes sprites of the images that have just been imported, given as asset names by their source's path. Unless
    /// this panel is showing or they `areTilesets`, only of those that have an atlas or the layout of a character.
    /// Returns whether it is showing now.
    bool adopt(const SheetFiles& dropped, const QMap<QString, QString>& imported, bool areTilesets);

Q_SIGNALS:
    void attentionWanted();

private:
    QAction* action(const char* name, const QString& text, const std::function<void()>& act);
    QToolBar* createToolBar();
    QWidget* createSliceTools();
    QWidget* createWorkArea();
    QWidget* createWalkPane();
    QWidget* createEmptyPane();
    void slice(std::vector<ImportedSheet>& sheets, bool onlyIfSure);
    void tellIfUnsliced(const ImportedSheet& sheet);
    void sliceByHand(const QStringList& images);
    void chooseImage();
    void addCharacter();
    void swapColours();
    void exportSlices(bool asAtlas);
    void showMode();
    void refresh();
    QString noteOn(const Sprite& sprite) const;

    SpriteCursor m_cursor;
    PixelCommands m_commands;
    QStackedWidget* m_pages;
    QComboBox* m_names;
    QAction* m_slicing = nullptr;
    QAction* m_drawing = nullptr;
    QAction* m_newCharacter;
    SheetReport* m_report;
    /// These two have a page for slicing, and then one for drawing.
    QStackedWidget* m_toolPages;
    QStackedWidget* m_viewPages;
    /// The walk, and the tiled preview.
    QStackedWidget* m_previewPages;
    SheetView* m_sheet;
    PixelView* m_pixels;
    Notice* m_refusal;
    QLabel* m_note;
    StepStrip* m_steps;
    LivePreview* m_preview;
    /// So that a stroke does not wait for the preview.
    QTimer m_refreshLater;
    /// The one that the tiled preview was last switched for.
    QString m_shownSprite;
    bool m_isPlaying = false;
};

} // namespace tsumiki
