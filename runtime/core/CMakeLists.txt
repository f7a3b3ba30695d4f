tsumiki_library(core ORDERED FOLDERS base terrain input physics events match rules actions saves tick)
# Always as one unit, so that a tick's many small calls are inlined. The playtester is only as good as that is fast.
set_target_properties(tsumiki_core PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(tsumiki_core PRIVATE -fno-exceptions -fno-semantic-interposition $<$<CONFIG:Release>:-O3>)

# The same sources as the module that every host runs. libm's functions go along, so that the rules' Math gives the
# same bits everywhere. Memory has a fixed size, because growing it would detach the scripts' typed arrays.
find_program(WASM_CXX NAMES clang++ clang++-14 REQUIRED)
set(math acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh)
list(TRANSFORM math PREPEND "-Wl,--export=")
get_target_property(sources tsumiki_core SOURCES)
file(GLOB exports CONFIGURE_DEPENDS wasm/*.cpp)
file(GLOB cameras CONFIGURE_DEPENDS ../graphics/cameras/*.cpp)
set(wasm_flags --target=wasm32-wasi -std=c++20 -fno-exceptions -fvisibility=hidden -mbulk-memory ${TSUMIKI_WARNINGS})
function(tsumiki_wasm_unit name optimisation)
    tsumiki_write_unit(${name}.cpp ${ARGN})
    add_custom_command(
        OUTPUT ${name}.o
        COMMAND ${WASM_CXX} ${wasm_flags} ${optimisation} -I${PROJECT_SOURCE_DIR}/runtime -MD -MF ${name}.d
                -c ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp -o ${name}.o
        DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp
        DEPFILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.d
        COMMENT "Compiling the core to WebAssembly: ${name}"
        VERBATIM)
endfunction()
# Every page carries the module, so what only loads, saves or fills a menu is built for size.
set(seldom_run "/(saves/[A-Za-z]+|Blueprint|(Item|Hud)Exports)\\.cpp$")
set(fast ${sources} ${cameras} ${exports})
set(small ${fast})
list(FILTER fast EXCLUDE REGEX ${seldom_run})
list(FILTER small INCLUDE REGEX ${seldom_run})
tsumiki_wasm_unit(Fast -O2 ${fast})
tsumiki_wasm_unit(Small -Oz ${small})
# Of a template that both have, the linker keeps the first.
add_custom_command(
    OUTPUT ${TSUMIKI_CORE_WASM}
    COMMAND ${WASM_CXX} ${wasm_flags} -mexec-model=reactor Fast.o Small.o ${math}
            -Wl,--export-dynamic,--import-undefined,--strip-all,--initial-memory=134217728,--max-memory=134217728
            -o ${TSUMIKI_CORE_WASM}
    DEPENDS Fast.o Small.o
    VERBATIM)
add_custom_target(tsumiki_core_wasm DEPENDS ${TSUMIKI_CORE_WASM})

# Compiled natively too, which puts it before the linters.
add_library(tsumiki_core_exports OBJECT EXCLUDE_FROM_ALL ${exports})
target_link_libraries(tsumiki_core_exports PRIVATE tsumiki_core)
target_compile_options(tsumiki_core_exports PRIVATE -O0)
