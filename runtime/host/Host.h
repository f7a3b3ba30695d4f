#pragma once

#include "host/LaggingSimulation.h"

#include <QElapsedTimer>
#include <QFile>

#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace tsumiki {

/// The child process's message loop. It carries messages between the window, on standard input and output, and the
/// script contexts, and answers each of the window's with `done` once all that it set off has finished.
class Host {
public:
    /// One that cannot confine a game runs only the scripts that its window trusts.
    explicit Host(bool canConfine) : m_canConfine(canConfine) {}

    /// Returns when the window closes the pipe.
    int run();

private:
    /// A load of the rules, and one of its maps.
    using MapKey = std::pair<int, int>;

    bool readMore();
    void handle(const Message& message);
    void obey(const Message& message);
    void open(const Json& request);
    void promoteLagging();
    void requireConfinement();
    void confineBefore(const Message& message);
    void deliver(const Message& message);
    void announce(Address address);
    Message onScriptCall(const ScriptCall& call);
    Message answer(const ScriptCall& call);
    QByteArray fetchMap(MapKey key);
    Message askWindow(const Message& question, const std::function<bool(const Json& header)>& isAnswer);
    void keepMap(const Message& message);
    void send(const Message& message);
    bool isOnLaggingThread() const { return std::this_thread::get_id() != m_ownThread; }

    bool m_canConfine;
    std::thread::id m_ownThread = std::this_thread::get_id();
    QFile m_output;
    std::vector<char> m_chunk;
    MessageReader m_reader;
    std::deque<Message> m_inbox;
    std::map<Address, std::unique_ptr<ScriptContext>> m_contexts;
    std::deque<Message> m_forScene;
    std::map<Address, qint64> m_nanosecondsIn;
    Address m_announced = Address::Host;
    QElapsedTimer m_sinceAnnounced;
    bool m_hasFonts = false;
    bool m_isConfined = false;

    /// For the maps, which the lagging simulation's thread reads too.
    std::mutex m_mutex;
    std::map<MapKey, QByteArray> m_maps;
    LaggingSimulation m_lagging;
};

} // namespace tsumiki
