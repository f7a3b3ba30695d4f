#include "app/player/PlayerWindow.h"

#include "app/player/CachedPage.h"
#include "desktop/session/PlayerValues.h"
#include "player/screens/MenuScreens.h"
#include "project/storage/GameFiles.h"
#include "project/storage/Trust.h"
#include "translations/Language.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QtConcurrentRun>

namespace tsumiki {

namespace {

std::vector<player::Command> windowCommands(bool offersOpen)
{
    using enum player::Command;
    std::vector commands{Quit, FullScreen, Language, SaveMyRun};
    if (offersOpen)
        commands.push_back(Open);
    return commands;
}

void switchLanguageOfWelcome()
{
    chooseLanguage(currentLanguage() == Language::Japanese ? "en" : "ja");
    rememberLanguage(chosenLanguage());
}

} // namespace

PlayerWindow::PlayerWindow() : m_welcomeView(std::make_unique<OverlayView>(*this, m_welcome))
{
    setTitle("Tsumiki Player");
    setIcon(QIcon::fromTheme("tsumiki"));
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    const player::MenuScreens screens(player::Translator(translatePlayerText), windowCommands(true),
                                      std::bind_front(&PlayerWindow::perform, this));
    m_welcome.menu().open([screens] { return screens.welcome(); });
}

std::unique_ptr<Session> PlayerWindow::sessionFor(const Project& project)
{
    return std::make_unique<Session>(Session::Mode::Play,
                                     HostLimits{.hasFonts = project.file(kVisualFile).has_value()});
}

void PlayerWindow::play(Project project, const QString& home, std::unique_ptr<Session> session,
                        const std::optional<Replay>& replay)
{
    m_welcomeView.reset();
    m_player.reset();
    showNotice({});
    m_player = std::make_unique<Player>(
        *this, m_speaker, std::move(project), std::move(session),
        PlayOptions{.commands = windowCommands(m_offersOpen), .replay = replay, .home = home});
    setTitle(m_player->title());
    connect(m_player.get(), &Player::languageChosen, this, [this](const QString& code) {
        setTitle(m_player->title());
        // For the notices and the dialogs.
        useLanguage(QLocale(code));
    });
    connect(m_player.get(), &Player::commanded, this, &PlayerWindow::perform);
    connect(m_player.get(), &Player::logged, this,
            [this](Session::Level, const QString& text) { Q_EMIT logged(text); });
    const auto askToTrust = [this, replay](const Fault& fault) {
        if (fault.needsTrust && m_player->session().fault())
            offerUntrusted(replay);
    };
    connect(&m_player->timeMachine(), &TimeMachine::failed, this, askToTrust, Qt::QueuedConnection);
}

void PlayerWindow::offerUntrusted(const std::optional<Replay>& replay)
{
    const Project game = m_player->timeMachine().project();
    QMessageBox box(QMessageBox::Question, tr("Run this game's scripts?"), {}, QMessageBox::Cancel);
    box.setTextFormat(Qt::PlainText);
    box.setText(riskOfTrusting(game) + "\n\n"
                + tr("You can also play it as a page in your browser, which keeps scripts away from your files."));
    QPushButton* asPage = box.addButton(tr("Play in the browser"), QMessageBox::AcceptRole);
    const QPushButton* here = box.addButton(tr("Trust it and play here"), QMessageBox::DestructiveRole);
    box.setDefaultButton(asPage);
    // This window is no widget, so it cannot be the box's parent.
    box.winId();
    box.windowHandle()->setTransientParent(this);
    box.exec();
    if (box.clickedButton() == asPage) {
        playAsPage(game.home);
    } else if (box.clickedButton() == here) {
        setTrusted(game);
        play(game, game.home, sessionFor(game), replay);
    }
}

void PlayerWindow::playAsPage(const QString& home)
{
    showNotice(tr("Making the page…"));
    QtConcurrent::run(writePageOf, home).then(this, [this](const Result<QString>& page) {
        if (!page)
            showNotice(page.error());
        else if (QDesktopServices::openUrl(QUrl::fromLocalFile(*page)))
            close();
        else
            showNotice(fill(tr("No browser would open it. Open %1 yourself."), QDir::toNativeSeparators(*page)));
    });
}

void PlayerWindow::open(const QString& path)
{
    Result<Project> project = openGame(path);
    if (!project)
        return showNotice(project.error());
    m_offersOpen = true;
    std::unique_ptr<Session> session = sessionFor(*project);
    play(std::move(*project), path, std::move(session));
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
        perform(player::Command::FullScreen);
    else if (key.matches(QKeySequence::Open))
        chooseAndOpen();
    else
        return false;
    return true;
}

void PlayerWindow::chooseAndOpen()
{
    if (m_player)
        m_player->pauseWithMenu();
    if (const QString path
        = QFileDialog::getOpenFileName(nullptr, tr("Open a game"), {}, tr("Tsumiki game (*.tsumiki)"));
        !path.isEmpty())
        open(path);
}

void PlayerWindow::perform(player::Command command)
{
    // The last two are queued, so that the menu has finished with its click before it goes.
    if (command == player::Command::FullScreen)
        setWindowStates(windowStates() ^ Qt::WindowFullScreen);
    else if (command == player::Command::Language)
        switchLanguageOfWelcome();
    else if (command == player::Command::Open)
        QMetaObject::invokeMethod(this, &PlayerWindow::chooseAndOpen, Qt::QueuedConnection);
    else if (command == player::Command::Quit)
        QMetaObject::invokeMethod(this, &QWindow::close, Qt::QueuedConnection);
}

} // namespace tsumiki
