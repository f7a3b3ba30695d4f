# Build settings and helpers that every folder shares.

# Users build too, and the new warnings of a compiler that CI does not have must not stop them.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    set(compiler_of_ci ON)
endif()
option(TSUMIKI_WERROR "Treat compiler warnings as errors" ${compiler_of_ci})
set(TSUMIKI_WARNINGS -Wall -Wextra -Wpedantic)
if(TSUMIKI_WERROR)
    list(APPEND TSUMIKI_WARNINGS -Werror)
endif()
add_compile_options(${TSUMIKI_WARNINGS})
# GCC 13 and 14 suspect any function that takes a temporary and returns a reference.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-dangling-reference>)
endif()
add_compile_definitions(QT_NO_KEYWORDS QT_NO_FOREACH)
include(${CMAKE_CURRENT_LIST_DIR}/Windows.cmake)

# Nearly all of the compiler's time, and of clang-tidy's, goes into Qt's and the JSON library's headers. Compiling
# a layer as one unit pays that once, at a price: a file's private names must be unique within its layer. No file may
# rely on it, and scripts/lint compiles each one alone.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Files in a unit, or 0 for a whole layer. Fewer make a small change quicker")
# A user's first run is a build, so the optimiser works hardest only where a profile shows the difference.
add_compile_options($<$<CONFIG:Release>:-O2>)

find_program(CCACHE ccache)
if(CCACHE)
    # These settings let ccache work with precompiled headers, and across checkouts.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

set(TSUMIKI_GENERATED ${PROJECT_BINARY_DIR}/generated)
set(TSUMIKI_CORE_WASM ${TSUMIKI_GENERATED}/core.wasm)
file(MAKE_DIRECTORY ${TSUMIKI_GENERATED})
# An include names its folder from the top of the repository, leaving out `runtime/`.
include_directories(${PROJECT_SOURCE_DIR}/runtime ${PROJECT_SOURCE_DIR} ${TSUMIKI_GENERATED})

# Those headers are also compiled ahead, once for all targets that have widgets and once for those that do not.
function(tsumiki_headers name libraries)
    file(CONFIGURE OUTPUT ${TSUMIKI_GENERATED}/nothing.cpp CONTENT "")
    add_library(tsumiki_${name}_headers OBJECT ${TSUMIKI_GENERATED}/nothing.cpp)
    target_link_libraries(tsumiki_${name}_headers PRIVATE ${libraries} nlohmann_json::nlohmann_json tl::expected)
    target_precompile_headers(tsumiki_${name}_headers PRIVATE <nlohmann/json.hpp> <QtCore> ${ARGN})
    set_target_properties(tsumiki_${name}_headers PROPERTIES UNITY_BUILD OFF)
endfunction()
tsumiki_headers(plain Qt6::Core)
tsumiki_headers(widget "Qt6::Widgets;Qt6::Quick3D" <QtWidgets> <QQuickItem> <QQuickView> <QQuick3DObject>)
# What has widgets mostly wires Qt's objects together, and its time is spent inside Qt.
target_compile_options(tsumiki_widget_headers PUBLIC $<$<CONFIG:Release>:-O1>)

# `name` is one that was given to `tsumiki_headers`. clang-tidy does without them, and so finds a missing library header.
function(tsumiki_use_headers name)
    foreach(target ${ARGN})
        if(NOT TARGET ${target})
            set(target tsumiki_${target})
        endif()
        target_precompile_headers(${target} REUSE_FROM tsumiki_${name}_headers)
        target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:tsumiki_${name}_headers,INTERFACE_COMPILE_OPTIONS>)
        # A program would otherwise get -fPIE, and the headers were compiled for a library.
        target_compile_options(${target} PRIVATE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-fPIC>)
    endforeach()
endfunction()

# Writes one file that includes all the given ones, for a compiler that CMake does not drive.
function(tsumiki_write_unit file)
    list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
    string(JOIN "" includes ${includes})
    file(CONFIGURE OUTPUT ${file} CONTENT "@includes@" @ONLY)
endfunction()

# moc's output would be a unit of its own, and cost half as much again. What this misses still goes there.
function(tsumiki_include_mocs target)
    set(mocs "")
    foreach(source ${ARGN})
        string(REGEX REPLACE "cpp$" h header ${source})
        if(EXISTS ${header})
            file(STRINGS ${header} needs_moc REGEX "^ +Q_OBJECT$")
            if(needs_moc)
                file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
                string(REGEX REPLACE "[^/]+$" "moc_\\0" moc ${path})
                list(APPEND mocs ${moc})
            endif()
        endif()
    endforeach()
    tsumiki_write_unit(${target}_mocs.cpp ${mocs})
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp)
endfunction()

# One layer, as the static library tsumiki_<name>, of the sources in FOLDERS or else in the present folder. SOURCES picks
# some of them. The build fails where one includes a header that is in neither those folders nor a layer that it uses.
# With ORDERED, a folder may not use those after it either.
function(tsumiki_library name)
    cmake_parse_arguments(arg "ORDERED;QOBJECTS" "" "FOLDERS;SOURCES;USES;PRIVATE" ${ARGN})
    set(target tsumiki_${name})
    if(NOT arg_FOLDERS)
        set(arg_FOLDERS .)
    endif()
    foreach(folder ${arg_FOLDERS})
        get_filename_component(folder ${folder} ABSOLUTE)
        file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp)
        list(APPEND layer_sources ${found})
        list(APPEND layer_folders ${folder})
    endforeach()
    if(arg_SOURCES)
        list(TRANSFORM arg_SOURCES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE layer_sources)
    endif()
    add_library(${target} STATIC ${layer_sources})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_QOBJECTS})
    if(arg_QOBJECTS)
        tsumiki_include_mocs(${target} ${layer_sources})
    endif()

    tsumiki_folders_of(public ${arg_USES})
    tsumiki_folders_of(private ${arg_PRIVATE})
    set_property(TARGET ${target} PROPERTY TSUMIKI_FOLDERS ${layer_folders} ${public})
    add_custom_command(TARGET ${target} PRE_LINK
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFOLDERS=${layer_folders}" "-DUSES=${public};${private}"
                -DORDERED=${arg_ORDERED}
                -P ${PROJECT_SOURCE_DIR}/scripts/cmake/CheckIncludes.cmake
        VERBATIM)
endfunction()

# The folders whose headers come with the given libraries.
function(tsumiki_folders_of result)
    set(all "")
    foreach(library ${ARGN})
        if(TARGET ${library})
            get_property(folders TARGET ${library} PROPERTY TSUMIKI_FOLDERS)
            list(APPEND all ${folders})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES all)
    set(${result} ${all} PARENT_SCOPE)
endfunction()

# Embeds every file under `folder`, as :/<prefix>/<its path in the folder>.
function(tsumiki_embed_folder target prefix folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    qt_add_resources(${target} ${prefix} PREFIX /${prefix} BASE ${folder} FILES ${files})
endfunction()
