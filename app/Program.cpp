#include "app/Program.h"

#include "platform/Console.h"
#include "platform/Disk.h"
#include "platform/Display.h"
#include "translations/Language.h"

#include <QCoreApplication>

namespace tsumiki {

void setUpApplication()
{
    QCoreApplication::setOrganizationName(qEnvironmentVariable("TSUMIKI_PROFILE", "Tsumiki"));
    QCoreApplication::setApplicationName("Tsumiki");
    QCoreApplication::setApplicationVersion(TSUMIKI_VERSION);
    useChosenLanguage();
    surviveFileSizeLimit();
}

Result<> checkDisplay()
{
    const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
    if (platform == "offscreen" || platform == "minimal")
        return failure(
            Text::tr(
                "Nothing can be drawn with QT_QPA_PLATFORM=%1. Unset it, and use xvfb-run if there is no display."),
            platform);
    if (!hasDisplayServer() && platform.isEmpty())
        return failure(Text::tr("There is no display. Start this from a desktop, or with xvfb-run."));
    return {};
}

Result<> printResult(const QByteArray& text)
{
    return print(StandardStream::Output, text)
        ? Result<>()
        : failure(Text::tr("The result cannot be written. Check that the disk has room."));
}

void printMessage(const QString& text)
{
    print(StandardStream::Error, text.toUtf8() + '\n');
}

ExitStatus statusOf(const Result<>& result)
{
    if (!result)
        printMessage(result.error());
    return result ? kDone : kFailed;
}

} // namespace tsumiki
