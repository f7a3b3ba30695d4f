#pragma once

#include <filesystem>
#include <memory>
#include <windows.h>

namespace tsumiki {

/// The identity of an AppContainer. A process in one has no network, and of the files only what every app may read.
using AppContainer = std::unique_ptr<void, decltype(&FreeSid)>;

/// The hosts' own, with the programs in `folder` made readable from it. Null where Windows has none to give.
AppContainer appContainerFor(const std::filesystem::path& folder);

} // namespace tsumiki
