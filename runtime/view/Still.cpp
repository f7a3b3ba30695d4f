#include "Still.h"

#include "GameView.h"
#include "Overlay.h"

namespace tsumiki {

QImage photograph(GameView& view, const Session& session, const Project& project)
{
    Overlay overlay(view.overlay());
    overlay.clear();
    overlay.showStatus(session.status(), !project.files.contains(kVisualFile));
    view.present(session.scene());
    return view.grabWindow().convertedTo(QImage::Format_RGB32);
}

} // namespace tsumiki
