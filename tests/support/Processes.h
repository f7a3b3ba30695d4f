#pragma once

#include <QList>
#include <QProcess>

#include <memory>

namespace tsumiki {

/// One of the built programs.
QString programPath(const QString& name);

/// A program that runs for as long as this does.
class Service {
public:
    Service(const QString& program, const QStringList& arguments,
            const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
    ~Service();

    QProcess process;
};

/// A PulseAudio that plays into nothing, for programs whose `XDG_RUNTIME_DIR` is `folder`. Null if it does not start.
std::unique_ptr<Service> startSoundServer(const QString& folder);

/// The processes that `parent` has started and that are still there.
QList<qint64> childrenOf(qint64 parent);
bool isRunning(qint64 process);

/// Of `process` and its children together.
qint64 familyBytes(qint64 process);
double familyCpuSeconds(qint64 process);

/// `usual` for an everyday run of the tests, and `full` under `scripts/soak`.
int effort(int usual, int full);

} // namespace tsumiki
