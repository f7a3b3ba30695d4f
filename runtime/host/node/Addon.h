#pragma once

#include <js_native_api_types.h>

namespace tsumiki {

/// Gives `exports` the functions of `Addon` in `script/src/node/addon.ts`. Node calls it on each of its threads.
napi_value exportAddon(napi_env env, napi_value exports);

} // namespace tsumiki
