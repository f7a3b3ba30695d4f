#include "host/node/Addon.h"

#include <node_api.h>

NAPI_MODULE(host, tsumiki::exportAddon)
