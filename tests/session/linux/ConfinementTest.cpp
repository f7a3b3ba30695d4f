#include "platform/Confinement.h"
#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/host/Match.h"

#include <fcntl.h>
#include <filesystem>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace tsumiki;

class ConfinementTest : public QObject {
    Q_OBJECT

    /// Whether `attempt` works in a copy of this process.
    static bool worksInChild(bool isConfined, const std::function<bool()>& attempt)
    {
        const pid_t child = fork();
        if (child == 0) {
            if (isConfined)
                confineProcess();
            _exit(attempt() ? 0 : 1);
        }
        int status = 0;
        return waitpid(child, &status, 0) == child && status == 0;
    }

private Q_SLOTS:
    void aConfinedProcessReachesNoFileSocketOrProgram()
    {
        const QTemporaryDir folder;
        const QByteArray file = QFile::encodeName(folder.filePath("note"));
        VERIFY_OK(writeFile(file, "mine"));
        sockaddr_un place{AF_UNIX, {}};
        qstrncpy(place.sun_path, QFile::encodeName(folder.filePath("socket")), sizeof place.sun_path);
        const auto* address = reinterpret_cast<const sockaddr*>(&place);
        const int server = socket(AF_UNIX, SOCK_STREAM, 0);
        const int client = socket(AF_UNIX, SOCK_STREAM, 0);
        QVERIFY(bind(server, address, sizeof place) == 0 && listen(server, 4) == 0);

        const std::map<const char*, std::function<bool()>> attempts{
            {"read", [&] { return open(file, O_RDONLY) >= 0; }},
            {"create", [&] { return creat(QByteArray(file + "2"), 0600) >= 0; }},
            {"list", [&] { return QDir(folder.path()).exists("note"); }},
            {"socket", [] { return socket(AF_INET, SOCK_STREAM, 0) >= 0; }},
            {"connect", [&] { return ::connect(client, address, sizeof place) == 0; }},
            {"signal", [test = getpid()] { return kill(test, 0) == 0; }},
            {"fork", [] { return fork() >= 0; }},
            {"run", [] { return execlp("true", "true", nullptr) == 0; }},
        };
        for (const auto& [name, attempt] : attempts)
            QVERIFY2(!worksInChild(true, attempt) && worksInChild(false, attempt), name);
        QVERIFY(worksInChild(true, [] { return QByteArray(1 << 24, 'x').count('x') == 1 << 24; }));
        close(client);
        close(server);
    }

    void aHostHoldsNothingButItsOwnPipes()
    {
        const QTemporaryDir folder;
        const QString address = "unix:path=" + folder.filePath("bus");
        const Service bus("dbus-daemon", {"--session", "--nofork", "--address=" + address});
        QTRY_VERIFY(QFile::exists(folder.filePath("bus")));
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        qputenv("QT_IM_MODULE", "fcitx");
        const int inherited = socket(AF_UNIX, SOCK_STREAM, 0);
        Match match(Game().project, {}, Session::Mode::Play);
        QCOMPARE(match.frame(1).fault(), "");
        close(inherited);
        qunsetenv("QT_IM_MODULE");

        int count = 0;
        for (const auto& file :
             std::filesystem::directory_iterator(fill("/proc/%1/fd", match.session.host().processId()).toStdString())) {
            const std::string target = std::filesystem::read_symlink(file);
            // The engine keeps two files open: for random numbers, and for its own use of memory. Newer ones
            // have a timer too.
            const bool isOwn = target.starts_with("pipe:") || target == "anon_inode:[eventfd]"
                || target == "anon_inode:[timerfd]" || target == "/dev/urandom" || target.ends_with("/statm");
            QVERIFY2(isOwn || file.path().filename() == "2", target.c_str());
            ++count;
        }
        QVERIFY(count >= 3);
    }

    void aHostIsConfinedBeforeAGameRuns()
    {
        for (const Session::Mode mode : {Session::Mode::Play, Session::Mode::Simulate}) {
            Match match(Game().project, {}, mode);
            QCOMPARE(match.run(1)["tick"], 1);
            const QFileInfoList threads
                = QDir(fill("/proc/%1/task", match.session.host().processId())).entryInfoList({"[0-9]*"}, QDir::Dirs);
            QVERIFY(!threads.isEmpty());
            for (const QFileInfo& thread : threads) {
                if (QFile status(thread.filePath() + "/status"); status.open(QIODevice::ReadOnly))
                    VERIFY_CONTAINS(status.readAll(), "Seccomp:\t2");
            }
        }
    }
};

TSUMIKI_TEST(ConfinementTest)
#include "ConfinementTest.moc"
