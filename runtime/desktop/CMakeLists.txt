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

tsumiki_library(desktop FOLDERS audio input render rewind session QOBJECTS
    USES tsumiki_description tsumiki_scenery tsumiki_platform Qt6::Quick Qt6::Quick3D
    PRIVATE tsumiki_wayland PkgConfig::SampleRate PkgConfig::SdlMixer Qt6::WaylandClient Qt6::Widgets)
target_precompile_headers(tsumiki_desktop PRIVATE
    <nlohmann/json.hpp> <QCoreApplication> <QMatrix4x4> <QQuick3DObject> <QQuickView>)
add_dependencies(tsumiki_desktop tsumiki_script tsumiki_wayland)
tsumiki_embed_folder(tsumiki_desktop qml ${CMAKE_CURRENT_SOURCE_DIR}/qml)
tsumiki_embed_folder(tsumiki_desktop shaders ${PROJECT_SOURCE_DIR}/resources/shaders)
