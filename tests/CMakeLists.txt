# What lies in a folder named `linux` or `windows` is built only for that system.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)

pkg_check_modules(Woff2Encoder REQUIRED IMPORTED_TARGET libwoff2enc)
tsumiki_library(test_files FOLDERS files
    USES tsumiki_check
    PRIVATE PkgConfig::Assimp PkgConfig::Woff2Encoder PkgConfig::Zstd ZLIB::ZLIB)

if(LINUX)
    add_library(tsumiki_failing_disk SHARED disk/FailingDisk.cpp)
    target_compile_definitions(tsumiki_failing_disk INTERFACE TSUMIKI_FAILING_DISK="$<TARGET_FILE:tsumiki_failing_disk>")
    set(failing_disk tsumiki_failing_disk)
    set(on_display ${PROJECT_SOURCE_DIR}/scripts/on-display)
elseif(CMAKE_CROSSCOMPILING)
    set(on_display ${PROJECT_SOURCE_DIR}/scripts/on-display env -u QT_QPA_PLATFORM)
    # Wine shows the machine's own files as this drive.
    set(drive Z:)
endif()

# What tests share is in layers too, so that a test program links only what its layer may use.
tsumiki_library(test_support FOLDERS support support/${system}
    USES tsumiki_heights tsumiki_playtesting tsumiki_test_files tsumiki_translations Qt6::Test)
