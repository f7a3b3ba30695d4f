#include "host/node/Addon.h"

#include "host/RunHost.h"
#include "host/node/Handover.h"

#include <js_native_api.h>

#include <cstdio>
#include <stdexcept>
#include <thread>

namespace tsumiki {
namespace {

using Values = std::vector<napi_value>;

/// What the addon keeps for a Worker that a context has taken.
struct Worker {
    std::shared_ptr<Handover> handover;
    /// The `Uint8Array` of the game's realm.
    napi_ref bytesClass = nullptr;
};

void check(napi_status status)
{
    if (status != napi_ok)
        throw std::invalid_argument("the engine has refused a value");
}

/// The result of a Node-API function, which it writes to its last argument.
template<typename Value> Value resultOf(auto function, auto... arguments)
{
    Value result{};
    check(function(arguments..., &result));
    return result;
}

Worker& workerOf(napi_env env)
{
    return *static_cast<Worker*>(resultOf<void*>(napi_get_instance_data, env));
}

QByteArray textOf(napi_env env, napi_value value)
{
    const auto size = resultOf<size_t>(napi_get_value_string_utf8, env, value, nullptr, size_t{0});
    QByteArray text(static_cast<qsizetype>(size), Qt::Uninitialized);
    check(napi_get_value_string_utf8(env, value, text.data(), size + 1, nullptr));
    return text;
}

size_t elementSizeOf(napi_typedarray_type type)
{
    switch (type) {
    case napi_int8_array:
    case napi_uint8_array:
    case napi_uint8_clamped_array:
        return 1;
    case napi_int16_array:
    case napi_uint16_array:
        return 2;
    case napi_int32_array:
    case napi_uint32_array:
    case napi_float32_array:
        return 4;
    case napi_float64_array:
    case napi_bigint64_array:
    case napi_biguint64_array:
        return 8;
    default:
        throw std::invalid_argument("not a typed array");
    }
}

std::span<char> bytesOf(napi_env env, napi_value array)
{
    napi_typedarray_type type = napi_uint8_array;
    size_t length = 0;
    void* start = nullptr;
    check(napi_get_typedarray_info(env, array, &type, &length, &start, nullptr, nullptr));
    return {static_cast<char*>(start), length * elementSizeOf(type)};
}

napi_value valueOf(napi_env env, QByteArrayView text)
{
    return resultOf<napi_value>(napi_create_string_utf8, env, text.data(), static_cast<size_t>(text.size()));
}

/// The header, then each blob as a Uint8Array.
napi_value arrayOf(napi_env env, const Message& message)
{
    auto* array = resultOf<napi_value>(napi_create_array, env);
    check(napi_set_element(env, array, 0, valueOf(env, message.header)));
    auto* bytesClass = resultOf<napi_value>(napi_get_reference_value, env, workerOf(env).bytesClass);
    std::uint32_t index = 1;
    for (const QByteArray& blob : message.blobs) {
        auto* size = resultOf<napi_value>(napi_create_int64, env, blob.size());
        auto* bytes = resultOf<napi_value>(napi_new_instance, env, bytesClass, size_t{1}, &size);
        std::copy(blob.begin(), blob.end(), bytesOf(env, bytes).begin());
        check(napi_set_element(env, array, index++, bytes));
    }
    return array;
}

napi_value valueOfOrder(napi_env env, const Handover::Order& order)
{
    if (const auto* message = std::get_if<Message>(&order))
        return arrayOf(env, *message);
    if (const auto* error = std::get_if<Handover::Error>(&order))
        return valueOf(env, error->text);
    return valueOf(env, std::holds_alternative<Handover::Resume>(order) ? "resume" : "stop");
}

napi_value startHost(napi_env, const Values&)
{
    // Node's own thread has to stay free, to start Workers.
    std::thread([] { std::_Exit(runHost()); }).detach();
    return nullptr;
}

napi_value endHost(napi_env env, const Values& arguments)
{
    std::fprintf(stderr, "tsumiki-host: %s\n", textOf(env, arguments.at(0)).constData());
    std::fflush(stderr);
    std::_Exit(1);
}

napi_value offer(napi_env env, const Values& arguments)
{
    auto* bytesClass = resultOf<napi_ref>(napi_create_reference, env, arguments.at(0), 1U);
    const auto [handover, order] = Handover::offer();
    const napi_finalize forget = [](napi_env, void* worker, void*) { delete static_cast<Worker*>(worker); };
    check(napi_set_instance_data(env, new Worker{handover, bytesClass}, forget, nullptr));
    return valueOf(env, std::get<Message>(order).header);
}

napi_value next(napi_env env, const Values& arguments)
{
    Handover::Reply reply;
    if (resultOf<napi_valuetype>(napi_typeof, env, arguments.at(0)) == napi_string)
        reply = Handover::Error{textOf(env, arguments[0]).toStdString()};
    else
        reply = resultOf<bool>(napi_get_value_bool, env, arguments[0]);
    return valueOfOrder(env, workerOf(env).handover->answer(std::move(reply)));
}

napi_value call(napi_env env, const Values& arguments)
{
    ScriptCall made;
    try {
        made.to = static_cast<Address>(resultOf<std::uint32_t>(napi_get_value_uint32, env, arguments.at(0)));
        made.header = textOf(env, arguments.at(1));
        for (size_t index = 2; index < arguments.size(); ++index)
            made.blobs.push_back(bytesOf(env, arguments[index]));
    } catch (const std::exception& error) {
        return valueOf(env, error.what());
    }
    return valueOfOrder(env, workerOf(env).handover->answer(std::move(made)));
}

template<auto Function> napi_value callback(napi_env env, napi_callback_info info)
{
    try {
        size_t count = 0;
        check(napi_get_cb_info(env, info, &count, nullptr, nullptr, nullptr));
        Values arguments(count);
        check(napi_get_cb_info(env, info, &count, arguments.data(), nullptr, nullptr));
        return Function(env, arguments);
    } catch (const std::exception& error) {
        napi_throw_error(env, nullptr, error.what());
        return nullptr;
    }
}

} // namespace

napi_value exportAddon(napi_env env, napi_value exports)
{
    const std::initializer_list<std::pair<const char*, napi_callback>> functions{
        {"startHost", callback<startHost>}, {"endHost", callback<endHost>}, {"offer", callback<offer>},
        {"next", callback<next>},           {"call", callback<call>},
    };
    for (const auto& [name, function] : functions) {
        napi_value value = nullptr;
        napi_create_function(env, name, NAPI_AUTO_LENGTH, function, nullptr, &value);
        napi_set_named_property(env, exports, name, value);
    }
    return exports;
}

} // namespace tsumiki
