#include "platform/windows/Handle.h"

#include <cstdio>
#include <string>

/// NAME.com, which a console prefers to NAME.exe. A console waits for no program that has windows, so this runs that
/// one, waits, and ends with its status.
int main()
{
    constexpr DWORD longestPath = 32768;
    std::wstring program(longestPath, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longestPath));
    program = program.substr(0, program.rfind(L'.')) + L".exe";

    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                        &started)) {
        std::fputs("The .exe file of the same name cannot be started. Install Tsumiki again.\n", stderr);
        return 1;
    }
    const tsumiki::OwnedHandle process(started.hProcess);
    const tsumiki::OwnedHandle thread(started.hThread);
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}
