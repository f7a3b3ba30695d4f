if(WIN32)
    include(WindowsHost.cmake)
else()
    add_executable(tsumiki-host HostMain.cpp)
    target_link_libraries(tsumiki-host PRIVATE tsumiki_host)
endif()

add_library(tsumiki_program STATIC Program.cpp)
target_link_libraries(tsumiki_program PUBLIC tsumiki_project tsumiki_translations CLI11::CLI11)
target_compile_definitions(tsumiki_program PUBLIC TSUMIKI_VERSION="${PROJECT_VERSION}")

tsumiki_library(player_window FOLDERS player QOBJECTS
    USES tsumiki_translations tsumiki_desktop Qt6::Widgets
    PRIVATE tsumiki_web Qt6::Concurrent)
add_executable(tsumiki-player Graphics.cpp PlayerMain.cpp)
target_link_libraries(tsumiki-player PRIVATE tsumiki_program tsumiki_player_window)

add_executable(tsumiki
    CommandLine.cpp Graphics.cpp StudioMain.cpp commands/Check.cpp commands/EditFolder.cpp commands/Export.cpp commands/Import.cpp
    commands/Map.cpp commands/New.cpp commands/Playtest.cpp commands/RunMatch.cpp commands/Runs.cpp commands/Shot.cpp
    commands/Simulate.cpp commands/Slice.cpp commands/Studio.cpp commands/Text.cpp commands/Trust.cpp
    commands/Uses.cpp commands/Verdicts.cpp)
target_link_libraries(tsumiki PRIVATE tsumiki_program tsumiki_shell)

tsumiki_describe_program(tsumiki Tsumiki)
tsumiki_describe_program(tsumiki-player "Tsumiki Player")
tsumiki_add_console(tsumiki)
tsumiki_add_console(tsumiki-player)

add_dependencies(tsumiki tsumiki-host)
add_dependencies(tsumiki-player tsumiki-host)

tsumiki_use_headers(plain program)
tsumiki_use_headers(widget player_window tsumiki tsumiki-player)
