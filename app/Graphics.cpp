#include "app/Graphics.h"

#include <QMessageBox>
#include <QOpenGLContext>

namespace tsumiki {

Result<> checkGraphics()
{
    // Qt has made this one already, so the check costs nothing.
    const QOpenGLContext* context = QOpenGLContext::globalShareContext();
    // OpenGL ES numbers its versions otherwise.
    if (context && context->isValid()
        && (context->isOpenGLES() || context->format().version() >= QSurfaceFormat::defaultFormat().version()))
        return {};
    return failure(
        Text::tr("Tsumiki needs OpenGL 3.3, which this computer does not offer. Install the newest graphics "
                 "driver from the maker of the computer or of its graphics chip (Intel, AMD or NVIDIA). In a "
                 "virtual machine, turn on 3D acceleration. Over a remote desktop, try at the computer itself."));
}

Result<> checkGraphicsAloud()
{
    return checkGraphics().or_else([](const QString& reason) { QMessageBox::critical(nullptr, "Tsumiki", reason); });
}

} // namespace tsumiki
