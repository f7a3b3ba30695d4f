file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp drawing/*.cpp screens/*.cpp page/Page.cpp)
tsumiki_library(player FOLDERS . drawing page screens SOURCES ${sources} USES tsumiki_meshing nlohmann_json::nlohmann_json)

# The same sources, with what they need of the core, as the module that a page runs. It is one unit, so that the JSON
# library is compiled once, and it is built for size, because every page carries it. Without its streams, that library
# forgets <cerrno>.
list(TRANSFORM sources PREPEND player/)
tsumiki_write_unit(Module.cpp ${sources} player/page/Exports.cpp
    core/base/IntegerMath.cpp core/events/Marks.cpp
    core/input/Input.cpp core/input/Keys.cpp core/input/PackedInput.cpp core/terrain/Grid.cpp core/terrain/Land.cpp
    core/terrain/Layers.cpp core/terrain/Sightline.cpp graphics/meshing/Coarsening.cpp graphics/meshing/Mesher.cpp)
find_path(JSON_HEADERS nlohmann/json.hpp REQUIRED)
add_custom_command(
    OUTPUT ${TSUMIKI_GENERATED}/player.wasm
    COMMAND ${WASM_CXX} --target=wasm32-wasi -std=c++20 -Oz -flto -fno-exceptions -fno-rtti -fvisibility=hidden
            -mbulk-memory -mexec-model=reactor -ftls-model=local-exec -DNDEBUG -DJSON_NO_IO -include cerrno
            -DJSON_HAS_FILESYSTEM=0 -DJSON_HAS_EXPERIMENTAL_FILESYSTEM=0
            ${TSUMIKI_WARNINGS} -I${PROJECT_SOURCE_DIR}/runtime -idirafter ${JSON_HEADERS}
            -MD -MF Module.d ${CMAKE_CURRENT_BINARY_DIR}/Module.cpp
            -Wl,--export=call,--export=reserveBytes,--export=reserveText
            -Wl,--strip-all,--import-undefined,--stack-first,-z,stack-size=262144
            -o ${TSUMIKI_GENERATED}/player.wasm
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/Module.cpp
    DEPFILE ${CMAKE_CURRENT_BINARY_DIR}/Module.d
    COMMENT "Compiling the player to WebAssembly"
    VERBATIM)
add_custom_target(tsumiki_player_wasm DEPENDS ${TSUMIKI_GENERATED}/player.wasm)

# Only `tsc` reads the declarations.
add_executable(tsumiki_declare_player EXCLUDE_FROM_ALL page/Declare.cpp)
target_link_libraries(tsumiki_declare_player PRIVATE tsumiki_player)
target_compile_options(tsumiki_declare_player PRIVATE -O0)
set_target_properties(tsumiki_declare_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(
    OUTPUT ${TSUMIKI_GENERATED}/player.d.ts
    COMMAND tsumiki_declare_player ${TSUMIKI_GENERATED}/player.d.ts
    DEPENDS tsumiki_declare_player
    VERBATIM)
add_custom_target(tsumiki_player_types DEPENDS ${TSUMIKI_GENERATED}/player.d.ts)

# Compiled natively too, which puts it before the linters.
add_library(tsumiki_player_exports OBJECT EXCLUDE_FROM_ALL page/Exports.cpp)
target_link_libraries(tsumiki_player_exports PRIVATE tsumiki_player)
target_compile_options(tsumiki_player_exports PRIVATE -O0)
