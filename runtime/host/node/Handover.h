#pragma once

#include "host/ScriptContext.h"

#include <QSemaphore>

#include <variant>

namespace tsumiki {

/// What a `ScriptContext` and its Worker pass to each other. They take turns, so only one of the two is ever running.
class Handover {
public:
    struct Resume {};
    struct Stop {};
    struct Error {
        std::string text;
    };
    /// To a call, the answer is a message or an error.
    using Order = std::variant<Message, Resume, Stop, Error>;
    /// Whether there is more to resume, once an order is done.
    using Reply = std::variant<bool, ScriptCall, Error>;

    /// For a Worker that has started: waits until a context has taken it, and gives it the first order.
    static std::pair<std::shared_ptr<Handover>, Order> offer();
    /// Both wait for a Worker to make that offer.
    static void waitForOffer();
    static std::shared_ptr<Handover> take();

    /// Each waits for its turn to come again.
    Reply ask(Order order);
    Order answer(Reply reply);
    /// The Worker ends in its own time.
    void stop();

private:
    Order nextOrder();

    Order m_order;
    Reply m_reply;
    QSemaphore m_workersTurn;
    QSemaphore m_contextsTurn;
};

} // namespace tsumiki
