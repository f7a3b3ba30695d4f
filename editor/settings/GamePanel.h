#pragma once

#include "Document.h"

#include <QWidget>

namespace tsumiki {

class LivePreview;
class SettingsForm;

/// The game's title and `meta`, with its sky and light shown over the start map.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    explicit GamePanel(Document& document, QWidget* parent = nullptr);

    /// The sky and the light. The caller owns it.
    QWidget* inspector() const { return m_inspector; }

protected:
    void showEvent(QShowEvent*) override { showGame(); }

private:
    SettingsForm* createForm();
    QWidget* createMatchForm();
    QWidget* createWeatherForm();
    QWidget* createSounds();
    QWidget* createOptions();
    void showGame();

    Document& m_document;
    LivePreview* m_preview;
    QWidget* m_inspector;
};

} // namespace tsumiki
