#pragma once

#include "ScriptContext.h"

#include <QElapsedTimer>
#include <QFile>

#include <deque>
#include <map>
#include <memory>

namespace tsumiki {

/// The child process's message loop. It carries messages between the window, on standard input and output, and the
/// two script contexts, and answers each of the window's with `done` once all that it set off has finished.
class Host {
public:
    /// Returns when the window closes the pipe.
    int run();

private:
    void handle(const Message& message);
    void open(const Json& request);
    void confineBefore(const Message& message);
    void deliver(const Message& message);
    void announce(Address address);
    Message onScriptCall(const ScriptCall& call);
    void send(const Message& message);

    QFile m_output;
    std::map<Address, std::unique_ptr<ScriptContext>> m_contexts;
    std::deque<Message> m_forStage;
    std::map<Address, qint64> m_nanosecondsIn;
    Address m_announced = Address::Host;
    QElapsedTimer m_sinceAnnounced;
    bool m_isConfined = false;
};

} // namespace tsumiki
