# The program of a game that is exported for Windows, built on every system. It uses no header or library of Windows',
# nor a C library, so the clang and lld that build our WebAssembly are enough, and all of its code is our own.
find_program(LAUNCHER_CXX NAMES clang++ clang++-14 REQUIRED)
find_program(LAUNCHER_LINKER NAMES lld-link lld-link-14 REQUIRED)

# What Win32.h declares, by its DLL.
set(advapi32 RegGetValueW)
set(kernel32 CloseHandle CreateDirectoryW CreateFileW CreateMutexW CreateProcessW DeleteFileW ExitProcess FindClose
    FindFirstFileW FindNextFileW FindResourceW FlushFileBuffers FormatMessageW GetEnvironmentVariableW
    GetFileAttributesW GetLastError LoadResource MoveFileExW SizeofResource Sleep WideCharToMultiByte
    WriteFile lstrcmpiW)
set(user32 LoadStringW MessageBoxW)
# A compiler may call these by itself.
set(ntdll memcpy memset)
foreach(dll advapi32 kernel32 ntdll user32)
    list(JOIN ${dll} "\n" names)
    file(CONFIGURE OUTPUT ${dll}.def CONTENT "LIBRARY @dll@.dll\nEXPORTS\n@names@\n" @ONLY)
    add_custom_command(
        OUTPUT ${dll}.lib
        COMMAND ${LAUNCHER_LINKER} -machine:x64 -def:${dll}.def -out:${dll}.lib
        DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${dll}.def
        VERBATIM)
    list(APPEND imports ${dll}.lib)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
# Only a C library could grow the stack page by page, so all that is needed is committed at the start.
add_custom_command(
    OUTPUT ${TSUMIKI_GENERATED}/launcher.exe
    COMMAND ${LAUNCHER_CXX} --target=x86_64-pc-windows-msvc -std=c++20 -Os -ffreestanding -nostdinc -fno-exceptions
            -fno-rtti -funwind-tables -mno-stack-arg-probe ${TSUMIKI_WARNINGS} -I${PROJECT_SOURCE_DIR}/runtime
            -c ${CMAKE_CURRENT_SOURCE_DIR}/Launcher.cpp -o Launcher.obj
    COMMAND ${LAUNCHER_LINKER} -subsystem:windows -entry:launchGame -nodefaultlib -manifest:no -Brepro
            -stack:2097152,1048576 Launcher.obj ${imports} -out:${TSUMIKI_GENERATED}/launcher.exe
    DEPENDS ${sources} ${imports}
    COMMENT "Building the launcher of Windows games"
    VERBATIM)
add_custom_target(tsumiki_launcher_exe DEPENDS ${TSUMIKI_GENERATED}/launcher.exe)

# For the exporter, which includes LauncherResources.h.
add_library(tsumiki_launcher INTERFACE)
set_property(TARGET tsumiki_launcher PROPERTY TSUMIKI_FOLDERS ${CMAKE_CURRENT_SOURCE_DIR})
