#include "host/RunHost.h"

#include "host/Host.h"
#include "platform/Confinement.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace tsumiki {

int runHost()
{
    prepareConfinement();
    // Standard error is the user's, and Qt's remarks about a desktop that the host does not use mean nothing there.
    QLoggingCategory::setFilterRules("*.warning=false");
    QGuiApplication::setDesktopSettingsAware(false);
    // Fonts and image plugins need an application.
    int argc = 1;
    QByteArray name = "tsumiki-host";
    std::array<char*, 2> argv{name.data()};
    const QGuiApplication application(argc, argv.data());
    ScriptContext::startEngine();
    return Host(testConfinement() && qgetenv("TSUMIKI_TRUST") != "ask").run();
}

} // namespace tsumiki
