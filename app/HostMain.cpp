#include "host/Host.h"
#include "platform/Process.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QTimeZone>

int main(int argc, char** argv)
{
    // Fonts and image plugins need an application, but the host has no business with a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Each of these would load a plugin that connects to the desktop, and confinement closes nothing that is open.
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_IM_MODULE", "QT_IM_MODULES", "QT_QPA_GENERIC_PLUGINS"})
        qunsetenv(name);
    tsumiki::closeInheritedFiles();
    // Standard error is the user's, and Qt's remarks about a desktop that the host does not use mean nothing there.
    QLoggingCategory::setFilterRules("*.warning=false");
    QGuiApplication::setDesktopSettingsAware(false);
    const QGuiApplication application(argc, argv);
    // Once confined, the engine could not look the zone up for a visual's `Date`.
    qputenv("TZ", QTimeZone::systemTimeZoneId());
    return tsumiki::Host().run();
}
