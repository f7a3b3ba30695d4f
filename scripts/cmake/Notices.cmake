set(TSUMIKI_HOMEPAGE "" CACHE STRING "Where the packages and their source are published, if they are")

# Writes the packages' licence and notices to `file`. The rest are what it says of where other things are.
function(tsumiki_write_notices file gpl_place apache_place libraries_place)
    if(TSUMIKI_HOMEPAGE)
        set(source_place "Both are published at ${TSUMIKI_HOMEPAGE}\n")
    endif()
    configure_file(${PROJECT_SOURCE_DIR}/resources/licences/Notices.txt.in ${file} @ONLY)
endfunction()
