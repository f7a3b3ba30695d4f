set(TSUMIKI_NODE_API ${PROJECT_SOURCE_DIR}/runtime/script/node_modules/node-api-headers CACHE INTERNAL "")
add_library(tsumiki_node_api INTERFACE)
target_include_directories(tsumiki_node_api SYSTEM INTERFACE ${TSUMIKI_NODE_API}/include)

if(WIN32)
    set(engine_folder node)
    set(engine tsumiki_node_api)
else()
    pkg_check_modules(JavaScriptCore REQUIRED IMPORTED_TARGET javascriptcoregtk-4.1)
    set(engine_folder javascriptcore)
    set(engine PkgConfig::JavaScriptCore)

    # Node's side is portable too. The tests compile it, so that the lint sees it and it does not go stale.
    file(GLOB node_sources CONFIGURE_DEPENDS node/*.cpp)
    add_library(tsumiki_host_for_node OBJECT EXCLUDE_FROM_ALL ${node_sources})
    target_link_libraries(tsumiki_host_for_node PRIVATE tsumiki_node_api tsumiki_protocol)
endif()
tsumiki_library(host FOLDERS . ${engine_folder}
    USES tsumiki_protocol tsumiki_platform Qt6::Gui
    PRIVATE tsumiki_confinement ${engine})

set(embedded ${TSUMIKI_CORE_WASM} ${TSUMIKI_GENERATED}/rigid.js ${TSUMIKI_GENERATED}/rules.js ${TSUMIKI_GENERATED}/scene.js)
set_source_files_properties(${embedded} PROPERTIES GENERATED ON)
qt_add_resources(tsumiki_host host PREFIX /host BASE ${TSUMIKI_GENERATED} FILES ${embedded} OPTIONS --no-compress)
add_dependencies(tsumiki_host tsumiki_core_wasm tsumiki_script)
