#pragma once

// The little of Windows' 64-bit interface that the launcher uses. A new function also goes in CMakeLists.txt.

namespace tsumiki::win32 {

using Dword = unsigned int;
using Handle = long long;
using Name = const char16_t*;

inline constexpr Handle kInvalidHandle = -1;
inline constexpr Handle kCurrentUser = -0x7fffffff;
inline constexpr Handle kLocalMachine = -0x7ffffffe;
inline constexpr Handle kRawDataType = 10;
inline constexpr Dword kInvalidAttributes = ~0U;
inline constexpr Dword kAlreadyExists = 183;
inline constexpr Dword kGenericWrite = 0x40000000;
inline constexpr Dword kCreateAlways = 2;
inline constexpr Dword kReplaceExisting = 1;
inline constexpr Dword kStringValue = 2;
inline constexpr Dword kSystemMessageAsItIs = 0x1200;
inline constexpr Dword kErrorIcon = 0x10;
inline constexpr Dword kUtf8 = 65001;

struct FindData {
    Dword attributes;
    Dword times[6];
    Dword sizeHigh;
    Dword sizeLow;
    Dword reserved[2];
    char16_t name[260];
    char16_t shortName[14];
};

struct StartupInfo {
    Dword size = sizeof(StartupInfo);
    Handle rest[12] = {};
};

struct ProcessInformation {
    Handle process;
    Handle thread;
    Dword ids[2];
};

static_assert(sizeof(FindData) == 592 && sizeof(StartupInfo) == 104 && sizeof(ProcessInformation) == 24);

extern "C" {
int CloseHandle(Handle handle);
int CreateDirectoryW(Name path, void* security);
Handle CreateFileW(Name path, Dword access, Dword sharing, void* security, Dword creation, Dword flags, Handle model);
Handle CreateMutexW(void* security, int isOwned, Name name);
int CreateProcessW(Name program, char16_t* commandLine, void* processSecurity, void* threadSecurity, int inherits,
                   Dword flags, void* environment, Name folder, StartupInfo* startup, ProcessInformation* started);
int DeleteFileW(Name path);
[[noreturn]] void ExitProcess(Dword status);
int FindClose(Handle search);
Handle FindFirstFileW(Name pattern, FindData* found);
int FindNextFileW(Handle search, FindData* found);
Handle FindResourceW(Handle module, Handle id, Handle type);
int FlushFileBuffers(Handle file);
Dword FormatMessageW(Dword flags, const void* source, Dword error, Dword language, char16_t* text, Dword room,
                     void* arguments);
Dword GetEnvironmentVariableW(Name name, char16_t* value, Dword room);
Dword GetFileAttributesW(Name path);
Dword GetLastError();
const void* LoadResource(Handle module, Handle resource);
int LoadStringW(Handle module, Dword id, char16_t* text, int room);
int MessageBoxW(Handle owner, Name text, Name caption, Dword style);
int MoveFileExW(Name from, Name to, Dword flags);
int RegGetValueW(Handle root, Name key, Name value, Dword types, Dword* type, void* data, Dword* bytes);
Dword SizeofResource(Handle module, Handle resource);
void Sleep(Dword milliseconds);
int WideCharToMultiByte(Dword codePage, Dword flags, Name text, int length, char* bytes, int room, const char* unknown,
                        int* hadUnknown);
int WriteFile(Handle file, const void* bytes, Dword size, Dword* written, void* overlapped);
int lstrcmpiW(Name one, Name other);
}

} // namespace tsumiki::win32
