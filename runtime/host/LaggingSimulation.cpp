#include "host/LaggingSimulation.h"

#include <QSemaphore>

namespace tsumiki {

LaggingSimulation::LaggingSimulation()
{
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1);
}

LaggingSimulation::~LaggingSimulation()
{
    close();
    m_pool.waitForDone();
}

void LaggingSimulation::open(const Maker& make)
{
    close();
    run([this, make] { m_rules = make(); });
}

void LaggingSimulation::post(const Message& message)
{
    run([this, message] {
        for (bool hasMore = m_rules && m_rules->receive(message); hasMore;)
            hasMore = m_rules->resume();
    });
}

void LaggingSimulation::close()
{
    ++m_stopsWaiting;
    run([this] {
        m_rules.reset();
        m_error = {};
        --m_stopsWaiting;
    });
}

std::unique_ptr<ScriptContext> LaggingSimulation::exchangeFor(std::unique_ptr<ScriptContext> spent)
{
    QSemaphore done;
    std::exception_ptr error;
    ++m_stopsWaiting;
    run([&] {
        std::swap(m_rules, spent);
        error = m_error;
        --m_stopsWaiting;
        done.release();
    });
    done.acquire();
    close();
    if (error)
        std::rethrow_exception(error);
    if (!spent)
        throw std::invalid_argument("no rules are trailing");
    return spent;
}

void LaggingSimulation::run(const std::function<void()>& work)
{
    m_pool.start([this, work] {
        try {
            work();
        } catch (const std::exception&) {
            m_error = std::current_exception();
        }
    });
}

} // namespace tsumiki
