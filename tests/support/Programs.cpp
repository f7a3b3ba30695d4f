#include "tests/support/Programs.h"

#include "tests/support/Processes.h"

namespace tsumiki {

QProcessEnvironment withoutDisplay()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("QT_QPA_PLATFORM");
    return environment;
}

Outcome runProgram(const QString& commandLine, const QString& folder, const QProcessEnvironment& environment)
{
    QStringList words = QProcess::splitCommand(commandLine);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    const QString program = programPath(words.takeFirst());
    process.start(program, words);
    const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace tsumiki