target_compile_definitions(tsumiki_test_support PUBLIC TSUMIKI_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")
tsumiki_library(test_host FOLDERS support/host USES tsumiki_desktop tsumiki_test_support)
# Not the whole library, whose -pthread would not match the precompiled headers.
target_include_directories(tsumiki_test_host SYSTEM INTERFACE ${SdlMixer_INCLUDE_DIRS})
add_dependencies(tsumiki_test_host tsumiki-host)
tsumiki_library(test_desktop FOLDERS support/desktop USES tsumiki_test_host Qt6::Widgets)
tsumiki_library(test_editor FOLDERS support/editor support/player QOBJECTS
    USES tsumiki_player_window tsumiki_shell tsumiki_test_desktop)
tsumiki_library(test_fuzzing FOLDERS support/fuzzing support/player USES tsumiki_document tsumiki_test_host)
tsumiki_use_headers(plain test_files test_fuzzing test_host test_support)
tsumiki_use_headers(widget test_desktop test_editor)

tsumiki_headers(plain_test "Qt6::Gui;Qt6::Test" <QtTest>)
tsumiki_headers(widget_test "Qt6::Widgets;Qt6::Quick3D;Qt6::Test" <QtTest> <QtWidgets> <QQuickView> <QQuick3DObject>)
# Test classes are not optimised, which builds much faster.
target_compile_options(tsumiki_plain_test_headers PUBLIC -O0)
target_compile_options(tsumiki_widget_test_headers PUBLIC -O0)
# Qt Quick brings this macro to some of those programs, and GCC would then refuse the precompiled Qt Test.
target_compile_options(tsumiki_plain_test_headers PUBLIC -UQT_NETWORK_LIB)

add_custom_target(tests)
add_custom_target(quick-tests)

# The program tsumiki-<layer>-tests. A file <folder>/<Name>Test.cpp holds the class <Name>Test, which is one test to
# CTest. RUNS names the programs that its tests start. Without DISPLAY, they are among those of `scripts/test --quick`.
function(tsumiki_tests layer)
    cmake_parse_arguments(arg "DISPLAY" "" "FOLDERS;USES;RUNS" ${ARGN})
    set(target tsumiki-${layer}-tests)
    if(arg_DISPLAY)
        add_executable(${target} WindowMain.cpp)
        tsumiki_use_headers(widget_test ${target})
        # A display has one keyboard focus, one pointer and one clipboard, so tests side by side cannot share it.
        set(launcher ${on_display})
        set(label display)
    else()
        add_executable(${target} Main.cpp)
        tsumiki_use_headers(plain_test ${target})
        set(launcher ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY)
        set(label quick)
        add_dependencies(quick-tests ${target})
    endif()
    target_link_libraries(${target} PRIVATE ${arg_USES})
    tsumiki_describe_program(${target} "Tsumiki's tests")
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    add_dependencies(tests ${target})
    if(arg_RUNS)
        add_dependencies(${target} ${arg_RUNS})
    endif()

    foreach(folder ${arg_FOLDERS})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*Test.cpp ${folder}/${system}/*Test.cpp)
        # A folder is a unit, so that one folder's `using namespace` never reaches another's files.
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
        foreach(source ${sources})
            get_filename_component(name ${source} NAME_WE)
            # moc does not know raw strings, and would lose a class to a `"#…"` inside one.
            add_custom_command(
                OUTPUT ${name}.moc
                COMMAND perl -0pe [[s/R"\(.*?\)"/""/gs]] ${source} | $<TARGET_FILE:Qt6::moc> -i -o ${name}.moc
                DEPENDS ${source}
                VERBATIM)
            target_sources(${target} PRIVATE ${source} ${name}.moc)
            string(REPLACE "BrowsersTest" "ChromiumTest;FirefoxTest;WebKitTest" classes ${name})
            foreach(class ${classes})
                add_test(NAME ${class} COMMAND ${launcher} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${target}> ${class})
                set_tests_properties(${class} PROPERTIES TIMEOUT 600 LABELS "${layer};${label}")
            endforeach()
        endforeach()
    endforeach()
endfunction()

tsumiki_tests(core FOLDERS core playtest project USES tsumiki_cameras ${failing_disk} tsumiki_test_support)
tsumiki_tests(player FOLDERS player USES tsumiki_description tsumiki_test_support)
tsumiki_tests(host FOLDERS script session USES tsumiki_confinement tsumiki_test_host)
tsumiki_tests(document FOLDERS commands document importers media released
    USES tsumiki_document ${failing_disk} tsumiki_test_host
    RUNS tsumiki tsumiki-player)
tsumiki_tests(desktop DISPLAY FOLDERS desktop USES tsumiki_fit tsumiki_levels tsumiki_test_desktop)
tsumiki_tests(editor DISPLAY FOLDERS app docs editor steady
    USES tsumiki_test_editor tsumiki_test_fuzzing
    RUNS tsumiki tsumiki-player)

# The browsers, the benchmarks and the fuzzer are run only on Linux.
if(NOT LINUX)
    return()
endif()
tsumiki_tests(web DISPLAY FOLDERS web USES tsumiki_document tsumiki_test_desktop RUNS tsumiki)

# The long ones start first, so that none is left to run alone at the end.
set_tests_properties(ChromiumTest FirefoxTest WebKitTest WebTest PROPERTIES COST 80)
set_tests_properties(EnduranceTest MonkeyTest PacksTest PageInputTest WinsInHostTest PROPERTIES COST 50)
set_tests_properties(DesktopTest FullDiskTest ManualTest ModelsTest PageHintsTest PageSavesTest SearchTest TimeMachineTest
    VisualTest PROPERTIES COST 20)

# A program of its own, since the linker may pick a test class's unoptimised templates for the libraries too.
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(tsumiki-bench ${bench_sources})
target_link_libraries(tsumiki-bench PRIVATE tsumiki_cameras tsumiki_test_editor)
tsumiki_use_headers(widget tsumiki-bench)
add_dependencies(tsumiki-bench tsumiki tsumiki-player)

# scripts/fuzz links this with libFuzzer, in a build of its own. Here it is compiled, to keep it from going stale.
add_library(tsumiki_fuzz_target OBJECT fuzz/Fuzz.cpp)
target_link_libraries(tsumiki_fuzz_target PUBLIC tsumiki_test_fuzzing)
tsumiki_use_headers(plain fuzz_target)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    add_executable(tsumiki-fuzz)
    target_link_libraries(tsumiki-fuzz PRIVATE tsumiki_fuzz_target -fsanitize=fuzzer)
endif()

if(NOT WIN32)
    add_dependencies(tests tsumiki_host_for_node)
endif()
add_dependencies(tests tsumiki-bench tsumiki_core_exports tsumiki_fuzz_target tsumiki_player_exports tsumiki_player_types)
