# Build settings and helpers that every folder shares.

option(TSUMIKI_WERROR "Treat compiler warnings as errors" ON)
set(TSUMIKI_WARNINGS -Wall -Wextra -Wpedantic)
if(TSUMIKI_WERROR)
    list(APPEND TSUMIKI_WARNINGS -Werror)
endif()
add_compile_options(${TSUMIKI_WARNINGS})
add_compile_definitions(QT_NO_KEYWORDS QT_NO_FOREACH)

# Nearly all of the compiler's time, and of clang-tidy's, goes into Qt's and the JSON library's headers. Compiling
# several files as one pays that once, at a price: a file's private names must be unique within its layer.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 6)

find_program(CCACHE ccache)
if(CCACHE)
    # These settings let ccache work with precompiled headers, and across checkouts.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

set(TSUMIKI_GENERATED ${PROJECT_BINARY_DIR}/generated)
set(TSUMIKI_CORE_WASM ${TSUMIKI_GENERATED}/core.wasm)
file(MAKE_DIRECTORY ${TSUMIKI_GENERATED})

# Those headers are also compiled ahead, once for all targets that have widgets and once for those that do not.
function(tsumiki_headers name libraries)
    file(CONFIGURE OUTPUT ${TSUMIKI_GENERATED}/nothing.cpp CONTENT "")
    add_library(tsumiki_${name}_headers OBJECT ${TSUMIKI_GENERATED}/nothing.cpp)
    target_link_libraries(tsumiki_${name}_headers PRIVATE ${libraries} nlohmann_json::nlohmann_json tl::expected)
    target_precompile_headers(tsumiki_${name}_headers PRIVATE <nlohmann/json.hpp> <tl/expected.hpp> <QtCore> ${ARGN})
    set_target_properties(tsumiki_${name}_headers PROPERTIES UNITY_BUILD OFF)
endfunction()
tsumiki_headers(plain Qt6::Core)
tsumiki_headers(widget "Qt6::Widgets;Qt6::Quick3D" <QtWidgets> <QQuickItem> <QQuickView> <QQuick3DObject>)

# `name` is `plain` or `widget`. clang-tidy does without them, and so finds any include that is missing.
function(tsumiki_use_headers name)
    foreach(layer ${ARGN})
        target_precompile_headers(tsumiki_${layer} REUSE_FROM tsumiki_${name}_headers)
    endforeach()
endfunction()

# One layer, as the static library tsumiki_<name>. Only the layers in USES are on its include path, so an include
# from any other layer fails the build.
function(tsumiki_library name)
    cmake_parse_arguments(arg "QOBJECTS" "FOLDER" "SOURCES;USES;PRIVATE" ${ARGN})
    get_filename_component(folder ./${arg_FOLDER} ABSOLUTE)
    list(TRANSFORM arg_SOURCES PREPEND ${folder}/)
    add_library(tsumiki_${name} STATIC ${arg_SOURCES})
    target_include_directories(tsumiki_${name} PUBLIC ${folder})
    target_link_libraries(tsumiki_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_target_properties(tsumiki_${name} PROPERTIES AUTOMOC ${arg_QOBJECTS})
endfunction()

# Embeds every file under `folder`, as :/<prefix>/<its path in the folder>.
function(tsumiki_embed_folder target prefix folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    qt_add_resources(${target} ${prefix} PREFIX /${prefix} BASE ${folder} FILES ${files})
endfunction()
