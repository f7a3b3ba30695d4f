tsumiki_library(translations USES Qt6::Core)
# The English file has only the singular and plural of texts with a count.
qt_add_lrelease(tsumiki_translations TS_FILES tsumiki_en.ts tsumiki_ja.ts QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(tsumiki_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
