#pragma once

#include "project/model/Project.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tsumiki {

struct Command {
    QString program;
    QStringList arguments;
};

/// One of our programs, with a project on disk to open.
class OurCommand : public Command {
public:
    OurCommand(const QString& program, const Project& project);

private:
    QTemporaryDir m_folder;
};

/// A new process of any engine, timed from outside until the screen shows a game with grass in it. It runs for as long
/// as this does.
class Launch {
public:
    explicit Launch(const Command& command);
    ~Launch();

    /// Nothing if it showed none in time.
    std::optional<double> milliseconds() const { return m_milliseconds; }
    /// The most that it and each of its children have had resident, added up.
    double peakMegabytes() const;
    /// Until it prints `text` among its messages. Returns false if it ends, or says nothing for ten minutes.
    bool waitForMessage(const QString& text);
    qint64 processId() const { return m_process.processId(); }

private:
    QProcess m_process;
    std::optional<double> m_milliseconds;
};

} // namespace tsumiki
