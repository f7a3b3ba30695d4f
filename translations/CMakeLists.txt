tsumiki_library(translations SOURCES Language.cpp USES Qt6::Core)
qt_add_lrelease(tsumiki_translations TS_FILES tsumiki_ja.ts QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(tsumiki_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
