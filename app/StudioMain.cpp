#include "app/CommandLine.h"
#include "app/Graphics.h"
#include "desktop/render/GameView.h"
#include "editor/importing/FitProcess.h"
#include "platform/Console.h"

#include <QApplication>

using namespace tsumiki;

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): CLI11 throws here only for a mistyped option name
{
    joinConsole();
    // Which kind of application a command needs is known only once the command line has been read.
    int nameOnly = 1;
    auto application = std::make_unique<QCoreApplication>(nameOnly, argv);
    setUpApplication();
    if (argc == 2 && argv[1] == std::string_view(kFitArgument))
        return serveFitRequest();
    const tl::expected<Command, ExitStatus> command = parseCommandLine(argc, argv);
    if (!command)
        return command.error();

    if (command->needs != Command::Needs::Nothing) {
        if (const Result<> display = checkDisplay(); !display)
            return statusOf(display);
        if (command->needs == Command::Needs::ExactPixels) {
            qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
            qunsetenv("QT_SCALE_FACTOR");
            qunsetenv("QT_SCREEN_SCALE_FACTORS");
        }
        application.reset();
        prepareGraphics();
        application = std::make_unique<QApplication>(nameOnly, argv);
        setUpApplication();
        const Result<> graphics = command->needs == Command::Needs::Desktop ? checkGraphicsAloud() : checkGraphics();
        if (!graphics)
            return statusOf(graphics);
    }
    return statusOf(command->run());
}
