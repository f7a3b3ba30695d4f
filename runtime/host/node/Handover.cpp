#include "host/node/Handover.h"

#include <QMutex>

namespace tsumiki {
namespace {

struct IdleWorkers {
    QSemaphore count;
    QMutex mutex;
    QList<std::shared_ptr<Handover>> handovers;
};

/// It is never destroyed, since a Worker is always waiting as the process ends.
IdleWorkers& idleWorkers()
{
    static auto* idle = new IdleWorkers;
    return *idle;
}

} // namespace

std::pair<std::shared_ptr<Handover>, Handover::Order> Handover::offer()
{
    const auto handover = std::make_shared<Handover>();
    IdleWorkers& idle = idleWorkers();
    {
        const QMutexLocker lock(&idle.mutex);
        idle.handovers << handover;
    }
    idle.count.release();
    return {handover, handover->nextOrder()};
}

void Handover::waitForOffer()
{
    idleWorkers().count.acquire();
    idleWorkers().count.release();
}

std::shared_ptr<Handover> Handover::take()
{
    IdleWorkers& idle = idleWorkers();
    idle.count.acquire();
    const QMutexLocker lock(&idle.mutex);
    return idle.handovers.takeFirst();
}

Handover::Reply Handover::ask(Order order)
{
    m_order = std::move(order);
    m_workersTurn.release();
    m_contextsTurn.acquire();
    return std::move(m_reply);
}

Handover::Order Handover::answer(Reply reply)
{
    m_reply = std::move(reply);
    m_contextsTurn.release();
    return nextOrder();
}

void Handover::stop()
{
    m_order = Stop();
    m_workersTurn.release();
}

Handover::Order Handover::nextOrder()
{
    m_workersTurn.acquire();
    return std::move(m_order);
}

} // namespace tsumiki
