# Bundles the two script contexts and Rapier, and lists their messages for translation.
set(esbuild ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.bin/esbuild)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.ts)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ../web/src/*.ts ../player/*.cpp)

# What crosses between C++ and TypeScript is written once, and this makes the other side.
set(native ${CMAKE_CURRENT_SOURCE_DIR}/generated/native.ts)
set(native_headers
    core/base/Hasher.h core/base/Units.h core/events/Dialogue.h core/events/PresentationState.h core/events/Warning.h
    core/input/Input.h
    core/match/Fights.h core/match/HudState.h
    core/match/MatchFlow.h core/match/Observer.h core/match/MatchState.h core/physics/Entities.h
    core/physics/Hits.h core/physics/Raycast.h core/terrain/Layers.h core/tick/Tick.h
    player/drawing/Variants.h protocol/Message.h)
list(TRANSFORM native_headers PREPEND ${PROJECT_SOURCE_DIR}/runtime/)
file(GLOB bridge_sources CONFIGURE_DEPENDS bridge.mjs bridge/*.mjs ../core/wasm/*)
file(MAKE_DIRECTORY ${TSUMIKI_GENERATED}/protocol)
add_custom_command(
    OUTPUT ${TSUMIKI_GENERATED}/protocol/Headers.h ${native}
    COMMAND node bridge.mjs ${TSUMIKI_GENERATED}/protocol ${native_headers}
    DEPENDS ${bridge_sources} ${native_headers} src/api.ts src/shared/project.ts src/shared/messages.ts src/shared/replies.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
add_custom_target(tsumiki_bridge DEPENDS ${native})

foreach(context rules scene rigid)
    # A bundle is one function expression. The host calls it with its own two functions, so neither is a global.
    add_custom_command(
        OUTPUT ${TSUMIKI_GENERATED}/${context}.js
        COMMAND ${esbuild} src/${context}/main.ts --bundle --format=iife --global-name=bundle --target=es2022
                --minify-whitespace --minify-syntax --log-level=warning "--banner:js=(function (hostCall, hostEvaluate) {"
                "--footer:js=return bundle.port })" --outfile=${TSUMIKI_GENERATED}/${context}.js
        DEPENDS ${sources} ${native} package-lock.json
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        VERBATIM)
    list(APPEND outputs ${TSUMIKI_GENERATED}/${context}.js)
endforeach()

# What Node runs, where that is the engine.
add_custom_command(
    OUTPUT ${TSUMIKI_GENERATED}/tsumiki-host.cjs
    COMMAND ${esbuild} src/node/main.ts --bundle --platform=node --target=es2022 --log-level=warning
            --outfile=${TSUMIKI_GENERATED}/tsumiki-host.cjs
    DEPENDS ${sources}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
list(APPEND outputs ${TSUMIKI_GENERATED}/tsumiki-host.cjs)

add_custom_command(
    OUTPUT ${TSUMIKI_GENERATED}/ScriptTexts.h
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/runtime -DOUTPUT=${TSUMIKI_GENERATED}/ScriptTexts.h
            -P ${PROJECT_SOURCE_DIR}/scripts/cmake/ListScriptTexts.cmake
    DEPENDS ${sources} ${page_sources} ${PROJECT_SOURCE_DIR}/scripts/cmake/ListScriptTexts.cmake
    VERBATIM)

set(descriptions ${TSUMIKI_GENERATED}/ApiMembers.h ${TSUMIKI_GENERATED}/tsumiki.d.ts)
add_custom_command(
    OUTPUT ${descriptions}
    COMMAND node describe.mjs ${TSUMIKI_GENERATED}
    DEPENDS describe.mjs src/api.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)

add_custom_target(tsumiki_script DEPENDS ${outputs} ${descriptions} ${TSUMIKI_GENERATED}/ScriptTexts.h)
add_dependencies(tsumiki_script tsumiki_bridge)
