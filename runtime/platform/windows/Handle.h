#pragma once

#include <memory>
#include <windows.h>
// After that, so that portable headers may follow.
#include "platform/PlainWords.h"

namespace tsumiki {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the values by which Windows says that it gave no handle.
inline OwnedHandle owned(HANDLE handle)
{
    return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

} // namespace tsumiki
