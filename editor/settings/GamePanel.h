#pragma once

#include "editor/document/Document.h"
#include "project/schema/Field.h"

#include <QWidget>

namespace tsumiki {

class LivePreview;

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
    /// Each section has its heading over it, if it has one.
    QWidget* createForm(const std::vector<std::pair<Section, QString>>& sections);
    QWidget* createMatchForm();
    QWidget* createWeatherForm();
    QWidget* createLanguages();
    QWidget* createCounters();
    QWidget* createSounds();
    QWidget* createOptions();
    QWidget* createTouchButtons();
    void showGame();

    Document& m_document;
    LivePreview* m_preview;
    QWidget* m_inspector;
};

} // namespace tsumiki
