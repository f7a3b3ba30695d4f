tsumiki_library(host
    USES tsumiki_protocol tsumiki_platform Qt6::Gui
    PRIVATE tsumiki_confinement PkgConfig::JavaScriptCore)

set(embedded ${TSUMIKI_CORE_WASM} ${TSUMIKI_GENERATED}/rigid.js ${TSUMIKI_GENERATED}/rules.js ${TSUMIKI_GENERATED}/scene.js)
set_source_files_properties(${embedded} PROPERTIES GENERATED ON)
qt_add_resources(tsumiki_host host PREFIX /host BASE ${TSUMIKI_GENERATED} FILES ${embedded} OPTIONS --no-compress)
add_dependencies(tsumiki_host tsumiki_core_wasm tsumiki_script)
