add_subdirectory(windows/launcher)

# The headers here are portable, and `linux` and `windows` implement them.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
set(sources Console.cpp Disk.cpp Display.cpp KernelKeys.cpp Process.cpp ShiftJis.cpp)
list(TRANSFORM sources PREPEND ${system}/)
tsumiki_library(platform FOLDERS . ${system} SOURCES ScanCodes.cpp ${sources} USES Qt6::Core)

if(WIN32)
    tsumiki_library(confinement FOLDERS . windows SOURCES windows/Confinement.cpp PRIVATE Qt6::Core ws2_32)
    tsumiki_library(mouse_hold FOLDERS . windows SOURCES windows/PointerFence.cpp USES Qt6::Core PRIVATE Qt6::Gui)
    return()
endif()

# Apart, so that only the host links libseccomp.
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)
tsumiki_library(confinement FOLDERS . linux SOURCES linux/Confinement.cpp PRIVATE PkgConfig::Seccomp Qt6::Core)

find_package(Qt6 REQUIRED COMPONENTS WaylandClient)
pkg_check_modules(Wayland REQUIRED IMPORTED_TARGET wayland-client)
# The two protocols by which Wayland lends the mouse to a game.
pkg_get_variable(protocols wayland-protocols pkgdatadir)
find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)
add_library(tsumiki_wayland STATIC)
foreach(name pointer-constraints relative-pointer)
    set(source ${protocols}/unstable/${name}/${name}-unstable-v1.xml)
    add_custom_command(
        OUTPUT ${name}.c ${name}.h
        COMMAND ${WAYLAND_SCANNER} private-code ${source} ${name}.c
        COMMAND ${WAYLAND_SCANNER} client-header ${source} ${name}.h
        VERBATIM)
    target_sources(tsumiki_wayland PRIVATE ${name}.c ${name}.h)
endforeach()
target_include_directories(tsumiki_wayland SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tsumiki_wayland PUBLIC PkgConfig::Wayland)
set_target_properties(tsumiki_wayland PROPERTIES UNITY_BUILD OFF)

# Apart, so that only what has a window links Wayland.
tsumiki_library(mouse_hold FOLDERS . linux SOURCES linux/WaylandHold.cpp
    USES Qt6::Core
    PRIVATE tsumiki_wayland Qt6::WaylandClient)
add_dependencies(tsumiki_mouse_hold tsumiki_wayland)
