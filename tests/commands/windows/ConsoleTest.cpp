#include "project/storage/ProjectFolder.h"
#include "tests/project/ScratchFolder.h"
#include "tests/support/Games.h"

using namespace tsumiki;

/// `tsumiki.com`, as a console runs it.
class ConsoleTest : public QObject, ScratchFolder {
    Q_OBJECT

    QProcess m_command;

    int run(const QStringList& arguments)
    {
        m_command.setWorkingDirectory(at("."));
        m_command.start(QCoreApplication::applicationDirPath() + "/tsumiki.com", arguments);
        return m_command.waitForFinished(120'000) ? m_command.exitCode() : -1;
    }

private Q_SLOTS:
    void init() { renewScratch(); }

    void argumentsOutputAndStatusPassThrough()
    {
        VERIFY_OK(createProject(at("私の ゲーム"), Game().map("1,2").project));
        QCOMPARE(run({"map", "export", "私の ゲーム"}), 0);
        QCOMPARE(m_command.readAllStandardOutput(), "1,2\n");
        QCOMPARE(run({"map", "export", "ソ😀"}), 1);
        VERIFY_CONTAINS(m_command.readAllStandardError(), "ソ😀");
        QCOMPARE(run({"--nonsense"}), 2);
    }

    void wildcardsNameFiles()
    {
        const QByteArray image = Game::fromTemplate("village").project.assets().at("hero.png");
        put("one.png", image);
        put("two.png", image);
        QCOMPARE(run({"check", "*.png"}), 0);
        VERIFY_CONTAINS(m_command.readAllStandardOutput(), "two.png");
    }
};

TSUMIKI_TEST(ConsoleTest)
#include "ConsoleTest.moc"
