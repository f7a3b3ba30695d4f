# The exported page: its scripts, bundled, and the C++ that writes them and a game into one file, or into packs.
set(modules ${PROJECT_SOURCE_DIR}/runtime/script/node_modules)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* ../script/src/shared/*.ts ${PROJECT_SOURCE_DIR}/resources/shaders/*)

set(bundles ${TSUMIKI_GENERATED}/page.js ${TSUMIKI_GENERATED}/worker.js ${TSUMIKI_GENERATED}/page.css)
add_custom_command(
    OUTPUT ${bundles}
    # tsconfig.json leads `three` to its types, so the bundler is given none.
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${modules} ${modules}/.bin/esbuild page=src/main.ts
            worker=src/worker/main.ts src/page.css --entry-names=[name] --bundle --format=iife --target=es2022 --minify
            --tsconfig-raw={} --legal-comments=none --loader:.glsl=text --loader:.vert=text --loader:.frag=text
            --log-level=warning --outdir=${TSUMIKI_GENERATED}
    DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/runtime/script/generated/native.ts ../script/package-lock.json
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
add_custom_target(tsumiki_page DEPENDS ${bundles})
add_dependencies(tsumiki_page tsumiki_bridge)

tsumiki_library(web USES tsumiki_project
    PRIVATE tsumiki_description tsumiki_scenery tsumiki_themes tsumiki_translations PkgConfig::SampleRate Qt6::Concurrent)
add_dependencies(tsumiki_web tsumiki_core_wasm tsumiki_page tsumiki_player_wasm tsumiki_script)

set(embedded ${bundles} ${TSUMIKI_CORE_WASM} ${TSUMIKI_GENERATED}/rigid.js ${TSUMIKI_GENERATED}/rules.js
    ${TSUMIKI_GENERATED}/scene.js ${TSUMIKI_GENERATED}/player.wasm)
set_source_files_properties(${embedded} PROPERTIES GENERATED ON)
qt_add_resources(tsumiki_web web PREFIX /web BASE ${TSUMIKI_GENERATED} FILES ${embedded} OPTIONS --compress 3)
qt_add_resources(tsumiki_web frame PREFIX /web FILES page.html)
qt_add_resources(tsumiki_web licence PREFIX /licences/tsumiki BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/LICENSE)
qt_add_resources(tsumiki_web licences PREFIX /licences BASE ${modules} FILES ${modules}/three/LICENSE
    ${modules}/acorn/LICENSE ${modules}/@dimforge/rapier3d-deterministic-compat/LICENSE)
# The Japanese font that a page falls back to, and its licence, from Debian's fonts-mplus.
find_path(TSUMIKI_FONTS Mplus1-Regular.otf PATHS /usr/share/fonts/opentype/mplus NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(TSUMIKI_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-mplus NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
qt_add_resources(tsumiki_web fonts PREFIX /fonts BASE ${TSUMIKI_FONTS}
    FILES ${TSUMIKI_FONTS}/Mplus1-Regular.otf ${TSUMIKI_FONTS}/Mplus1-Bold.otf OPTIONS --compress 3)
qt_add_resources(tsumiki_web font_licence PREFIX /fonts BASE ${TSUMIKI_FONT_LICENCE} FILES ${TSUMIKI_FONT_LICENCE}/copyright)
tsumiki_use_headers(plain web)
