#pragma once

#include "protocol/Message.h"

#include <functional>
#include <span>

struct OpaqueJSContext;
struct OpaqueJSValue;

namespace tsumiki {

/// A call from the script layer. The blobs are its own typed arrays, and last only as long as the call.
struct ScriptCall {
    Address to = Address::Window;
    QByteArray header;
    std::vector<std::span<char>> blobs;
};

/// One of the script layer's bundles, running in a JavaScript engine and heap of its own.
/// This is the only class that knows which engine that is.
class ScriptContext {
public:
    /// What it returns goes back to the script. It may throw `std::exception`, which the script sees as an error.
    using Handler = std::function<Message(const ScriptCall&)>;

    ScriptContext(const QByteArray& bundle, Handler handler);
    ~ScriptContext();
    Q_DISABLE_COPY_MOVE(ScriptContext)

    /// Both run waiting promise jobs before they return, and give true while there is more to `resume`.
    bool receive(const Message& message);
    bool resume();

private:
    friend struct NativeFunctions;

    bool callPort(const char* method, const Message* message);

    Handler m_handler;
    OpaqueJSContext* m_context = nullptr;
    OpaqueJSValue* m_port = nullptr;
};

} // namespace tsumiki
