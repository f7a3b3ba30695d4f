# On Windows the host is an addon of Node's, and tsumiki-host.exe only starts node.exe with it.
find_file(TSUMIKI_NODE node.exe PATH_SUFFIXES bin REQUIRED)
find_program(CMAKE_DLLTOOL dlltool REQUIRED)

# The addon's calls are to node.exe itself.
add_custom_command(
    OUTPUT libnode.a
    COMMAND ${CMAKE_DLLTOOL} --input-def ${TSUMIKI_NODE_API}/def/node_api.def --output-lib libnode.a
    VERBATIM)
add_library(tsumiki-host-addon MODULE HostAddon.cpp libnode.a)
target_link_libraries(tsumiki-host-addon PRIVATE tsumiki_host tsumiki_node_api ${CMAKE_CURRENT_BINARY_DIR}/libnode.a)
set_target_properties(tsumiki-host-addon PROPERTIES
    OUTPUT_NAME tsumiki-host PREFIX "" SUFFIX .node LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

set(engine ${TSUMIKI_NODE} ${TSUMIKI_GENERATED}/tsumiki-host.cjs)
add_custom_target(tsumiki_engine
    COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${engine} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    VERBATIM)
add_dependencies(tsumiki_engine tsumiki_script)

# With no console of its own.
file(GLOB launcher_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/platform/windows/host/*.cpp)
add_executable(tsumiki-host WIN32 ${launcher_sources})
target_link_libraries(tsumiki-host PRIVATE userenv ws2_32)
tsumiki_describe_program(tsumiki-host "Tsumiki Host")
add_dependencies(tsumiki-host tsumiki-host-addon tsumiki_engine)

install(TARGETS tsumiki-host tsumiki-host-addon DESTINATION .)
install(FILES ${engine} DESTINATION .)
