#include "host/ScriptContext.h"

#include <JavaScriptCore/JavaScript.h>
#include <jsc/jsc.h>

#include <array>
#include <memory>
#include <stdexcept>

// The library exports this, but Debian does not install the header that declares it.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void JSGlobalContextSetUnhandledRejectionCallback(JSGlobalContextRef, JSObjectRef, JSValueRef* exception);

namespace tsumiki {
namespace {

constexpr unsigned kBytesBetweenCollections = 8 << 20;

using String = std::unique_ptr<OpaqueJSString, decltype(&JSStringRelease)>;

String stringOf(const QString& text)
{
    return {JSStringCreateWithCharacters(text.utf16(), text.size()), JSStringRelease};
}

String stringOf(JSContextRef context, JSValueRef value)
{
    JSStringRef string = JSValueToStringCopy(context, value, nullptr);
    return string ? String(string, JSStringRelease) : stringOf({});
}

QByteArray textOf(JSContextRef context, JSValueRef value)
{
    const String string = stringOf(context, value);
    return QStringView(JSStringGetCharactersPtr(string.get()), static_cast<qsizetype>(JSStringGetLength(string.get())))
        .toUtf8();
}

JSValueRef valueOf(JSContextRef context, const QByteArray& text)
{
    return JSValueMakeString(context, stringOf(QString::fromUtf8(text)).get());
}

std::span<char> bytesOf(JSContextRef context, JSValueRef value)
{
    JSObjectRef array = JSValueToObject(context, value, nullptr);
    JSObjectRef buffer = array ? JSObjectGetTypedArrayBuffer(context, array, nullptr) : nullptr;
    if (!buffer)
        throw std::invalid_argument("not a typed array");
    auto* start = static_cast<char*>(JSObjectGetArrayBufferBytesPtr(context, buffer, nullptr));
    if (!start)
        return {};
    return {start + JSObjectGetTypedArrayByteOffset(context, array, nullptr),
            JSObjectGetTypedArrayByteLength(context, array, nullptr)};
}

/// The header, then each blob as a Uint8Array. They go straight into an array, where the collector can see them.
JSObjectRef arrayOf(JSContextRef context, const Message& message)
{
    const JSValueRef header = valueOf(context, message.header);
    JSObjectRef array = JSObjectMakeArray(context, 1, &header, nullptr);
    unsigned index = 1;
    for (const QByteArray& blob : message.blobs) {
        JSObjectRef bytes = JSObjectMakeTypedArray(context, kJSTypedArrayTypeUint8Array, blob.size(), nullptr);
        std::copy(blob.begin(), blob.end(), bytesOf(context, bytes).begin());
        JSObjectSetPropertyAtIndex(context, array, index++, bytes, nullptr);
    }
    return array;
}

void rethrow(JSContextRef context, JSValueRef exception)
{
    if (exception)
        throw std::runtime_error(textOf(context, exception).toStdString());
}

} // namespace

class ScriptContext::Engine {
public:
    Engine(const QByteArray& bundle, Handler handler);
    ~Engine();
    Q_DISABLE_COPY_MOVE(Engine)

    bool callPort(const char* method, const Message* message);

private:
    /// `hostCall` and `hostEvaluate` of `environment.d.ts`.
    static JSValueRef call(JSContextRef context, JSObjectRef function, JSObjectRef, size_t count,
                           const JSValueRef* arguments, JSValueRef* exception);
    static JSValueRef evaluate(JSContextRef context, JSObjectRef, JSObjectRef, size_t count,
                               const JSValueRef* arguments, JSValueRef* exception);

