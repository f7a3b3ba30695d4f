#include "platform/Confinement.h"

#include "platform/windows/Handle.h"
#include "platform/windows/HostVariables.h"
#include "platform/windows/LoopbackSocket.h"

#include <QString>

#include <cstdio>
#include <fcntl.h>
#include <io.h>

namespace tsumiki {
namespace {

bool isKeptFromFile(const QString& path)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const OwnedHandle file
        = owned(CreateFileW(path.toStdWString().c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
    return !file && GetLastError() == ERROR_ACCESS_DENIED;
}

} // namespace

void prepareConfinement()
{
    // Only this platform has the system's fonts. The launcher has passed on no handle or variable that is not needed.
    qputenv("QT_QPA_PLATFORM", "windows");
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
}

bool testConfinement()
{
    const QString file = qEnvironmentVariable(hostVariable::kFile);
    const int port = qEnvironmentVariableIntValue(hostVariable::kPort);
    const bool isKeptFromFiles = !file.isEmpty() && isKeptFromFile(file);
    const bool isKeptFromSockets = port > 0 && LoopbackSocket().isKeptFrom(port);
    SetEvent(LongToHandle(qEnvironmentVariableIntValue(hostVariable::kTested)));
    return isKeptFromFiles && isKeptFromSockets;
}

void confineProcess() {}

} // namespace tsumiki
