#include "tests/support/Processes.h"

#include "common/Result.h"
#include "platform/Process.h"

#include <QCoreApplication>
#include <QDir>
#include <QTest>

#include <unistd.h>

namespace tsumiki {

namespace {

/// The fields of proc(5)'s `stat`, counted from the one after the name.
enum StatField { kState = 0, kParent = 1, kUserTicks = 11, kSystemTicks = 12 };

QByteArray statOf(qint64 process, StatField field)
{
    QFile file(fill("/proc/%1/stat", process));
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return line.mid(line.lastIndexOf(')') + 2).split(' ').value(field);
}

} // namespace

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

Service::Service(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment)
{
    process.setProcessEnvironment(environment);
    superviseChild(process);
    process.start(program, arguments);
    process.waitForStarted();
}

Service::~Service()
{
    process.terminate();
    if (!process.waitForFinished(5000))
        process.kill();
    process.waitForFinished();
}

std::unique_ptr<Service> startSoundServer(const QString& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_RUNTIME_DIR", folder);
    const QStringList arguments{"-n", "--exit-idle-time=-1",        "-L", "module-null-sink rate=48000 norewinds=1",
                                "-L", "module-native-protocol-unix"};
    auto server = std::make_unique<Service>("pulseaudio", arguments, environment);
    return QTest::qWaitFor([&] { return QFile::exists(folder + "/pulse/native"); }, 60'000) ? std::move(server)
                                                                                            : nullptr;
}

QList<qint64> childrenOf(qint64 parent)
{
    QList<qint64> children;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (statOf(name.toLongLong(), kParent).toLongLong() == parent)
            children << name.toLongLong();
    }
    return children;
}

bool isRunning(qint64 process)
{
    const QByteArray state = statOf(process, kState);
    return !state.isEmpty() && state != "Z";
}

qint64 familyBytes(qint64 process)
{
    qint64 bytes = residentBytes(process);
    for (const qint64 member : childrenOf(process))
        bytes += residentBytes(member);
    return bytes;
}

double familyCpuSeconds(qint64 process)
{
    const auto ticksOf
        = [](qint64 member) { return statOf(member, kUserTicks).toDouble() + statOf(member, kSystemTicks).toDouble(); };
    double ticks = ticksOf(process);
    for (const qint64 member : childrenOf(process))
        ticks += ticksOf(member);
    return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

int effort(int usual, int full)
{
    return qEnvironmentVariableIsSet("TSUMIKI_SOAK") ? full : usual;
}

} // namespace tsumiki
