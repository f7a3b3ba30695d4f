#include "Arguments.h"
#include "Player.h"
#include "ProjectFolder.h"

#include "GameView.h"
#include "Speaker.h"
#include <QGuiApplication>
#include <QScreen>
#include <QStandardPaths>

using namespace tsumiki;

namespace {

void play(Project project, const std::optional<Replay>& replay)
{
    // The host warms up while the window loads.
    auto session = std::make_unique<Session>(Session::Mode::Play);
    GameView view;
    view.setTitle(project.title());
    view.resize(QSize(1280, 720).boundedTo(view.screen()->availableSize()));
    view.show();
    view.requestActivate();

    Speaker speaker;
    Player player(
        view, speaker, std::move(project), std::move(session),
        {Text::tr("Quit"), QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/replays", replay});
    QObject::connect(&player, &Player::leaveRequested, &view, &QWindow::close);
    QObject::connect(&player, &Player::logged, [](Session::Level, const QString& text) { printMessage(text); });
    QGuiApplication::exec();
}

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): CLI11 throws here only for a mistyped option name
{
    int nameOnly = 1;
    auto application = std::make_unique<QCoreApplication>(nameOnly, argv);
    setUpApplication();
    QString game;
    QString inputs;
    CLI::App arguments(Text::tr("Plays a Tsumiki game.").toStdString(), "tsumiki-player");
    addText(arguments, "GAME", game, Text::tr("A project folder or a bundle"))->required();
    addText(arguments, "--inputs", inputs, Text::tr("A replay to watch"));
    if (const std::optional<ExitStatus> status = parse(arguments, argc, argv))
        return *status;

    return statusOf(loadGame(game).and_then([&](Project project) {
        const Result<Replay> replay = inputs.isEmpty() ? Replay() : loadReplay(inputs);
        return replay.and_then([](const Replay&) { return checkDisplay(); }).map([&] {
            application.reset();
            prepareGraphics();
            application = std::make_unique<QGuiApplication>(nameOnly, argv);
            setUpApplication();
            play(std::move(project), inputs.isEmpty() ? std::nullopt : std::optional(*replay));
        });
    }));
}
