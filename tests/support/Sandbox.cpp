#include "tests/support/Sandbox.h"

#include <QCoreApplication>

namespace tsumiki {

Sandbox::Sandbox()
{
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(m_home.path()));
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("SDL_AUDIODRIVER", "dummy");
    QCoreApplication::setOrganizationName("Tsumiki");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

} // namespace tsumiki
