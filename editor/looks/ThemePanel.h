#pragma once

#include "editor/document/Document.h"

#include <QWidget>

class QListWidget;
class QTabBar;

namespace tsumiki {

class LivePreview;

/// The themes to choose from, beside the game's own screens in the one that it has.
class ThemePanel : public QWidget {
    Q_OBJECT

public:
    explicit ThemePanel(Document& document, QWidget* parent = nullptr);

    /// The theme's colours and pictures, and the font. The caller owns it.
    QWidget* inspector() const { return m_inspector; }

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    QWidget* createInspector();
    void listThemes();
    void chooseTheme(int row);
    void refresh();

    Document& m_document;
    QListWidget* m_themes;
    QTabBar* m_screens;
    LivePreview* m_preview;
    QWidget* m_inspector;
};

} // namespace tsumiki
