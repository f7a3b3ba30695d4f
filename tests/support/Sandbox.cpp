#include "tests/support/Sandbox.h"

#include "tests/support/System.h"

#include <QCoreApplication>

namespace tsumiki {

Sandbox::Sandbox()
{
    useOwnProfile(m_home.path());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Under Wine no host is confined, and a test's own scripts must run all the same.
    qputenv("TSUMIKI_TRUST", "all");
    qputenv("SDL_AUDIODRIVER", "dummy");
    QCoreApplication::setOrganizationName(qEnvironmentVariable("TSUMIKI_PROFILE"));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

Sandbox::~Sandbox()
{
    removeOwnProfile();
}

} // namespace tsumiki
