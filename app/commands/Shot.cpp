#include "GameView.h"
#include "RunMatch.h"
#include "Still.h"

#include <QBuffer>

namespace tsumiki {

Result<> runShot(const MatchOptions& options, const QString& output, QSize size)
{
    Session session(Session::Mode::Play);
    GameView view;
    view.resize(size);
    return runMatch(session, options, View{size}).and_then([&](const Project& project) -> Result<> {
        const QImage picture = photograph(view, session, project);
        QBuffer png;
        if (picture.size() != size || !picture.save(&png, "PNG"))
            return failure(Text::tr("The frame could not be drawn. Check that the display has OpenGL 3.3."));
        return writeFile(output, png.data());
    });
}

} // namespace tsumiki
