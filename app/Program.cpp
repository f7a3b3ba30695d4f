#include "app/Program.h"

#include "platform/Disk.h"
#include "platform/Display.h"
#include "translations/Language.h"

#include <QFile>

namespace tsumiki {
namespace {

bool print(FILE* stream, const QByteArray& text)
{
    QFile file;
    return file.open(stream, QIODevice::WriteOnly) && file.write(text) == text.size() && file.flush();
}

} // namespace

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Tsumiki");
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
    return print(stdout, text) ? Result<>()
                               : failure(Text::tr("The result cannot be written. Check that the disk has room."));
}

void printMessage(const QString& text)
{
    print(stderr, text.toUtf8() + '\n');
}

ExitStatus statusOf(const Result<>& result)
{
    if (!result)
        printMessage(result.error());
    return result ? kDone : kFailed;
}

} // namespace tsumiki
