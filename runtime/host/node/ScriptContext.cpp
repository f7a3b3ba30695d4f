#include "host/ScriptContext.h"

#include "host/node/Handover.h"

#include <stdexcept>

namespace tsumiki {

/// One of Node's heaps cannot change threads, as the lagging simulation's has to. So each context has a Worker, and
/// whichever thread uses it waits for that, and answers its calls.
class ScriptContext::Engine {
public:
    explicit Engine(Handler handler) : m_handler(std::move(handler)) {}
    ~Engine() { m_worker->stop(); }
    Q_DISABLE_COPY_MOVE(Engine)

    bool perform(Handover::Order order)
    {
        Handover::Reply reply = m_worker->ask(std::move(order));
        while (const auto* call = std::get_if<ScriptCall>(&reply))
            reply = m_worker->ask(answerTo(*call));
        if (const auto* error = std::get_if<Handover::Error>(&reply))
            throw std::runtime_error(error->text);
        return std::get<bool>(reply);
    }

private:
    Handover::Order answerTo(const ScriptCall& call) const
    {
        try {
            return m_handler(call);
        } catch (const std::exception& error) {
            return Handover::Error{error.what()};
        }
    }

    Handler m_handler;
    std::shared_ptr<Handover> m_worker = Handover::take();
};

void ScriptContext::startEngine()
{
    Handover::waitForOffer();
}

ScriptContext::ScriptContext(const QByteArray& bundle, Handler handler)
    : m_engine(std::make_unique<Engine>(std::move(handler)))
{
    m_engine->perform(Message{Address::Host, bundle, {}});
}

ScriptContext::~ScriptContext() = default;

bool ScriptContext::receive(const Message& message)
{
    return m_engine->perform(message);
}

bool ScriptContext::resume()
{
    return m_engine->perform(Handover::Resume());
}

} // namespace tsumiki
