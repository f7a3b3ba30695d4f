# How our own code is built for Windows. On other systems the functions do nothing.

if(WIN32)
    add_compile_definitions(NOMINMAX UNICODE _UNICODE WIN32_LEAN_AND_MEAN)
    # A whole layer in one unit has more sections than a plain object file holds.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # The limits on nesting are made for the stack that Linux gives each thread.
    add_link_options(LINKER:--stack,8388608)
endif()

# Gives a program the icon, its version, and the manifest, without which its arguments would not be UTF-8.
function(tsumiki_describe_program target description)
    if(WIN32)
        set(folder ${PROJECT_SOURCE_DIR}/resources/desktop)
        set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        configure_file(${folder}/windows.rc.in ${script} @ONLY)
        set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${folder}/tsumiki.ico;${folder}/windows.manifest")
        # Apart, since the resource compiler would be given the flags of all that the program links.
        add_library(${target}_resources OBJECT ${script})
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_resources>)
    endif()
endfunction()

# Has a program open no console window, and adds NAME.com, by which a console still runs it as a command.
function(tsumiki_add_console target)
    if(WIN32)
        # WIN32_EXECUTABLE would bring Qt's entry point, with a macro that the precompiled headers do not have.
        target_link_options(${target} PRIVATE -mwindows)
        add_executable(${target}-console ${PROJECT_SOURCE_DIR}/runtime/platform/windows/console/Main.cpp)
        set_target_properties(${target}-console PROPERTIES OUTPUT_NAME ${target} SUFFIX .com)
        add_dependencies(${target} ${target}-console)
    endif()
endfunction()
