#include "PlayerWindow.h"

#include "Language.h"
#include "ProjectFolder.h"

#include <QFileDialog>
#include <QMimeData>
#include <QQmlEngine>
#include <QScreen>
#include <QStandardPaths>

namespace tsumiki {

PlayerWindow::PlayerWindow()
{
    setTitle("Tsumiki Player");
    setIcon(QIcon::fromTheme("tsumiki"));
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    overlay().setProperty("isWholeWindow", true);
    overlay().setProperty("leaveText", tr("Quit"));
    Overlay(overlay()).showWelcome();
    // Queued, so that the overlay has finished with its click before its board goes.
    connect(&overlay(), SIGNAL(leaveClicked()), this, SLOT(close()), Qt::QueuedConnection);
    connect(&overlay(), SIGNAL(openClicked()), this, SLOT(chooseAndOpen()), Qt::QueuedConnection);
    connect(&overlay(), SIGNAL(fullScreenClicked()), this, SLOT(toggleFullScreen()));
    connect(&overlay(), SIGNAL(languageClicked()), this, SLOT(switchLanguage()));
}

void PlayerWindow::play(Project project, std::unique_ptr<Session> session, const std::optional<Replay>& replay)
{
    m_player.reset();
    Overlay(overlay()).clear();
    setTitle(project.title());
    const QString replayFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/replays";
    m_player = std::make_unique<Player>(*this, m_speaker, std::move(project), std::move(session),
                                        PlayOptions{tr("Quit"), replayFolder, replay});
    connect(m_player.get(), &Player::logged, this,
            [this](Session::Level, const QString& text) { Q_EMIT logged(text); });
}

void PlayerWindow::open(const QString& path)
{
    if (Result<Project> project = loadGame(path))
        play(std::move(*project), std::make_unique<Session>(Session::Mode::Play));
    else
        Overlay(overlay()).showNotice(project.error());
}

bool PlayerWindow::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress && takeShortcut(static_cast<QKeyEvent&>(*event)))
        return true;
    auto* drag = dynamic_cast<QDropEvent*>(event);
    if (!drag)
        return GameView::event(event);
    const QString path = drag->mimeData()->urls().value(0).toLocalFile();
    drag->setDropAction(Qt::CopyAction);
    drag->setAccepted(!path.isEmpty());
    if (event->type() == QEvent::Drop && !path.isEmpty())
        open(path);
    return true;
}

bool PlayerWindow::takeShortcut(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_F11)
        toggleFullScreen();
    else if (key.matches(QKeySequence::Open))
        chooseAndOpen();
    else
        return false;
    return true;
}

void PlayerWindow::chooseAndOpen()
{
    if (m_player)
        m_player->pauseWithBoard();
    if (const QString path
        = QFileDialog::getOpenFileName(nullptr, tr("Open a game"), {}, tr("Tsumiki game (*.tsumiki)"));
        !path.isEmpty())
        open(path);
}

void PlayerWindow::toggleFullScreen()
{
    setWindowStates(windowStates() ^ Qt::WindowFullScreen);
}

void PlayerWindow::switchLanguage()
{
    chooseLanguage(QCoreApplication::instance()->findChild<QTranslator*>() ? "en" : "ja");
    overlay().setProperty("leaveText", tr("Quit"));
    engine()->retranslate();
}

} // namespace tsumiki