    Handler m_handler;
    JSGlobalContextRef m_context = JSGlobalContextCreate(nullptr);
    JSObjectRef m_port = nullptr;
};

ScriptContext::Engine::Engine(const QByteArray& bundle, Handler handler) : m_handler(std::move(handler))
{
    static JSClassRef callClass = [] {
        JSClassDefinition definition = kJSClassDefinitionEmpty;
        definition.callAsFunction = call;
        return JSClassCreate(&definition);
    }();

    JSValueRef exception = nullptr;
    const JSValueRef start = JSEvaluateScript(m_context, stringOf(QString::fromUtf8(bundle)).get(), nullptr,
                                              stringOf("tsumiki").get(), 1, &exception);
    rethrow(m_context, exception);
    const std::array<JSValueRef, 2> natives{JSObjectMake(m_context, callClass, this),
                                            JSObjectMakeFunctionWithCallback(m_context, nullptr, evaluate)};
    const JSValueRef port = JSObjectCallAsFunction(m_context, JSValueToObject(m_context, start, nullptr), nullptr,
                                                   natives.size(), natives.data(), &exception);
    rethrow(m_context, exception);
    m_port = JSValueToObject(m_context, port, nullptr);
    JSValueProtect(m_context, m_port);
    const JSValueRef onRejection = JSObjectGetProperty(m_context, m_port, stringOf("noteRejection").get(), nullptr);
    JSGlobalContextSetUnhandledRejectionCallback(m_context, JSValueToObject(m_context, onRejection, nullptr), nullptr);
}

ScriptContext::Engine::~Engine()
{
    JSValueUnprotect(m_context, m_port);
    JSGlobalContextRelease(m_context);
}

bool ScriptContext::Engine::callPort(const char* method, const Message* message)
{
    const JSValueRef parts = message ? arrayOf(m_context, *message) : nullptr;
    const JSValueRef function = JSObjectGetProperty(m_context, m_port, stringOf(method).get(), nullptr);
    JSValueRef exception = nullptr;
    const JSValueRef result = JSObjectCallAsFunction(m_context, JSValueToObject(m_context, function, nullptr), m_port,
                                                     message ? 1 : 0, &parts, &exception);
    rethrow(m_context, exception);
    return JSValueToBoolean(m_context, result);
}

JSValueRef ScriptContext::Engine::call(JSContextRef context, JSObjectRef function, JSObjectRef, size_t count,
                                       const JSValueRef* arguments, JSValueRef* exception)
{
    try {
        if (count < 2)
            throw std::invalid_argument("too few arguments");
        ScriptCall made{
            static_cast<Address>(JSValueToNumber(context, arguments[0], nullptr)), textOf(context, arguments[1]), {}};
        for (size_t index = 2; index < count; ++index)
            made.blobs.push_back(bytesOf(context, arguments[index]));
        return arrayOf(context, static_cast<Engine*>(JSObjectGetPrivate(function))->m_handler(made));
    } catch (const std::exception& error) {
        const JSValueRef message = valueOf(context, error.what());
        *exception = JSObjectMakeError(context, 1, &message, nullptr);
        return JSValueMakeUndefined(context);
    }
}

JSValueRef ScriptContext::Engine::evaluate(JSContextRef context, JSObjectRef, JSObjectRef, size_t count,
                                           const JSValueRef* arguments, JSValueRef* exception)
{
    if (count < 2)
        return JSValueMakeUndefined(context);
    return JSEvaluateScript(context, stringOf(context, arguments[0]).get(), nullptr,
                            stringOf(context, arguments[1]).get(), 1, exception);
}

void ScriptContext::startEngine()
{
    // Tail calls would drop the game's own line from a stack trace, and turn endless recursion into a hang.
    jsc_options_set_boolean("useTailCalls", false);
    // The engine paces its collector by the heap's size, in which it counts all of the core's mostly untouched
    // memory. Left to that, garbage would pile up to the host's limit.
    jsc_options_set_uint("gcMaxHeapSize", kBytesBetweenCollections);
    // The engine signals this thread whenever it has compiled a function, and its WebAssembly interpreters keep
    // values below the stack pointer, where a signal's frame overwrites them. Compiled code is safe.
    jsc_options_set_boolean("useWasmIPInt", false);
    jsc_options_set_boolean("useWasmLLInt", false);
}

ScriptContext::ScriptContext(const QByteArray& bundle, Handler handler)
    : m_engine(std::make_unique<Engine>(bundle, std::move(handler)))
{
}

ScriptContext::~ScriptContext() = default;

bool ScriptContext::receive(const Message& message)
{
    return m_engine->callPort("receive", &message);
}

bool ScriptContext::resume()
{
    return m_engine->callPort("resume", nullptr);
}

} // namespace tsumiki
