#pragma once

#include "protocol/Message.h"

#include <functional>
#include <memory>
#include <span>

namespace tsumiki {

/// A call from the script layer. The blobs are its own typed arrays, and last only as long as the call.
struct ScriptCall {
    Address to = Address::Window;
    QByteArray header;
    std::vector<std::span<char>> blobs;
};

/// One of the script layer's bundles, running in a JavaScript engine and heap of its own.
/// This is the only class that knows which engine that is: `javascriptcore` and `node` each implement it.
class ScriptContext {
public:
    /// It is called on the thread that is using the context, and what it returns goes back to the script. It may throw
    /// `std::exception`, which the script sees as an error.
    using Handler = std::function<Message(const ScriptCall&)>;

    /// Call once, before the first is made.
    static void startEngine();

    ScriptContext(const QByteArray& bundle, Handler handler);
    ~ScriptContext();
    Q_DISABLE_COPY_MOVE(ScriptContext)

    /// Both run waiting promise jobs before they return, and give true while there is more to `resume`.
    bool receive(const Message& message);
    bool resume();

private:
    class Engine;

    std::unique_ptr<Engine> m_engine;
};

} // namespace tsumiki
