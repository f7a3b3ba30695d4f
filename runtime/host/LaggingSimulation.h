#pragma once

#include "host/ScriptContext.h"

#include <QThreadPool>

#include <atomic>
#include <memory>

namespace tsumiki {

/// A second set of rules, which runs some way behind the present on a thread of its own, so that it can take the
/// present's place when the author takes over in the past.
class LaggingSimulation {
public:
    using Maker = std::function<std::unique_ptr<ScriptContext>()>;

    LaggingSimulation();
    ~LaggingSimulation();
    Q_DISABLE_COPY_MOVE(LaggingSimulation)

    /// These return at once, and are done in order.
    void open(const Maker& make);
    void post(const Message& message);
    void close();
    /// Stops the rules between two ticks, and gives them in exchange for ones that are no longer needed. Throws what
    /// they have thrown.
    std::unique_ptr<ScriptContext> exchangeFor(std::unique_ptr<ScriptContext> spent);

    /// For the rules to ask between ticks: whether they are to leave the rest of their work undone.
    bool isWanted() const { return m_stopsWaiting > 0; }

private:
    void run(const std::function<void()>& work);

    std::atomic<int> m_stopsWaiting = 0;
    /// These two belong to the pool's one thread.
    std::unique_ptr<ScriptContext> m_rules;
    std::exception_ptr m_error;
    QThreadPool m_pool;
};

} // namespace tsumiki
