#pragma once

/// The environment variables by which `tsumiki-host.exe` tells the engine's process how to test its confinement.
namespace tsumiki::hostVariable {

/// A file, and a port of 127.0.0.1. The launcher holds both, and only confinement keeps the engine from either.
inline constexpr auto kFile = "TSUMIKI_TEST_FILE";
inline constexpr auto kPort = "TSUMIKI_TEST_PORT";
/// The handle of an event, to set once they have been tried.
inline constexpr auto kTested = "TSUMIKI_TEST_EVENT";

} // namespace tsumiki::hostVariable
