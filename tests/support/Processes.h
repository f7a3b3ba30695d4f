#pragma once

#include "platform/Process.h"
#include "tests/support/System.h"

#include <QList>
#include <QProcess>

#include <memory>

namespace tsumiki {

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

/// Of `process` and its children together.
qint64 familyBytes(qint64 process);
double familyCpuSeconds(qint64 process);

/// `usual` for an everyday run of the tests, and `full` under `scripts/soak`.
int effort(int usual, int full);

} // namespace tsumiki
