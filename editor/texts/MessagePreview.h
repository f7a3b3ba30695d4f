#pragma once

#include "editor/document/Document.h"
#include "player/Status.h"

#include <QWidget>

class QPushButton;

namespace tsumiki {

class OverlayView;
class StillWindow;
class Viewport;

/// A message in the game's own box, with its theme and its font. No game runs behind it.
class MessagePreview : public QWidget {
    Q_OBJECT

public:
    explicit MessagePreview(Document& document);
    ~MessagePreview() override;

    /// At its first page. With none, the view is empty.
    void showSpeech(std::optional<player::Speech> speech);

private:
    void takeLooks();
    void present();
    void turnPage();

    Document& m_document;
    /// These three are made when it is first seen.
    Viewport* m_viewport = nullptr;
    std::unique_ptr<StillWindow> m_still;
    std::unique_ptr<OverlayView> m_overlayView;
    QPushButton* m_nextPage;
    player::Status m_status;
    /// The theme, the font and the colours that it shows.
    Json m_looks;
    std::function<void()> m_presentWhenShown;
};

} // namespace tsumiki
