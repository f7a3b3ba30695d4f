#pragma once

#include <QProcessEnvironment>

namespace tsumiki {

/// How one of the built programs ended, and what it printed.
struct Outcome {
    /// -1 where it was killed.
    int status = -1;
    QByteArray output;
    QString messages;
};

/// That of this process, as on a server.
QProcessEnvironment withoutDisplay();

/// Runs a command line such as `tsumiki new game` in `folder`, to its end.
Outcome runProgram(const QString& commandLine, const QString& folder,
                   const QProcessEnvironment& environment = withoutDisplay());

} // namespace tsumiki
