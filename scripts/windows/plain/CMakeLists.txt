# Builds the Debian source package PACKAGE, unpacked in SOURCE, where it has no CMake project that serves.
cmake_minimum_required(VERSION 3.25)
project(Plain LANGUAGES C CXX)

if(PACKAGE STREQUAL zlib)
    # Assimp wants Minizip, which zlib's own project leaves out.
    file(GLOB sources ${SOURCE}/*.c)
    add_library(z ${sources} ${SOURCE}/contrib/minizip/ioapi.c ${SOURCE}/contrib/minizip/unzip.c)
    target_include_directories(z PRIVATE ${SOURCE})
    file(WRITE ${PROJECT_BINARY_DIR}/minizip.pc
        "Name: minizip\nDescription: Minizip\nVersion: 1\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -lz\n"
        "Cflags: -I${CMAKE_INSTALL_PREFIX}/include\n")
    install(TARGETS z)
    install(FILES ${SOURCE}/zlib.h ${SOURCE}/zconf.h ${SOURCE}/contrib/minizip/ioapi.h ${SOURCE}/contrib/minizip/unzip.h
        TYPE INCLUDE)
    install(FILES ${PROJECT_BINARY_DIR}/minizip.pc DESTINATION lib/pkgconfig)
    install(FILES ${PROJECT_BINARY_DIR}/minizip.pc DESTINATION lib/pkgconfig RENAME zlib.pc)
elseif(PACKAGE STREQUAL libstb)
    file(WRITE ${PROJECT_BINARY_DIR}/stb.c "#include <stb_image.h>\n#include <stb_image_write.h>\n")
    add_library(stb STATIC ${PROJECT_BINARY_DIR}/stb.c)
    target_compile_definitions(stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION)
    target_include_directories(stb PRIVATE ${SOURCE})
    install(TARGETS stb)
    install(FILES ${SOURCE}/stb_image.h ${SOURCE}/stb_image_write.h DESTINATION include/stb)
elseif(PACKAGE STREQUAL qscintilla2)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    # The studio colours only JavaScript, and prints nothing.
    file(GLOB sources ${SOURCE}/src/*.cpp ${SOURCE}/src/*.h ${SOURCE}/src/Qsci/*.h ${SOURCE}/scintilla/lexlib/*.cpp
        ${SOURCE}/scintilla/lexers/LexCPP.cpp ${SOURCE}/scintilla/lexers/LexNull.cpp ${SOURCE}/scintilla/src/*.cpp)
    set(lexers ${sources})
    list(FILTER lexers INCLUDE REGEX "qscilexer(cpp|javascript)?\\.")
    list(FILTER sources EXCLUDE REGEX "qscilexer|qsciprinter|MacPasteboard|Catalogue")
    file(READ ${SOURCE}/scintilla/src/Catalogue.cpp catalogue)
    string(REGEX REPLACE "\tLINK_LEXER\\((lmCPP|lmNull)\\)" "LINK_LEXER(\\1)" catalogue "${catalogue}")
    string(REGEX REPLACE "\tLINK_LEXER[^\n]*" "" catalogue "${catalogue}")
    file(WRITE ${PROJECT_BINARY_DIR}/Catalogue.cpp "${catalogue}")
    add_library(qscintilla2_qt6 STATIC ${sources} ${lexers} ${PROJECT_BINARY_DIR}/Catalogue.cpp)
    set_target_properties(qscintilla2_qt6 PROPERTIES AUTOMOC ON)
    target_compile_definitions(qscintilla2_qt6 PRIVATE SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)
    target_include_directories(qscintilla2_qt6 PRIVATE ${SOURCE}/src ${SOURCE}/scintilla/include ${SOURCE}/scintilla/lexlib
        ${SOURCE}/scintilla/src)
    target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets)
    install(TARGETS qscintilla2_qt6)
    install(DIRECTORY ${SOURCE}/src/Qsci TYPE INCLUDE)
endif()
