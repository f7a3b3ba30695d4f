#include "tests/support/Processes.h"

#include <QFile>
#include <QTest>

namespace tsumiki {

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

qint64 familyBytes(qint64 process)
{
    qint64 bytes = residentBytes(process);
    for (const qint64 member : childrenOf(process))
        bytes += residentBytes(member);
    return bytes;
}

double familyCpuSeconds(qint64 process)
{
    double seconds = cpuSecondsOf(process);
    for (const qint64 member : childrenOf(process))
        seconds += cpuSecondsOf(member);
    return seconds;
}

int effort(int usual, int full)
{
    return qEnvironmentVariableIsSet("TSUMIKI_SOAK") ? full : usual;
}

} // namespace tsumiki
