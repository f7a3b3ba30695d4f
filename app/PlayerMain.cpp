#include "app/Arguments.h"
#include "app/Graphics.h"
#include "app/player/PlayerWindow.h"
#include "project/storage/GameFiles.h"

#include <QApplication>

using namespace tsumiki;

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): CLI11 throws here only for a mistyped option name
{
    joinConsole();
    int nameOnly = 1;
    auto application = std::make_unique<QCoreApplication>(nameOnly, argv);
    setUpApplication();
    QString game;
    QString inputs;
    bool hasNoTerminal = false;
    CLI::App arguments(Text::tr("Plays a Tsumiki game.").toStdString(), "tsumiki-player");
    arguments.allow_windows_style_options(false);
    // Without a display, there is no window to ask for a game in.
    CLI::Option* given
        = addText(arguments, "GAME", game, Text::tr("A project folder or a bundle"))->required(!checkDisplay());
    addText(arguments, "--inputs", inputs, Text::tr("A replay to watch"))->needs(given);
    arguments.add_flag("--desktop", hasNoTerminal,
                       Text::tr("Say in the window why a game cannot be opened").toStdString());
    if (const std::optional<ExitStatus> status = parse(arguments, argc, argv))
        return *status;

    Result<Project> project = game.isEmpty() ? failure({}) : openGame(game);
    const Result<Replay> replay = inputs.isEmpty() ? Replay() : loadReplay(inputs);
    if (!project && !game.isEmpty() && !hasNoTerminal)
        return statusOf(failure(project.error()));
    if (const Result<> ready = replay.and_then([](const Replay&) { return checkDisplay(); }); !ready)
        return statusOf(ready);

    application.reset();
    prepareGraphics();
    application = std::make_unique<QApplication>(nameOnly, argv);
    setUpApplication();
    QGuiApplication::setDesktopFileName("tsumiki-player");
    if (const Result<> graphics = checkGraphicsAloud(); !graphics)
        return statusOf(graphics);
    // The host warms up while the window loads.
    auto session = project ? PlayerWindow::sessionFor(*project) : nullptr;
    PlayerWindow window;
    QObject::connect(&window, &PlayerWindow::logged, printMessage);
    if (project)
        window.play(std::move(*project), game, std::move(session),
                    inputs.isEmpty() ? std::nullopt : std::optional(*replay));
    else
        window.showNotice(project.error());
    window.show();
    window.requestActivate();
    return QApplication::exec();
}
