#include "RunMatch.h"
#include "StillCamera.h"

#include <QBuffer>

namespace tsumiki {

Result<> runShot(const MatchOptions& options, const QString& output, QSize size)
{
    Session session(Session::Mode::Play);
    StillCamera camera;
    return runMatch(session, options, View{size}).and_then([&]() -> Result<> {
        const QImage picture = camera.photograph(session, size);
        QBuffer png;
        if (picture.size() != size || !picture.save(&png, "PNG"))
            return failure(Text::tr("The frame could not be drawn. Check that the display has OpenGL 3.3."));
        return writeFile(output, png.data());
    });
}

} // namespace tsumiki
