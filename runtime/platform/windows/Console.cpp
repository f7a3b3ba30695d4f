#include "platform/Console.h"

#include <QString>

#include <map>
#include <windows.h>

namespace tsumiki {

void joinConsole()
{
    // Joining would send to the console even what was meant for a file or a pipe.
    std::map<DWORD, HANDLE> redirected;
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN)
            redirected[stream] = GetStdHandle(stream);
    }
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (const auto& [stream, handle] : redirected)
        SetStdHandle(stream, handle);
}

bool print(StandardStream stream, const QByteArray& utf8)
{
    const HANDLE handle = GetStdHandle(stream == StandardStream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD written = 0;
    if (DWORD mode = 0; GetConsoleMode(handle, &mode)) {
        const QString text = QString::fromUtf8(utf8);
        return WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
    }
    return WriteFile(handle, utf8.constData(), static_cast<DWORD>(utf8.size()), &written, nullptr)
        && written == utf8.size();
}

} // namespace tsumiki
