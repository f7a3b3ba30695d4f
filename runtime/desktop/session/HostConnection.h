#pragma once

#include "platform/Process.h"
#include "protocol/Message.h"

#include <QProcess>
#include <QTimer>

#include <chrono>

namespace tsumiki {

struct HostLimits {
    std::chrono::milliseconds silence{12'000};
    qint64 memoryBytes = qint64{1} << 30;
    /// Only a `visual.js` can draw text. A host that will never run one starts sooner without.
    bool hasFonts = true;
};

/// Owns one `tsumiki-host` child process, and ends it when it hangs, grows too large or stops making sense.
class HostConnection : public QObject {
    Q_OBJECT

public:
    explicit HostConnection(HostLimits limits = {});
    ~HostConnection() override;

    void send(const Message& message);
    /// Writes now rather than on the event loop's next turn, so that the host works while the window draws.
    void flush();
    /// Kills the host. Nothing more is heard of it.
    void close();

    /// Those of the game's scripts that the host runs. No other is ever named.
    void setScripts(const QStringList& files) { m_scripts = files; }

    const HostLimits& limits() const { return m_limits; }
    bool isOpen() const { return m_isOpen; }
    /// Whether something that was sent has not been finished yet.
    bool isBusy() const { return m_unanswered > 0; }
    int unanswered() const { return m_unanswered; }
    /// Of the process that runs the game, which on Windows is a child of the one that was started.
    qint64 processId() const { return m_engineId.value_or(m_process.processId()); }

    /// Receives each message. It may throw `std::exception` for one that is malformed.
    std::function<void(const Json& header, const QByteArrayList& blobs)> onMessage;

Q_SIGNALS:
    /// The host has finished a message, after spending this long in each script context.
    void finished(double rulesMilliseconds, double sceneMilliseconds);
    /// `script` names the game's file that was running, if any was.
    void lost(const QString& script, const QString& reason);

private:
    void readMessages();
    void dispatch(const Message& message);
    void watch();
    void loseAtStart();
    void lose(const QString& script, const QString& reason);

    HostLimits m_limits;
    QProcess m_process;
    std::optional<qint64> m_engineId;
    MessageReader m_reader;
    /// The script engine has no usable time limit, so a game that hangs is ended by killing its host.
    QTimer m_watchdog;
    std::chrono::milliseconds m_silence{0};
    QStringList m_scripts;
    QString m_runningScript;
    int m_unanswered = 0;
    bool m_isOpen = true;
};

} // namespace tsumiki
