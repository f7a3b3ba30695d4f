#include "project/storage/Trust.h"

#include "app/player/PlayerWindow.h"
#include "editor/exporting/Export.h"
#include "editor/library/Templates.h"
#include "project/model/Identity.h"
#include "project/storage/Bundle.h"
#include "project/storage/GameFiles.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/editor/Studio.h"

using namespace tsumiki;

class TrustTest : public QObject {
    Q_OBJECT

    static Project scripted(const QByteArray& words = "it ran")
    {
        Project project = Game().map("0").rules("console.log('" + words + "');").project;
        project.settings.id = newGameId();
        return project;
    }

    static bool runsScripts(const QString& path)
    {
        Match match(must(openGame(path)));
        match.run(1);
        return !match.log.isEmpty();
    }

    /// Clicks that button of the next question, and counts it.
    void answer(const QString& button)
    {
        onDialog<QMessageBox>([this, button](QMessageBox& box) {
            m_questions << box.text();
            for (QAbstractButton* each : box.buttons()) {
                if (each->text().remove('&') == button)
                    return QTest::mouseClick(each, Qt::LeftButton);
            }
            box.close();
        });
    }

    QStringList m_questions;
    QList<QUrl> m_opened;

public Q_SLOTS:
    void browse(const QUrl& url) { m_opened << url; }

private Q_SLOTS:
    void init()
    {
        qputenv("TSUMIKI_TRUST", "ask");
        m_questions.clear();
    }

    void aGameWithNoScriptsPlays()
    {
        Studio studio(Game().map("0").project);
        QVERIFY(studio.play() && studio.waitTicks(2));
        QCOMPARE(studio.console(), "");
    }

    void neitherScriptRunsUntrusted()
    {
        for (const QString& file : {kRulesFile, kVisualFile}) {
            Match match(Game().file(file, "console.log('it ran');").project, {}, Session::Mode::Play);
            VERIFY_CONTAINS(match.frame(1).fault(), "scripts were not run");
            QCOMPARE(match.log, QStringList());
        }
    }

    void theStudioAsksOnce()
    {
        Studio studio(scripted());
        const QStringList files = QDir(studio.folder()).entryList(QDir::Files | QDir::Hidden);
        answer("Cancel");
        studio.press(Qt::Key_F5);
        QTRY_VERIFY(m_questions.size() == 1 && !QApplication::activeModalWidget());
        VERIFY_CONTAINS(m_questions[0], QDir::toNativeSeparators(studio.folder()));
        QVERIFY(!studio.player() && !studio.console().contains("it ran"));

        studio.takeFocus();
        answer("Trust it and play");
        studio.press(Qt::Key_F5);
        QTRY_VERIFY(studio.console().contains("it ran"));
        QCOMPARE(m_questions.size(), 2);

        studio.window.playControls().stop();
        studio.window.document().editProject(
            [](Project& project) { project.files[kVisualFile] = "console.log('too')"; }, "Add");
        studio.takeFocus();
        QVERIFY(studio.play());
        QTRY_VERIFY(studio.console().contains("too"));
        QCOMPARE(QDir(studio.folder()).entryList(QDir::Files | QDir::Hidden), files);
    }

    void aScriptThatComesDuringPlayIsAskedAboutToo()
    {
        Studio studio(Game().map("0").project);
        QVERIFY(studio.play());
        answer("Cancel");
        studio.window.document().editProject([](Project& project) { project.files = scripted().files; }, "Add");
        QTRY_VERIFY(m_questions.size() == 1 && !QApplication::activeModalWidget());
        QVERIFY(!studio.console().contains("it ran"));
    }

    void whatThisUserMakesIsTrustedAndSoAreItsCopies()
    {
        const QTemporaryDir folder;
        VERIFY_OK(createFromTemplate(folder.filePath("mine"), "dodge3d"));
        VERIFY_OK(createProject(folder.filePath("theirs"), must(loadProject(folder.filePath("mine")))));
        for (const QString name : {"mine", "theirs"}) {
            Document document;
            document.open(must(ProjectFolder::open(folder.filePath(name))));
            const Project project = document.project();
            VERIFY_OK(exportGame(project, Target::Bundle, ExportCheck(project), folder.filePath(name + ".tsumiki")));
            VERIFY_OK(document.sync().saveAs(folder.filePath(name + " 2"), {}, false));
            QCOMPARE(isTrusted(document.project()), name == "mine");
            for (const QString& copy : {name, QString(name + ".tsumiki"), QString(name + " 2")})
                QCOMPARE(isTrusted(must(openGame(folder.filePath(copy)))), name == "mine");
        }
    }

    void anotherGameInTheSamePlaceIsNotTrusted()
    {
        const QTemporaryDir scratch;
        const QString folder = scratch.filePath("game");
        const QString bundle = scratch.filePath("game.tsumiki");
        for (const QByteArray words : {"one", "two"}) {
            QVERIFY(QDir(folder).removeRecursively());
            VERIFY_OK(createProject(folder, scripted(words)));
            VERIFY_OK(writeFile(bundle, must(writeBundle(scripted(words)))));
            for (const QString& path : {folder, bundle}) {
                QVERIFY(!runsScripts(path));
                setTrusted(must(openGame(path)));
                QVERIFY(runsScripts(path));
            }
        }
    }

    void theCommandsSayHowToGoOn()
    {
        const QTemporaryDir folder;
        VERIFY_OK(createProject(folder.filePath("game"), scripted()));
        const auto run = [&](const QString& words) { return runProgram("tsumiki " + words, folder.path()); };
        const Outcome refused = run("simulate game --ticks 1");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.messages, "tsumiki trust \"" + QDir::toNativeSeparators(folder.filePath("game")));
        QCOMPARE(run("check game").status, 0);
        QVERIFY(!run("export game -o game.tsumiki").messages.contains("it ran"));
        QCOMPARE(run("simulate game.tsumiki --ticks 1").status, 1);

        QCOMPARE(run("trust game").status, 0);
        VERIFY_CONTAINS(run("simulate ./game/ --ticks 1").messages, "it ran");
        QCOMPARE(run("trust game --forget").status, 0);
        QCOMPARE(run("simulate game --ticks 1").status, 1);
        QCOMPARE(run("trust nothing").status, 1);
    }

    void thePlayerOffersAStrangersBundleAsAPage()
    {
        const QTemporaryDir folder;
        const QString bundle = folder.filePath("game.tsumiki");
        VERIFY_OK(writeFile(bundle, must(writeBundle(scripted()))));
        qputenv("XDG_CACHE_HOME", QFile::encodeName(folder.path()));
        QDesktopServices::setUrlHandler("file", this, "browse");
        const auto restore = qScopeGuard([] {
            qunsetenv("XDG_CACHE_HOME");
            QDesktopServices::unsetUrlHandler("file");
        });

        PlayerWindow window;
        const QSignalSpy printed(&window, &PlayerWindow::logged);
        const auto hasRun = [&] { return printed.contains(QVariantList{"it ran"}); };
        window.show();
        answer("Play in the browser");
        window.open(bundle);
        QTRY_VERIFY(m_opened.size() == 1 && !window.isVisible());
        VERIFY_CONTAINS(must(readFile(m_opened[0].toLocalFile(), 1 << 26)).left(100), "html");
        QVERIFY(!hasRun() && !isTrusted(must(openGame(bundle))));

        window.show();
        answer("Trust it and play here");
        window.open(bundle);
        QTRY_VERIFY(hasRun());
        QVERIFY(isTrusted(must(openGame(bundle))));
    }
};

TSUMIKI_TEST(TrustTest)
#include "TrustTest.moc"
