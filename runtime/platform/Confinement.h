#pragma once

/// How a host is kept from all but computing. It calls these in order.
namespace tsumiki {

/// Call before there is an application. It lets go of what the process has inherited and must not keep, and gives Qt
/// a platform that has fonts and needs no desktop.
void prepareConfinement();

/// Whether a game will be confined. Call once the engine has started, and before any input is read: on Windows, a
/// host that ends before this is started again without confinement.
bool testConfinement();

/// Takes from every thread of this process, for good, all but computing and the use of what is already open. It can
/// then open no file or socket, start no program, and signal no other process. Throws where the system will not do it.
/// Windows confines a process only as it starts, so there is nothing left to do there.
void confineProcess();

} // namespace tsumiki
