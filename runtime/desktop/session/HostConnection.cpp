#include "desktop/session/HostConnection.h"

#include "common/JsonText.h"
#include "project/model/Project.h"

namespace tsumiki {
namespace {

constexpr std::chrono::milliseconds kWatchInterval{50};
/// A virus scanner may read all of the engine first, and on Windows it may be started twice.
constexpr std::chrono::milliseconds kLongestStart{40'000};

} // namespace

HostConnection::HostConnection(HostLimits limits) : m_limits(limits)
{
    m_watchdog.setTimerType(Qt::PreciseTimer);
    m_watchdog.setInterval(kWatchInterval);
    connect(&m_watchdog, &QTimer::timeout, this, &HostConnection::watch);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &HostConnection::readMessages);
    // Queued, because a failure to start is reported before anyone can be listening.
    const auto stopped = [this] {
        if (m_process.state() != QProcess::NotRunning)
            return;
        if (m_engineId)
            lose({}, tr("The process that runs the game stopped unexpectedly."));
        else
            loseAtStart();
    };
    connect(&m_process, &QProcess::stateChanged, this, stopped, Qt::QueuedConnection);

    // A host in an endless loop would never notice that its window had been killed.
    superviseChild(m_process);
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(programPath("tsumiki-host"), {});
    m_process.waitForStarted();
}

HostConnection::~HostConnection()
{
    close();
    m_process.waitForFinished();
}

void HostConnection::send(const Message& message)
{
    if (!m_isOpen)
        return;
    if (m_unanswered++ == 0) {
        m_silence = {};
        m_watchdog.start();
    }
    if (m_process.state() == QProcess::Running)
        m_process.write(encode(message));
}

void HostConnection::flush()
{
    m_process.waitForBytesWritten(0);
}

void HostConnection::close()
{
    m_isOpen = false;
    m_unanswered = 0;
    m_watchdog.stop();
    m_process.kill();
}

void HostConnection::readMessages()
{
    m_reader.append(m_process.readAllStandardOutput());
    try {
        for (std::optional<Message> message; m_isOpen && (message = m_reader.next());)
            dispatch(*message);
        if (m_reader.isBroken())
            throw std::invalid_argument("not a message");
    } catch (const std::exception& error) {
        lose(m_runningScript, fill(tr("The game sent something that cannot be shown (%1)."), error.what()));
    }
}

void HostConnection::dispatch(const Message& message)
{
    const Result<Json> header = parseJson(message.header);
    if (!header)
        throw std::invalid_argument(header.error().toStdString());

    const std::string type = header->at("type");
    if (type == "started" && !m_engineId) {
        m_silence = {};
        m_engineId = header->at("process").get<qint64>();
    } else if (type == "busy") {
        m_silence = {};
        const QString& script = header->at("context") == Address::Rules ? kRulesFile : kVisualFile;
        m_runningScript = m_scripts.contains(script) ? script : QString();
    } else if (type == "done") {
        m_silence = {};
        if (m_unanswered == 0)
            throw std::invalid_argument("an answer that was not asked for");
        if (--m_unanswered == 0)
            m_watchdog.stop();
        Q_EMIT finished(header->at("rulesMs"), header->at("sceneMs"));
    } else {
        onMessage(*header, message.blobs);
    }
}

void HostConnection::watch()
{
    // Intervals are counted rather than timed, so that a suspended computer is not taken for a hung game.
    m_silence += kWatchInterval;
    // An address-space limit would not do: the engine reserves gigabytes that it never touches.
    if (residentBytes(processId()) > m_limits.memoryBytes) {
        const QString reason = m_runningScript.isEmpty()
            ? tr("The game used more than %1 of memory. Try it with fewer things, or smaller maps and assets.")
            : tr("The game used more than %1 of memory. Look for a list that only ever grows.");
        lose(m_runningScript, fill(reason, sizeText(m_limits.memoryBytes)));
    } else if (!m_engineId) {
        if (m_silence >= kLongestStart)
            loseAtStart();
    } else if (m_silence >= m_limits.silence) {
        const QString reason = m_runningScript.isEmpty()
            ? tr("No answer for %1 seconds. The game has too much to do at once. Try it with fewer things.")
            : tr("No answer for %1 seconds. Look for a loop or a chain of promises that never ends.");
        lose(m_runningScript, fill(reason, std::chrono::duration<double>(m_limits.silence).count()));
    }
}

void HostConnection::loseAtStart()
{
    lose({}, fill(tr("%1 cannot be started. Build or install Tsumiki again."), m_process.program()));
}

void HostConnection::lose(const QString& script, const QString& reason)
{
    if (!m_isOpen)
        return;
    close();
    Q_EMIT lost(script, reason);
}

} // namespace tsumiki
