# One program holds every test class, because linking many would take longer than running them.
# A file tests/<folder>/<Name>Test.cpp holds the class <Name>Test, which is one test to CTest.
file(GLOB test_sources CONFIGURE_DEPENDS */*Test.cpp)

tsumiki_library(test_files FOLDERS files
    USES tsumiki_check
    PRIVATE PkgConfig::Assimp PkgConfig::Zstd ZLIB::ZLIB)

add_library(tsumiki_failing_disk SHARED disk/FailingDisk.cpp)
target_compile_definitions(tsumiki_failing_disk INTERFACE TSUMIKI_FAILING_DISK="$<TARGET_FILE:tsumiki_failing_disk>")

tsumiki_library(test_support FOLDERS support QOBJECTS
    USES tsumiki_cameras tsumiki_player_window tsumiki_shell tsumiki_test_files tsumiki_translations Qt6::Test)
target_compile_definitions(tsumiki_test_support PUBLIC TSUMIKI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set_target_properties(tsumiki_test_support PROPERTIES UNITY_BUILD_BATCH_SIZE 8)
tsumiki_use_headers(plain test_files)
tsumiki_use_headers(widget test_support)

add_executable(tsumiki-tests Main.cpp ${test_sources})
target_link_libraries(tsumiki-tests PRIVATE tsumiki_confinement tsumiki_failing_disk tsumiki_test_support PkgConfig::SdlMixer)
target_precompile_headers(tsumiki-tests PRIVATE
    <nlohmann/json.hpp> <tl/expected.hpp> <QtTest> <QtWidgets> <QQuickView> <QQuick3DObject>)
set_target_properties(tsumiki-tests PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(tsumiki-tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# A folder is a unit, so that one folder's `using namespace` never reaches another's files.
foreach(source ${test_sources})
    string(REGEX REPLACE ".*/(.*)/.*" "\\1" folder ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    # moc does not know raw strings, and would lose a class to a `"#…"` inside one.
    get_filename_component(name ${source} NAME_WE)
    add_custom_command(
        OUTPUT ${name}.moc
        COMMAND perl -0pe [[s/R"\(.*?\)"/""/gs]] ${source} | $<TARGET_FILE:Qt6::moc> -i -o ${name}.moc
        DEPENDS ${source}
        VERBATIM)
    target_sources(tsumiki-tests PRIVATE ${name}.moc)
endforeach()
# It builds much faster. The linker may pick its templates for the libraries too, so the benchmarks stay apart.
target_compile_options(tsumiki-tests PRIVATE -O0)
add_dependencies(tsumiki-tests tsumiki tsumiki-player)

add_executable(tsumiki-bench
    bench/Comparisons.cpp bench/Editing.cpp bench/Frames.cpp bench/LargeProjects.cpp bench/Launch.cpp bench/Main.cpp
    bench/Measure.cpp bench/Peers.cpp bench/Playtests.cpp bench/Rewinding.cpp bench/SceneFile.cpp bench/Scenes.cpp
    bench/Scripts.cpp bench/Worlds.cpp)
target_link_libraries(tsumiki-bench PRIVATE tsumiki_test_support)
tsumiki_use_headers(widget tsumiki-bench)
add_dependencies(tsumiki-bench tsumiki tsumiki-player)

# scripts/fuzz links this with libFuzzer, in a build of its own. Here it is compiled, to keep it from going stale.
add_library(tsumiki_fuzz_target OBJECT fuzz/Fuzz.cpp)
target_link_libraries(tsumiki_fuzz_target PUBLIC tsumiki_test_support)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    add_executable(tsumiki-fuzz)
    target_link_libraries(tsumiki-fuzz PRIVATE tsumiki_fuzz_target -fsanitize=fuzzer)
    add_dependencies(tsumiki-fuzz tsumiki-host)
endif()

add_custom_target(tests DEPENDS tsumiki-tests tsumiki-bench tsumiki_core_exports tsumiki_fuzz_target
    tsumiki_player_exports tsumiki_player_types)

list(TRANSFORM test_sources REPLACE ".*/(.*)[.]cpp" "\\1" OUTPUT_VARIABLE names)
list(TRANSFORM names REPLACE "BrowsersTest" "ChromiumTest;FirefoxTest;WebKitTest")
foreach(name ${names})
    # A display has one keyboard focus, one pointer and one clipboard, so tests that run side by side cannot share it.
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/on-display $<TARGET_FILE:tsumiki-tests> ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()
# The long ones start first, so that none is left to run alone at the end.
set_tests_properties(SearchTest PROPERTIES COST 300 PROCESSORS 2)
set_tests_properties(ChromiumTest FirefoxTest WebKitTest PROPERTIES COST 200)
set_tests_properties(EnduranceTest FuzzTest ManualTest MonkeyTest PageInputTest WebTest PROPERTIES COST 100)
